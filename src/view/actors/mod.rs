//! Puts the ship, the prizes, the enemies and the shots into the scene.

pub mod enemies;
pub mod prizes;
mod shadow;
pub mod ship;
pub mod shots;
pub mod tethers;
