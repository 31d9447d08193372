//! Which patrolling enemies are so far from the ship that they need not move at all.

use crate::sim::stage::SpawnPoint;
use crate::sim::{Enemy, Mood, Stage};
use glam::Vec3;

/// A flock on short leashes only holds its formation, and rests beyond this many metres.
const FLOCK_RANGE: f32 = 450.0;
/// In a level with more enemies than this, all rest beyond `CROWD_RANGE`. Fewer cost too little to matter.
const CROWD: usize = 3_000;
/// No shot flies as far, and an enemy there is a point of light.
const CROWD_RANGE: f32 = 800.0;

#[inline]
pub fn is_resting(enemy: &Enemy, spawn: &SpawnPoint, stage: &Stage, ship: Vec3) -> bool {
    let squared = enemy.position.distance_squared(ship);
    let is_beyond = |range: f32| squared > range * range;
    let is_unneeded = || spawn.rides.is_none() && !spawn.is_raider && is_beyond(spawn.sight);
    enemy.mood == Mood::Patrolling
        && ((stage.spawns.len() > CROWD && is_beyond(CROWD_RANGE) && is_unneeded())
            || (stage.is_solid && is_beyond(FLOCK_RANGE) && spawn.holds_formation()))
}
