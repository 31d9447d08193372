//! Puts the ship, the prizes, the enemies and the shots into the scene.

pub mod enemies;
pub mod prizes;
mod shadow;
pub mod ship;
pub mod shots;
pub mod tethers;

/// From 0 to 1, over the distances at which things are drawn ever larger so that a phone shows them.
pub fn farness(distance: f32) -> f32 {
    crate::math::ramp(30.0, 260.0, distance)
}
