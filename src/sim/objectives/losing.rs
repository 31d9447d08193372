//! Loss conditions: the ways to lose an objective while the ship still flies, and how close each is
//! to being met.

use crate::sim::geometry::SolidRole;
use crate::sim::stage::LossCondition;
use crate::sim::{Stage, State, TICKS_PER_SECOND};

/// The points for each rival that has not finished when the ship finishes.
const RIVAL_POINTS: u32 = 10_000;

/// How close the current objective is to being lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LossMargin {
    /// The ship's place in a race, counted from 1, among `of` ships. A place worse than `needed`
    /// loses.
    Place {
        place: u32,
        of: u32,
        needed: u32,
    },
    /// The fraction of its route that the escaping vehicle has covered.
    Getaway(f32),
    /// The fraction of health that is left in the wards, the solids that the player must protect.
    Wards(f32),
    /// How far the ship is ahead of its pursuer, in metres.
    Pursued(f32),
    SecondsLeft(f32),
}

pub fn margin(state: &State, stage: &Stage) -> Option<LossMargin> {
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
        LossCondition::Race { .. } => is_outraced(state, stage) && stage.sector.is_none(),
        LossCondition::Getaway(vehicle) => {
            stage.vehicles[vehicle].has_arrived(&state.vehicle_states[vehicle])
        }
        LossCondition::Wards => state.standing(SolidRole::Ward, stage).next().is_none(),
        LossCondition::Pursuer(_) => false,
        LossCondition::Deadline(seconds) => deadline_seconds_left(state, seconds) == 0.0,
    })
}

/// Whether the current objective is a race in which too many rivals have finished.
pub fn is_outraced(state: &State, stage: &Stage) -> bool {
    matches!(
        stage.loss_condition(state.objective_index),
        Some(LossCondition::Race { place }) if finished_rivals(state, stage) >= place
    )
}

/// The seconds left of the level's time limit, if the level has one.
pub fn level_seconds_left(state: &State, stage: &Stage) -> Option<f32> {
    stage.time_limit.map(|limit| seconds_left(state, limit, state.clock_start_tick))
}

fn deadline_seconds_left(state: &State, limit: f32) -> f32 {
    seconds_left(state, limit, state.objective_start_tick.max(state.clock_start_tick))
}

/// The seconds left of a time limit that starts at the tick `began`. If that tick is in the future,
/// more than `limit` seconds are left.
fn seconds_left(state: &State, limit: f32, began: u32) -> f32 {
    let ticks_used = i64::from(state.ticks_played) - i64::from(began);
    (limit - ticks_used as f32 / TICKS_PER_SECOND as f32).max(0.0)
}

/// The bonus points for completing the current objective now.
pub fn completion_bonus(state: &State, stage: &Stage) -> u32 {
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
