//! How an enemy on wheels moves.

use super::motion::{self, Surroundings};
use crate::content::enemies::Wheels;
use crate::sim::stage::SpawnPoint;
use crate::sim::state::enemy::{Enemy, Parts};
use crate::sim::{DT, Terrain, axes};
use glam::{Vec2, Vec3};

/// It looks this many metres ahead for water, lava or a cliff.
const FORESIGHT: f32 = 12.0;

pub fn drive(
    enemy: &mut Enemy,
    spawn: &SpawnPoint,
    wheels: &Wheels,
    wish: Vec3,
    around: Surroundings,
) {
    let (terrain, pressure) = (around.space.terrain, around.crowd.pressure(around.index));
    let spec = spawn.kind.spec();
    let wish =
        pressure.bend(keep_to_good_ground(wish, enemy, spawn, wheels, terrain), spawn.top_speed);
    let wish = motion::round_solids(wish, enemy, spawn, around.space);
    let wish = motion::along_leash(wish, enemy, spawn).truncate();

    // It backs up rather than turn right round, so it steers whichever end is nearer its way.
    let way = wish.normalize_or_zero() * wish.dot(enemy.heading).signum();
    let turned = enemy.heading
        + enemy.heading.perp() * (enemy.heading.perp_dot(way) * wheels.turn_rate * DT);
    enemy.heading = turned.normalize_or(Vec2::X);

    let speed = enemy.velocity.truncate().dot(enemy.heading);
    let gain =
        (wish.dot(enemy.heading) - speed).clamp(-spec.acceleration * DT, spec.acceleration * DT);
    let step = enemy.heading * (speed + gain) * DT + pressure.shove.truncate();
    let from = enemy.position;
    let step = step.clamp_length_max(spawn.top_speed * DT).extend(0.0);
    motion::move_by(enemy, spawn, step, spawn.top_speed, around);

    let moved = enemy.position - from;
    enemy.velocity = moved.with_z(0.0) / DT;
    let rolled = moved.length().copysign(moved.truncate().dot(enemy.heading));
    let angle = axes::wrap(enemy.parts.wheel_angle() + rolled / wheels.radius);
    enemy.parts = Parts::Wheels { angle };
}

/// It stops at a shore or a cliff, unless its way home lies across.
fn keep_to_good_ground(
    wish: Vec3,
    enemy: &Enemy,
    spawn: &SpawnPoint,
    wheels: &Wheels,
    terrain: &Terrain,
) -> Vec3 {
    let ahead = enemy.position.truncate() + wish.truncate().normalize_or_zero() * FORESIGHT;
    let is_homeward = !enemy.mode.is_hostile() && wish.dot(spawn.home - enemy.position) > 0.0;
    let ground = terrain.ground(ahead);
    if (ground.is_liquid || ground.normal.z < wheels.steepest) && !is_homeward {
        Vec3::ZERO
    } else {
        wish.with_z(0.0)
    }
}
