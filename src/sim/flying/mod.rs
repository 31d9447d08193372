//! How the ship moves, and how it collides with the ground and with solids.

pub mod collision;
pub mod height;
pub mod leash;
pub mod motion;
pub mod u_turn;

/// The lowest height at which the ship flies over the surface, in metres.
pub const CLEARANCE: f32 = 2.0;
