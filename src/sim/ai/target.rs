//! What an enemy attacks.

use crate::sim::Ship;
use glam::Vec3;

/// What an enemy knows about the thing that it attacks: the ship, or a solid that the player
/// protects.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub position: Vec3,
    pub velocity: Vec3,
    /// Whether the target is turning so hard that a close pursuer cannot follow.
    pub is_turning_hard: bool,
}

impl Target {
    /// A ship turns hard when it uses more than this fraction of its highest turn rate.
    const HARD_TURN_FRACTION: f32 = 0.7;

    pub fn of_ship(ship: &Ship) -> Self {
        let hard_turn_rate = Self::HARD_TURN_FRACTION * ship.spec().turn_rate;
        Self {
            position: ship.position,
            velocity: ship.velocity,
            is_turning_hard: ship.turn_rate.abs() > hard_turn_rate || ship.u_turn.is_some(),
        }
    }
}
