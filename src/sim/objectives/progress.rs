//! Measures the progress of the current objective, and decides the outcome.

use super::{course, losing};
use crate::sim::stage::Objective;
use crate::sim::{DT, Outcome, Stage, State, WinCondition};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Free,
    RingsLeft(u32),
    /// Rings that are flown in order. `ahead` counts the rings from the ship to the finish, and
    /// `length` counts all the rings.
    Course {
        taken: u32,
        needed: u32,
        ahead: u32,
        length: u32,
    },
    MetresLeft(f32),
    TargetsLeft(u32),
    SecondsLeft(f32),
    Wave(u32),
}

pub fn progress(state: &State, stage: &Stage) -> Progress {
    let Objective { win, rings, .. } = stage.objective(state.objective_index).clone();
    match win {
        WinCondition::Free => Progress::Free,
        WinCondition::Rings { count, in_order: true } => Progress::Course {
            taken: course::taken(state, rings.clone()),
            needed: count,
            length: rings.len() as u32,
            ahead: course::rings_to_finish(state, stage, rings),
        },
        WinCondition::Rings { count, .. } => {
            Progress::RingsLeft(count.saturating_sub(course::taken(state, rings)))
        }
        WinCondition::Escort { vehicle, distance } => {
            Progress::MetresLeft((distance - state.vehicle_states[vehicle].distance).max(0.0))
        }
        WinCondition::Hunt { count } => {
            Progress::TargetsLeft(count.saturating_sub(state.targets_destroyed))
        }
        WinCondition::Survive { seconds } => {
            Progress::SecondsLeft((seconds - state.objective_seconds()).max(0.0))
        }
        WinCondition::Endless => Progress::Wave(state.wave),
    }
}

pub fn is_objective_done(state: &State, stage: &Stage) -> bool {
    match progress(state, stage) {
        Progress::RingsLeft(left) | Progress::TargetsLeft(left) => left == 0,
        Progress::Course { taken, needed, ahead, .. } => taken >= needed && ahead == 0,
        Progress::MetresLeft(left) => left == 0.0,
        Progress::SecondsLeft(left) => left < DT / 2.0,
        Progress::Free | Progress::Wave(_) => false,
    }
}

pub fn judge(state: &State, stage: &Stage) -> Outcome {
    if state.player.ship.hull == 0 {
        Outcome::Lost
    } else if state.objective_index >= stage.objectives.len() {
        if stage.leads_on() { Outcome::Running } else { Outcome::Won }
    } else if losing::level_seconds_left(state, stage) == Some(0.0) || losing::is_lost(state, stage)
    {
        Outcome::Lost
    } else {
        Outcome::Running
    }
}
