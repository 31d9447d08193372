//! How a boss fight stands.

use super::geometry::SolidRole;
use super::stage::Boss;
use super::{Goal, Objective, Progress, Stage, State, objective};
use glam::Vec3;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct BossFight<'a> {
    pub name: &'a str,
    /// From 1.
    pub phase: usize,
    /// From 1 to 0. Each phase takes an equal share.
    pub health: f32,
    pub position: Vec3,
}

pub(super) fn fight<'a>(state: &State, stage: &'a Stage) -> Option<BossFight<'a>> {
    let boss = stage.boss.as_ref()?;
    let done = state.task.checked_sub(boss.first_task).filter(|&done| done < Boss::PHASES)?;
    Some(BossFight {
        name: &boss.name,
        phase: done + 1,
        health: 1.0
            - (done as f32 + share_done(state, stage).clamp(0.0, 0.99)) / Boss::PHASES as f32,
        position: Goal::Solid(boss.body).position(state, stage)?,
    })
}

fn share_done(state: &State, stage: &Stage) -> f32 {
    match (stage.task(state.task).objective, objective::progress(state, stage)) {
        (Objective::Hunt { count }, _) => {
            let targets = state.standing(SolidRole::Target(state.task), stage);
            let wounds: f32 = targets.map(|solid| 1.0 - state.solid_health(solid, stage)).sum();
            (state.targets_destroyed as f32 + wounds) / count as f32
        }
        (Objective::Rings { count, .. }, Progress::RingsLeft(left)) => {
            1.0 - left as f32 / count as f32
        }
        (Objective::Survive { seconds }, _) => state.task_seconds() / seconds,
        (_, Progress::Course { taken, length, .. }) => taken as f32 / length as f32,
        _ => 0.0,
    }
}
