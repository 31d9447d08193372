//! How a pilot fares on a level, over many seeds.

use super::{Kind, Pilot};
use crate::settings::Settings;
use crate::sim::{Outcome, Stage, Summary, World, ticks};
use std::fmt;
use std::sync::Arc;

/// A flight that lasts this long is given up, as `fly` gives it up.
const MOST_TICKS: u32 = ticks(600.0);

/// Flies a stage to its end, at default settings.
pub fn fly(stage: &Arc<Stage>, kind: Kind, seed: u64) -> World {
    let mut world = World::new(stage.clone(), seed);
    let (mut pilot, mut controls) = (Pilot::new(kind, seed), Settings::default().new_controls());
    while world.state().outcome == Outcome::Running && world.state().tick < MOST_TICKS {
        pilot.act(&world, &mut controls);
        world.step(controls.command());
    }
    world
}

#[derive(Clone, Debug)]
pub struct Survey {
    flights: Vec<Summary>,
    /// The flights that earned bronze, silver and gold.
    pub medals: [usize; 3],
}

impl Survey {
    /// Flies seeds 0 to `seeds` − 1.
    pub fn of(stage: &Arc<Stage>, kind: Kind, seeds: u64) -> Self {
        let mut survey = Self { flights: Vec::new(), medals: [0; 3] };
        for world in (0..seeds).map(|seed| fly(stage, kind, seed)) {
            survey.flights.push(world.summary());
            for (count, earned) in survey.medals.iter_mut().zip(world.medals()) {
                *count += usize::from(earned);
            }
        }
        survey
    }

    pub fn flights(&self) -> usize {
        self.flights.len()
    }

    pub fn wins(&self) -> usize {
        self.won().count()
    }

    /// The median of something over the flights that were won, if any was.
    pub fn median(&self, measure: impl Fn(&Summary) -> f32) -> Option<f32> {
        let mut values: Vec<f32> = self.won().map(measure).collect();
        values.sort_by(f32::total_cmp);
        values.get(values.len() / 2).copied()
    }

    fn won(&self) -> impl Iterator<Item = &Summary> {
        self.flights.iter().filter(|flight| flight.outcome == Outcome::Won)
    }
}

/// The pilots on one level. It prints as a row of a Markdown table.
pub struct Row {
    name: String,
    novice: Survey,
    ace: Survey,
    follower: Survey,
}

impl Row {
    pub const HEADER: &str = "\
| Level | Novice wins | Seconds | Score | Silvers | Ace wins | Seconds | Score | Golds | Follower wins | Golds |
|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|";

    /// By default the novice flies 20 seeds and the others, which vary less, 10.
    pub fn of(name: &str, stage: &Arc<Stage>, seeds: Option<u64>) -> Self {
        Self {
            name: name.into(),
            novice: Survey::of(stage, Kind::Novice, seeds.unwrap_or(20)),
            ace: Survey::of(stage, Kind::Ace, seeds.unwrap_or(10)),
            follower: Survey::of(stage, Kind::Follower, seeds.unwrap_or(10)),
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "| {} |", self.name)?;
        for (survey, medal) in [(&self.novice, 1), (&self.ace, 2)] {
            let (wins, flights, medals) = (survey.wins(), survey.flights(), survey.medals[medal]);
            let cell =
                |median: Option<f32>| median.map_or("-".into(), |value| format!("{value:.0}"));
            let seconds = cell(survey.median(|flight| flight.seconds));
            let score = cell(survey.median(|flight| flight.score as f32));
            write!(out, " {wins}/{flights} | {seconds} | {score} | {medals} |")?;
        }
        let follower = &self.follower;
        write!(out, " {}/{} | {} |", follower.wins(), follower.flights(), follower.medals[2])
    }
}
