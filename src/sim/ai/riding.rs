//! Pulls along the enemies whose leashes are attached to a moving vehicle.

use crate::content::enemies::Body;
use crate::sim::stage::SpawnPoint;
use crate::sim::state::enemy::{self, Enemy, EnemyMode};
use crate::sim::{DT, Terrain};
use glam::Vec3;

/// Towing starts this many metres before the end of an enemy's leash, so that the enemy can still
/// steer.
pub const SLACK: f32 = 2.0;

/// Whether the enemy moves with its home, as if the air moved too. An enemy that chases the ship
/// must keep up by itself.
fn is_carried(enemy: &Enemy, spawn: &SpawnPoint) -> bool {
    match spawn.kind.spec().body {
        Body::Fixed | Body::Wheeled(_) => false,
        Body::Necked(_) => true,
        _ => !enemy.mode.is_hostile() && enemy.mode != EnemyMode::Winding,
    }
}

/// Pulls an enemy along behind its moving home, and returns the displacement. Until `add_tow` is
/// called, the velocity of a carried enemy is relative to its home.
pub fn tow(enemy: &mut Enemy, spawn: &SpawnPoint, terrain: &Terrain) -> Vec3 {
    if spawn.rides.is_none() {
        return Vec3::ZERO;
    }
    let from = enemy.position;
    let reach = (spawn.leash - SLACK).max(0.0);
    let carrying = if is_carried(enemy, spawn) { spawn.home_velocity } else { Vec3::ZERO };
    enemy.velocity -= carrying;
    let held = spawn.home + (from + carrying * DT - spawn.home).clamp_length_max(reach);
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
