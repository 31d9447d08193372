//! The follower: the simplest simulated player. The follower flies straight at its goal with full
//! thrust and Fire held, and brakes for sharp turns.

use super::Intent;
use crate::sim::math::ramp;
use crate::sim::{Simulation, axes};

/// The steering for each radian between the ship's heading and the goal.
const STEER_GAIN: f32 = 2.0;
/// The follower brakes when the goal is more than this many radians from the ship's heading.
const SHARP_TURN: f32 = 0.6;
/// The thrust in a sharp turn.
const TURNING_THRUST: f32 = 0.35;
/// The follower predicts the ship's height this many seconds ahead.
const CLIMB_LAG: f32 = 0.3;
/// The follower holds Climb all the time when the ship is this many metres below the goal.
const CLIMB_BAND: f32 = 6.0;

pub fn intent(sim: &Simulation) -> Intent {
    let ship = &sim.player().ship;
    let to_goal = sim.goal().map_or(ship.heading().extend(0.0), |goal| goal - ship.position);
    let error = axes::wrap(ship.angles.yaw - axes::yaw_of(to_goal.truncate()));
    Intent {
        steer: (STEER_GAIN * error).clamp(-1.0, 1.0),
        thrust: if error.abs() > SHARP_TURN { TURNING_THRUST } else { 1.0 },
        lift: ramp(-CLIMB_BAND, CLIMB_BAND, to_goal.z - ship.velocity.z * CLIMB_LAG),
        fire: true,
        dash: false,
    }
}
