//! Which patrolling enemies are so far from the ship that they need not move at all.

use crate::sim::stage::SpawnPoint;
use crate::sim::{Enemy, EnemyMode, LevelRules, Stage};
use glam::Vec3;

/// A flock on short leashes only holds its formation, and rests beyond this many metres.
const FLOCK_RANGE: f32 = 450.0;
/// In a level with more enemies than this, all rest beyond `CROWD_RANGE`. Fewer cost too little to matter.
const CROWD: usize = 3_000;
/// No shot flies as far, and an enemy there is a point of light.
const CROWD_RANGE: f32 = 800.0;

#[inline]
pub fn is_resting(enemy: &Enemy, spawn: &SpawnPoint, stage: &Stage, ship: Vec3) -> bool {
    enemy.mode == EnemyMode::Patrolling
        && waking_range(spawn, stage.spawns.len(), stage.rules)
            .is_some_and(|range| enemy.position.distance_squared(ship) > range * range)
}

/// The metres from the ship beyond which an enemy on patrol rests, in a level with this many
/// `enemies`. None if the enemy never rests.
#[inline]
pub fn waking_range(spawn: &SpawnPoint, enemies: usize, rules: LevelRules) -> Option<f32> {
    if !rules.plain_leashes && spawn.holds_formation() {
        return Some(FLOCK_RANGE);
    }
    let may_rest = enemies > CROWD && spawn.rides.is_none() && !spawn.is_raider;
    may_rest.then(|| CROWD_RANGE.max(spawn.sight))
}
