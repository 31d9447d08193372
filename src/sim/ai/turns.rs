//! Decides which patrolling enemies are so far from the ship that they can skip their updates.

use crate::sim::stage::SpawnPoint;
use crate::sim::{Enemy, EnemyMode, LevelRules, Stage};
use glam::Vec3;

/// A flock that only stays in formation skips its updates when it is more than this many metres
/// from the ship.
const FLOCK_RANGE: f32 = 450.0;
/// In a level with more enemies than this, patrolling enemies skip their updates beyond
/// `CROWD_RANGE`. With fewer enemies, the saving is not needed.
const CROWD_SIZE: usize = 3_000;
/// In a level with very many enemies, patrolling enemies skip their updates beyond this many metres
/// from the ship. The player cannot notice, because no shot flies this far and such an enemy is
/// drawn as a point of light.
const CROWD_RANGE: f32 = 800.0;

#[inline]
pub fn is_resting(enemy: &Enemy, spawn: &SpawnPoint, stage: &Stage, ship: Vec3) -> bool {
    enemy.mode == EnemyMode::Patrolling
        && waking_range(spawn, stage.spawns.len(), stage.rules)
            .is_some_and(|range| enemy.position.distance_squared(ship) > range * range)
}

/// The distance from the ship, in metres, beyond which a patrolling enemy skips its updates in a
/// level with this many `enemies`. Returns `None` if the enemy is always updated.
#[inline]
pub fn waking_range(spawn: &SpawnPoint, enemies: usize, rules: LevelRules) -> Option<f32> {
    if !rules.plain_leashes && spawn.holds_formation() {
        return Some(FLOCK_RANGE);
    }
    let may_rest = enemies > CROWD_SIZE && spawn.rides.is_none() && !spawn.is_raider;
    may_rest.then(|| CROWD_RANGE.max(spawn.sight))
}
