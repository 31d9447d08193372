//! The follower: it points at the arrow at full thrust with Fire held, and brakes for sharp turns.

use super::Intent;
use crate::sim::math::ramp;
use crate::sim::{Simulation, axes};

/// Its steer for each radian that it is off the arrow.
const GAIN: f32 = 2.0;
/// When it is this many radians off, it brakes to this thrust.
const SHARP_TURN: f32 = 0.6;
const TURNING_THRUST: f32 = 0.35;
/// It allows for its climb over this many seconds, and climbs flat out this many metres too low.
const CLIMB_LAG: f32 = 0.3;
const CLIMB_BAND: f32 = 6.0;

pub fn intent(sim: &Simulation) -> Intent {
    let ship = &sim.player().ship;
    let way = sim.goal().map_or(ship.heading().extend(0.0), |goal| goal - ship.position);
    let error = axes::wrap(ship.angles.yaw - axes::yaw_of(way.truncate()));
    Intent {
        steer: (GAIN * error).clamp(-1.0, 1.0),
        thrust: if error.abs() > SHARP_TURN { TURNING_THRUST } else { 1.0 },
        lift: ramp(-CLIMB_BAND, CLIMB_BAND, way.z - ship.velocity.z * CLIMB_LAG),
        fire: true,
        dash: false,
    }
}
