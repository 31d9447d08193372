//! How a pilot fares on a level, over many seeds.

use super::{Kind, Pilot};
use crate::content::{Difficulty, ShipKind};
use crate::settings::Settings;
use crate::sim::{Command, Outcome, Simulation, Stage, Summary, ticks};
use std::sync::Arc;

/// A flight that lasts this long is given up, as `fly` gives it up.
const MOST_TICKS: u32 = ticks(600.0);

/// Held keys are given up once they have made no progress for this long.
const STALL_TICKS: u32 = ticks(40.0);

/// Who flies, and how.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub kind: Kind,
    pub difficulty: Difficulty,
    pub ship: ShipKind,
    pub is_walking: bool,
}

impl From<Kind> for Trial {
    fn from(kind: Kind) -> Self {
        Self {
            kind,
            difficulty: Difficulty::default(),
            ship: ShipKind::default(),
            is_walking: false,
        }
    }
}

/// Flies a stage to its end, at default settings.
pub fn fly(stage: &Arc<Stage>, trial: impl Into<Trial>, seed: u64) -> Simulation {
    let Trial { kind, difficulty, ship, is_walking } = trial.into();
    let sim = Simulation::new(stage.clone(), seed).at(difficulty).in_ship(ship);
    let pilot = Pilot::new(kind, seed);
    fly_on(sim, if is_walking { pilot.walking() } else { pilot })
}

/// Whether the ace, with no assist, wins from here in one of three tries.
#[cfg(test)]
pub fn is_won_from(sim: &Simulation) -> bool {
    (0..3).any(|hand| {
        let copy = Simulation::restore(sim.stage().clone(), sim.state().clone()).unwrap();
        fly_on(copy, Pilot::new(Kind::Ace, hand)).state().outcome == Outcome::Won
    })
}

fn fly_on(mut sim: Simulation, mut pilot: Pilot) -> Simulation {
    let mut controls = Settings::default().new_controls();
    while sim.state().outcome == Outcome::Running && sim.state().tick < MOST_TICKS {
        pilot.act(&sim, &mut controls);
        sim.step(controls.command());
    }
    sim
}

#[derive(Clone, Debug)]
pub struct Survey {
    flights: Vec<Summary>,
    /// The flights that earned bronze, silver and gold.
    pub medals: [usize; 3],
}

impl Survey {
    /// Flies seeds 0 to `seeds` − 1.
    pub fn of(stage: &Arc<Stage>, trial: impl Into<Trial> + Copy, seeds: u64) -> Self {
        let mut survey = Self { flights: Vec::new(), medals: [0; 3] };
        for sim in (0..seeds).map(|seed| fly(stage, trial, seed)) {
            survey.flights.push(sim.summary());
            for (count, earned) in survey.medals.iter_mut().zip(sim.medals()) {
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

/// How many of the sets of keys that can be held from start to finish win a stage, and how many there are.
pub fn held_key_wins(stage: &Arc<Stage>) -> (usize, usize) {
    let ways = [-1.0, 0.0, 1.0]
        .into_iter()
        .flat_map(|steer| [-1.0, Command::CRUISE, 1.0].map(|thrust| (steer, thrust)));
    let commands = ways.flat_map(|(steer, thrust)| {
        [(false, false), (false, true), (true, false), (true, true)].map(|(climb, fire)| Command {
            steer,
            thrust,
            climb,
            fire,
            assists: Settings::default().assists(),
            ..Command::default()
        })
    });
    (commands.clone().filter(|&command| is_won_by(stage, command)).count(), commands.count())
}

fn is_won_by(stage: &Arc<Stage>, command: Command) -> bool {
    let mut sim = Simulation::new(stage.clone(), 0);
    let mut before = None;
    while sim.state().outcome == Outcome::Running && sim.state().tick < MOST_TICKS {
        if sim.state().tick.is_multiple_of(STALL_TICKS)
            && before.replace(sim.progress()) == Some(sim.progress())
        {
            return false;
        }
        sim.step(command);
    }
    sim.state().outcome == Outcome::Won
}
