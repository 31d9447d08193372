//! The ways to lose a task with the ship still whole, and how near each is.

use crate::sim::geometry::SolidRole;
use crate::sim::stage::LossCondition;
use crate::sim::{Stage, State, TICKS_PER_SECOND};

/// For each rival that has yet to finish when the ship does.
const RIVAL_POINTS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LossMargin {
    /// From 1, among this many ships. A worse place than `needed` loses.
    Place {
        place: u32,
        of: u32,
        needed: u32,
    },
    /// The share of its route that the quarry has behind it.
    Getaway(f32),
    /// The share of the wards' health that is left.
    Wards(f32),
    /// The metres by which the ship is ahead.
    Pursued(f32),
    SecondsLeft(f32),
}

pub fn standing(state: &State, stage: &Stage) -> Option<LossMargin> {
    Some(match stage.loss_condition(state.objective_index)? {
        LossCondition::Race { place: needed } => {
            let ahead =
                rivals(stage).filter(|&rival| state.vehicle_states[rival].lead > 0.0).count();
            LossMargin::Place {
                place: ahead as u32 + 1,
                of: rivals(stage).count() as u32 + 1,
                needed,
            }
        }
        LossCondition::Getaway(vehicle) => LossMargin::Getaway(
            state.vehicle_states[vehicle].distance / stage.vehicles[vehicle].route.length(),
        ),
        LossCondition::Wards => {
            let wards = stage.solids.with_role(SolidRole::Ward);
            let health: f32 = wards.clone().map(|ward| state.solid_health(ward, stage)).sum();
            LossMargin::Wards(health / wards.count() as f32)
        }
        LossCondition::Pursuer(vehicle) => LossMargin::Pursued(-state.vehicle_states[vehicle].lead),
        LossCondition::Deadline(seconds) => {
            LossMargin::SecondsLeft(deadline_seconds_left(state, seconds))
        }
    })
}

pub fn is_lost(state: &State, stage: &Stage) -> bool {
    stage.loss_condition(state.objective_index).is_some_and(|loss| match loss {
        LossCondition::Race { place } => finished_rivals(state, stage) >= place,
        LossCondition::Getaway(vehicle) => {
            stage.vehicles[vehicle].has_arrived(&state.vehicle_states[vehicle])
        }
        LossCondition::Wards => state.standing(SolidRole::Ward, stage).next().is_none(),
        LossCondition::Pursuer(_) => false,
        LossCondition::Deadline(seconds) => deadline_seconds_left(state, seconds) == 0.0,
    })
}

/// The seconds left of the level's time limit, if the level has one.
pub fn level_seconds_left(state: &State, stage: &Stage) -> Option<f32> {
    stage.time_limit.map(|limit| seconds_left(state, limit, state.clock_start_tick))
}

fn deadline_seconds_left(state: &State, limit: f32) -> f32 {
    seconds_left(state, limit, state.objective_start_tick.max(state.clock_start_tick))
}

/// The tick `began` may still be to come, and then more than `limit` seconds are left.
fn seconds_left(state: &State, limit: f32, began: u32) -> f32 {
    let ticks_used = i64::from(state.ticks_played) - i64::from(began);
    (limit - ticks_used as f32 / TICKS_PER_SECOND as f32).max(0.0)
}

/// The points for ending the task in hand now.
pub fn prize(state: &State, stage: &Stage) -> u32 {
    match stage.loss_condition(state.objective_index) {
        Some(LossCondition::Race { .. }) => {
            (rivals(stage).count() as u32 - finished_rivals(state, stage)) * RIVAL_POINTS
        }
        _ => 0,
    }
}

pub fn rivals(stage: &Stage) -> impl Iterator<Item = usize> {
    (0..stage.vehicles.len()).filter(|&vehicle| stage.vehicles[vehicle].rival.is_some())
}

fn finished_rivals(state: &State, stage: &Stage) -> u32 {
    rivals(stage)
        .filter(|&rival| stage.vehicles[rival].has_arrived(&state.vehicle_states[rival]))
        .count() as u32
}
