//! How the ship moves, and how it collides with the ground and with solids.

pub mod collision;
pub mod motion;
