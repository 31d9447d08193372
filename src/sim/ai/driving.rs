//! Moves the enemies that have wheels.

use super::motion::{self, Surroundings};
use crate::content::enemies::Wheels;
use crate::sim::stage::SpawnPoint;
use crate::sim::state::enemy::{Enemy, Parts};
use crate::sim::{DT, Terrain, axes};
use glam::{Vec2, Vec3};

/// A wheeled enemy looks this many metres ahead for water, lava or a cliff.
const LOOK_AHEAD_DISTANCE: f32 = 12.0;

pub fn drive(
    enemy: &mut Enemy,
    spawn: &SpawnPoint,
    wheels: &Wheels,
    desired: Vec3,
    around: Surroundings,
) {
    let terrain = around.space.terrain;
    let pressure = around.crowd.pressure(around.index);
    let spec = spawn.kind.spec();
    let desired = pressure
        .deflect(keep_to_good_ground(desired, enemy, spawn, wheels, terrain), spawn.top_speed);
    let desired = motion::avoid_solids(desired, enemy, spawn, around.space);
    let desired = motion::along_leash(desired, enemy, spawn).truncate();

    // The enemy reverses instead of turning around, so it steers whichever end is closer to the
    // desired direction.
    let direction = desired.normalize_or_zero() * desired.dot(enemy.heading).signum();
    let turned = enemy.heading
        + enemy.heading.perp() * (enemy.heading.perp_dot(direction) * wheels.turn_rate * DT);
    enemy.heading = turned.normalize_or(Vec2::X);

    let speed = enemy.velocity.truncate().dot(enemy.heading);
    let gain =
        (desired.dot(enemy.heading) - speed).clamp(-spec.acceleration * DT, spec.acceleration * DT);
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

/// Returns zero if water, lava or a cliff is ahead, unless the enemy is going home. Otherwise
/// returns the horizontal part of `desired`.
fn keep_to_good_ground(
    desired: Vec3,
    enemy: &Enemy,
    spawn: &SpawnPoint,
    wheels: &Wheels,
    terrain: &Terrain,
) -> Vec3 {
    let ahead =
        enemy.position.truncate() + desired.truncate().normalize_or_zero() * LOOK_AHEAD_DISTANCE;
    let is_homeward = !enemy.mode.is_hostile() && desired.dot(spawn.home - enemy.position) > 0.0;
    let ground = terrain.ground(ahead);
    if (ground.is_liquid || ground.normal.z < wheels.steepest) && !is_homeward {
        Vec3::ZERO
    } else {
        desired.with_z(0.0)
    }
}
