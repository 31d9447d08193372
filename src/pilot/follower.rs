//! The follower: the simplest simulated player. The follower flies straight at its goal with full
//! thrust and Fire held, and brakes for sharp turns.

use super::{Forecast, Intent};
use crate::sim::{Simulation, axes};

/// The steering for each radian between the ship's heading and the goal.
const STEER_GAIN: f32 = 2.0;
/// The follower brakes when the goal is more than this many radians from the ship's heading.
const SHARP_TURN: f32 = 0.6;
/// The thrust in a sharp turn.
const TURNING_THRUST: f32 = 0.35;
/// The follower (a simulated player that flies straight at the goal) plans to reach the goal's
/// height in this many seconds.
const MIN_CLIMB_SECONDS: f32 = 0.7;

/// Returns the input of the follower (a simulated player that flies straight at the goal), without
/// climb or dive. Also returns the vertical speed that the follower wants.
pub fn intent(sim: &Simulation, forecast: &Forecast) -> (Intent, f32) {
    let ship = &sim.player().ship;
    let to_goal = sim.goal().map_or(ship.heading().extend(0.0), |goal| goal - ship.position);
    let error = axes::wrap(ship.angles.yaw - axes::yaw_of(to_goal.truncate()));
    let intent = Intent {
        steer: (STEER_GAIN * error).clamp(-1.0, 1.0),
        thrust: if error.abs() > SHARP_TURN { TURNING_THRUST } else { 1.0 },
        fire: true,
        ..Intent::IDLE
    };
    let rise = ship.position.z + to_goal.z - forecast.planning_height(sim);
    (intent, rise / MIN_CLIMB_SECONDS)
}
