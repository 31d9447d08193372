//! Measures how well a pilot flies a level, over many seeds.

use super::{Kind, Pilot};
use crate::content::{Difficulty, ShipKind};
use crate::settings::Settings;
use crate::sim::{Command, Outcome, Simulation, Stage, Summary, ticks};
use std::sync::Arc;

/// A flight is abandoned after this many ticks. The `fly` command has the same default limit.
const MAX_TICKS: u32 = ticks(600.0);

/// A flight with constant input is abandoned when it makes no progress for this many ticks.
const STALL_TICKS: u32 = ticks(40.0);

/// The pilot, difficulty and ship for a survey's flights.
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

/// Flies a level to its end with a simulated player, at default settings.
pub fn fly(stage: &Arc<Stage>, trial: impl Into<Trial>, seed: u64) -> Simulation {
    let Trial { kind, difficulty, ship, is_walking } = trial.into();
    let sim = Simulation::new(stage.clone(), seed).at(difficulty).in_ship(ship);
    let pilot = Pilot::new(kind, seed);
    fly_to_end(sim, if is_walking { pilot.walking() } else { pilot })
}

/// Whether the best simulated player, with no assist, wins from the state of `sim` in one of three
/// tries.
#[cfg(test)]
pub fn is_won_from(sim: &Simulation) -> bool {
    (0..3).any(|pilot_seed| {
        let copy = Simulation::restore(sim.stage().clone(), sim.state().clone()).unwrap();
        fly_to_end(copy, Pilot::new(Kind::Ace, pilot_seed)).state().outcome == Outcome::Won
    })
}

fn fly_to_end(mut sim: Simulation, mut pilot: Pilot) -> Simulation {
    let mut controls = Settings::default().new_controls();
    while sim.state().outcome == Outcome::Running && sim.state().tick < MAX_TICKS {
        pilot.act(&sim, &mut controls);
        sim.step(controls.command());
    }
    sim
}

#[derive(Clone, Debug)]
pub struct Survey {
    flights: Vec<Summary>,
    /// The numbers of flights that earned bronze, silver and gold.
    pub medals: [usize; 3],
}

impl Survey {
    /// Flies the level once with each seed from 0 to `seeds` − 1.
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

    /// The median of `measure` over the flights that were won, or `None` if no flight was won.
    pub fn median(&self, measure: impl Fn(&Summary) -> f32) -> Option<f32> {
        let mut values: Vec<f32> = self.won().map(measure).collect();
        values.sort_by(f32::total_cmp);
        values.get(values.len() / 2).copied()
    }

    fn won(&self) -> impl Iterator<Item = &Summary> {
        self.flights.iter().filter(|flight| flight.outcome == Outcome::Won)
    }
}

/// Flies the level once for each combination of keys, and holds those keys from start to finish.
/// Returns the number of combinations that win, and the total number of combinations.
pub fn held_key_wins(stage: &Arc<Stage>) -> (usize, usize) {
    let directions = [-1.0, 0.0, 1.0]
        .into_iter()
        .flat_map(|steer| [-1.0, Command::CRUISE, 1.0].map(|thrust| (steer, thrust)));
    let commands = directions.flat_map(|(steer, thrust)| {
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
    while sim.state().outcome == Outcome::Running && sim.state().tick < MAX_TICKS {
        if sim.state().tick.is_multiple_of(STALL_TICKS) {
            let progress = Some(sim.progress());
            if progress == before {
                return false;
            }
            before = progress;
        }
        sim.step(command);
    }
    sim.state().outcome == Outcome::Won
}
