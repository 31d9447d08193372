//! The phase and health of a boss fight.

use super::progress;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::Boss;
use crate::sim::{Goal, Progress, Stage, State, WinCondition};
use glam::Vec3;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct BossFight<'a> {
    pub name: &'a str,
    /// The current phase, counted from 1.
    pub phase: usize,
    /// The boss's health, from 1 to 0. Each phase takes an equal fraction of the health.
    pub health: f32,
    pub position: Vec3,
}

pub fn fight<'a>(state: &State, stage: &'a Stage) -> Option<BossFight<'a>> {
    let boss = stage.boss.as_ref()?;
    let done = state
        .objective_index
        .checked_sub(boss.first_objective)
        .filter(|&done| done < Boss::PHASES)?;
    Some(BossFight {
        name: &boss.name,
        phase: done + 1,
        health: 1.0
            - (done as f32 + fraction_done(state, stage).clamp(0.0, 0.99)) / Boss::PHASES as f32,
        position: state.position_of(Goal::Solid(boss.body), stage)?,
    })
}

fn fraction_done(state: &State, stage: &Stage) -> f32 {
    match (stage.objective(state.objective_index).win, progress::progress(state, stage)) {
        (WinCondition::Hunt { count }, _) => {
            let targets = state.standing(SolidRole::Target(state.objective_index), stage);
            let partial_kills: f32 =
                targets.map(|solid| 1.0 - state.solid_health(solid, stage)).sum();
            let enemies = state.enemies.iter().zip(&stage.spawns);
            let wounded =
                enemies.filter(|(enemy, spawn)| spawn.is_target && enemy.mode.is_present());
            let wounds: f32 =
                wounded.map(|(enemy, spawn)| 1.0 - enemy.health_fraction(spawn.kind)).sum();
            (state.targets_destroyed as f32 + partial_kills + wounds) / count as f32
        }
        (WinCondition::Rings { count, .. }, Progress::RingsLeft(left)) => {
            1.0 - left as f32 / count as f32
        }
        (WinCondition::Survive { seconds }, _) => state.objective_seconds() / seconds,
        (_, Progress::Course { taken, length, .. }) => taken as f32 / length as f32,
        _ => 0.0,
    }
}
