//! The rover: a tank that drives over the ground and lies on it.

use super::Enemy;
use super::motion::{self, Surroundings};
use crate::sim::axes::{self, Angles};
use crate::sim::stage::SpawnPoint;
use crate::sim::{DT, Terrain};
use glam::{Vec2, Vec3};

/// In metres.
pub const WHEEL_RADIUS: f32 = 1.7;
/// The height of its centre over the ground, in metres.
pub const RIDE_HEIGHT: f32 = 3.0;
/// In rad/s.
const TURN_RATE: f32 = 1.6;
/// It looks this many metres ahead for water, lava or a cliff.
const FORESIGHT: f32 = 12.0;
/// The cosine of the steepest slope that it chooses to drive on.
const STEEPEST: f32 = 0.75;

pub fn attitude(rover: &Enemy, terrain: &Terrain) -> Angles {
    Angles::on_slope(rover.heading, terrain.ground(rover.position.truncate()).normal)
}

pub(super) fn drive(rover: &mut Enemy, spawn: &SpawnPoint, wish: Vec3, around: Surroundings) {
    let (terrain, pressure) = (around.terrain, around.crowd.pressure(around.index));
    let spec = spawn.kind.spec();
    let wish = pressure.bend(keep_to_good_ground(wish, rover, spawn, terrain), spec.top_speed);
    let wish = motion::along_leash(wish, rover, spawn).truncate();

    // It backs up rather than turn right round, so it steers whichever end is nearer its way.
    let way = wish.normalize_or_zero() * wish.dot(rover.heading).signum();
    let turned =
        rover.heading + rover.heading.perp() * (rover.heading.perp_dot(way) * TURN_RATE * DT);
    rover.heading = turned.normalize_or(Vec2::X);

    let speed = rover.velocity.truncate().dot(rover.heading);
    let gain =
        (wish.dot(rover.heading) - speed).clamp(-spec.acceleration * DT, spec.acceleration * DT);
    let step = rover.heading * (speed + gain) * DT + pressure.shove.truncate();
    let from = rover.position;
    let step = step.clamp_length_max(spec.top_speed * DT).extend(0.0);
    motion::move_by(rover, spawn, step, spec.top_speed, around);

    let moved = rover.position - from;
    rover.velocity = moved.with_z(0.0) / DT;
    let rolled = moved.length().copysign(moved.truncate().dot(rover.heading));
    rover.wheel_angle = axes::wrap(rover.wheel_angle + rolled / WHEEL_RADIUS);
}

/// It stops at a shore or a cliff, unless its way home lies across.
fn keep_to_good_ground(wish: Vec3, rover: &Enemy, spawn: &SpawnPoint, terrain: &Terrain) -> Vec3 {
    let ahead = rover.position.truncate() + wish.truncate().normalize_or_zero() * FORESIGHT;
    let is_homeward = !rover.mood.is_hostile() && wish.dot(spawn.home - rover.position) > 0.0;
    let ground = terrain.ground(ahead);
    if (ground.is_liquid || ground.normal.z < STEEPEST) && !is_homeward {
        Vec3::ZERO
    } else {
        wish.with_z(0.0)
    }
}
