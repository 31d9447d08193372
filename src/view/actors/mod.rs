//! Adds the ship, rings, pickups, enemies and shots to the scene.

pub mod enemies;
pub mod gates;
mod neck;
pub mod prizes;
mod rope;
mod shadow;
pub mod ship;
pub mod shots;
pub mod tethers;
pub mod upgrades;

/// How much of its maximum enlargement an object gets at this distance, from 0 (near) to 1 (far).
/// Distant objects are enlarged so that they are visible on a phone.
pub fn enlargement_fraction(distance: f32) -> f32 {
    crate::math::ramp(30.0, 260.0, distance)
}
