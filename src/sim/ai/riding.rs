//! Enemies whose homes ride a vehicle, and so are towed by their leashes.

use crate::content::enemies::Body;
use crate::sim::stage::SpawnPoint;
use crate::sim::state::enemy::{self, Enemy};
use crate::sim::{DT, Terrain};
use glam::Vec3;

/// It is towed from this many metres short of the end, which leaves it room to steer.
const SLACK: f32 = 2.0;

/// Draws it after its home, and gives how far it was drawn.
pub fn tow(enemy: &mut Enemy, spawn: &SpawnPoint, terrain: &Terrain) -> Vec3 {
    if spawn.rides.is_none() {
        return Vec3::ZERO;
    }
    let (from, reach) = (enemy.position, (spawn.leash - SLACK).max(0.0));
    let held = spawn.home + (from - spawn.home).clamp_length_max(reach);
    let settled = enemy::settle(spawn.kind, held, terrain);
    // Its leash comes first, even where its vehicle dives under the ground.
    enemy.position = spawn.home + (settled - spawn.home).clamp_length_max(spawn.leash);
    enemy.position - from
}

/// Has its velocity show the tow, so that shots can lead it.
pub fn add_tow(enemy: &mut Enemy, spawn: &SpawnPoint, towed: Vec3) {
    if spawn.rides.is_some() {
        let is_fixed = matches!(spawn.kind.spec().body, Body::Fixed);
        enemy.velocity = towed / DT + if is_fixed { Vec3::ZERO } else { enemy.velocity };
    }
}
