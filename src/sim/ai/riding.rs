//! Pulls along the enemies whose leashes are attached to a moving vehicle.

use crate::content::enemies::Body;
use crate::sim::stage::SpawnPoint;
use crate::sim::state::enemy::{self, Enemy};
use crate::sim::{DT, Terrain};
use glam::Vec3;

/// Towing starts this many metres before the end of an enemy's leash, so that the enemy can still
/// steer.
const SLACK: f32 = 2.0;

/// Pulls an enemy along behind its moving home, and returns the displacement.
pub fn tow(enemy: &mut Enemy, spawn: &SpawnPoint, terrain: &Terrain) -> Vec3 {
    if spawn.rides.is_none() {
        return Vec3::ZERO;
    }
    let from = enemy.position;
    let reach = (spawn.leash - SLACK).max(0.0);
    let held = spawn.home + (from - spawn.home).clamp_length_max(reach);
    let settled = enemy::settle(spawn.kind, held, terrain);
    // The enemy must stay within its leash (its maximum distance from home), even if that puts the
    // enemy under the ground when its vehicle dives.
    enemy.position = spawn.home + (settled - spawn.home).clamp_length_max(spawn.leash);
    enemy.position - from
}

/// Adds the movement that a vehicle's pull caused to an enemy's velocity, so that the aim assist
/// predicts the enemy's position correctly.
pub fn add_tow(enemy: &mut Enemy, spawn: &SpawnPoint, towed: Vec3) {
    if spawn.rides.is_some() {
        let is_fixed = matches!(spawn.kind.spec().body, Body::Fixed);
        enemy.velocity = towed / DT + if is_fixed { Vec3::ZERO } else { enemy.velocity };
    }
}
