//! The rover: a tank that drives over the ground and lies on it.

use super::crowd::Pressure;
use super::{Enemy, motion};
use crate::sim::axes::{self, Angles};
use crate::sim::stage::Post;
use crate::sim::{DT, Terrain};
use glam::{Vec2, Vec3};

/// In metres.
pub const WHEEL_RADIUS: f32 = 1.7;
/// The height of its centre over the ground, in metres.
pub const RIDE_HEIGHT: f32 = 3.0;
/// In rad/s.
const TURN_RATE: f32 = 1.6;
/// It looks this many metres ahead for water or lava.
const SHORE_FORESIGHT: f32 = 12.0;

pub fn attitude(rover: &Enemy, terrain: &Terrain) -> Angles {
    Angles::on_slope(rover.heading, terrain.ground(rover.position.truncate()).normal)
}

pub(super) fn drive(
    rover: &mut Enemy,
    post: &Post,
    wish: Vec3,
    pressure: &Pressure,
    terrain: &Terrain,
) {
    let spec = post.kind.spec();
    let wish = pressure.bend(keep_ashore(wish, rover, post, terrain), spec.top_speed);
    let wish = motion::along_leash(wish, rover, post).truncate();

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
    motion::move_by(rover, post, step.clamp_length_max(spec.top_speed * DT).extend(0.0), terrain);

    let moved = rover.position - from;
    rover.velocity = moved.with_z(0.0) / DT;
    let rolled = moved.length().copysign(moved.truncate().dot(rover.heading));
    rover.wheel_angle = axes::wrap(rover.wheel_angle + rolled / WHEEL_RADIUS);
}

/// It stops at a shore, unless its way home lies across.
fn keep_ashore(wish: Vec3, rover: &Enemy, post: &Post, terrain: &Terrain) -> Vec3 {
    let ahead = rover.position.truncate() + wish.truncate().normalize_or_zero() * SHORE_FORESIGHT;
    let is_homeward = !rover.mood.is_hostile() && wish.dot(post.home - rover.position) > 0.0;
    if terrain.ground(ahead).is_liquid && !is_homeward { Vec3::ZERO } else { wish.with_z(0.0) }
}
