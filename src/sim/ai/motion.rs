//! Moves a flying enemy. Its neighbours, its leash and the ground deflect the enemy instead of
//! stopping it.

use super::target::Target;
use super::{Crowd, flank};
use crate::content::enemies::Facing;
use crate::sim::DT;
use crate::sim::geometry::Space;
use crate::sim::math::ramp;
use crate::sim::stage::SpawnPoint;
use crate::sim::state::enemy::{self, Enemy, EnemyMode};
use glam::{Vec2, Vec3};

/// An enemy starts to turn along the limit of its leash this many seconds before it would reach
/// that limit.
const LEASH_FORESIGHT: f32 = 0.35;
/// When a leash holds an enemy back, this fraction of the lost speed becomes sideways speed.
const PROWL_FRACTION: f32 = 0.45;
/// An enemy looks for rising ground this many seconds ahead.
const GROUND_FORESIGHT: f32 = 0.4;
/// An enemy's climb speed for each metre that it is too low, in 1/s.
const GROUND_GAIN: f32 = 4.0;
/// An enemy looks for solids this many seconds ahead.
const SOLID_FORESIGHT: f32 = 0.6;
/// The distance that an enemy keeps from solids, in metres.
const SOLID_MARGIN: f32 = 2.0;
/// How fast an enemy turns to face a new direction, in 1/s.
const FACING_RESPONSE: f32 = 7.0;
/// An enemy stops this many metres before the end of its leash, so that rounding errors cannot
/// carry it past the end.
const LEASH_SLACK: f32 = 0.02;
/// When an enemy slides past a neighbour, it moves towards that neighbour by at most this fraction
/// of the allowed distance. The rest is a margin, because the ground may still shift the enemy.
const SLIDING_FRACTION: f32 = 0.6;
/// The greatest number of attempts to find a move that fits an enemy's leash, the ground and its
/// neighbours. Each attempt uses a shorter step.
const ATTEMPTS: usize = 5;
/// The rounding error that is allowed in the length of a step, in metres.
const ROUNDING: f32 = 5e-4;
/// An enemy counts as stuck in a solid when its depth in the solid exceeds the length of one step
/// by this many metres.
const BURIED_SLACK: f32 = 0.1;

/// The solids and neighbours around one enemy, and how that enemy treats them.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub space: Space<'a>,
    pub crowd: &'a Crowd,
    /// The index of the moving enemy.
    pub index: usize,
    /// Whether the enemy flies on into the end of its leash, instead of turning away in time.
    pub is_drawn: bool,
    /// Whether the enemy ignores the ground and the solids ahead of it.
    pub is_headlong: bool,
}

pub fn fly(
    enemy: &mut Enemy,
    spawn: &SpawnPoint,
    desired: Vec3,
    target: &Target,
    around: Surroundings,
) {
    let terrain = around.space.terrain;
    let pressure = around.crowd.pressure(around.index);
    let spec = spawn.kind.spec();
    let is_winding = enemy.mode == EnemyMode::Winding;
    let top_speed = if enemy.station.is_some() || is_winding || enemy.is_recoiling() {
        flank::sprint_speed(spawn)
    } else if enemy.mode == EnemyMode::Lunging {
        desired.length().max(spawn.top_speed)
    } else {
        spawn.top_speed
    };
    let mut desired = pressure.deflect(desired, top_speed);
    let ahead = enemy.position + enemy.velocity * GROUND_FORESIGHT;
    let belly = enemy.position.z - spawn.kind.spec().clearance();
    if !around.is_headlong
        && !terrain.is_well_below(ahead.truncate(), belly + desired.z / GROUND_GAIN)
    {
        desired.z = desired.z.max((terrain.height(ahead.truncate()) - belly) * GROUND_GAIN);
    }
    if !around.is_headlong && !around.space.has_no_solids() {
        desired = avoid_solids(desired, enemy, spawn, around.space);
    }
    if !around.is_drawn {
        desired = along_leash(desired, enemy, spawn);
    }

    // A winding enemy is moved by its tether, so its engine does not limit the change of velocity.
    let greatest_change =
        if is_winding { f32::MAX } else { spec.acceleration * enemy.turn_seconds() };
    let steered = enemy.velocity + (desired - enemy.velocity).clamp_length_max(greatest_change);
    let velocity = (steered + pressure.shove / DT).clamp_length_max(top_speed);
    move_by(enemy, spawn, velocity * DT, top_speed, around);
    face(enemy, spawn, velocity, target);
}

#[inline]
pub fn face(enemy: &mut Enemy, spawn: &SpawnPoint, velocity: Vec3, target: &Target) {
    if let Facing::Spins(rate) = spawn.kind.spec().facing {
        enemy.heading = (enemy.heading + enemy.heading.perp() * (rate * enemy.turn_seconds()))
            .normalize_or(Vec2::X);
    } else {
        let is_watching = enemy.mode.is_hostile() || spawn.kind.spec().has_neck();
        let direction = if is_watching && enemy.mode != EnemyMode::Lunging {
            target.position - enemy.position
        } else {
            velocity
        };
        let response = FACING_RESPONSE * enemy.turn_seconds();
        let turned = enemy.heading + direction.truncate().normalize_or_zero() * response;
        enemy.heading = turned.normalize_or(enemy.heading);
    }
}

/// The distance beyond which no solid can affect an enemy's next move, in metres.
pub fn solid_reach(spawn: &SpawnPoint, desired: Vec3) -> f32 {
    let spec = spawn.kind.spec();
    desired.length().max(spawn.top_speed) * SOLID_FORESIGHT + 2.0 * spec.radius + SOLID_MARGIN
}

/// Deflects a desired velocity sideways and slightly upward along any solid that is in its way.
pub fn avoid_solids(desired: Vec3, enemy: &Enemy, spawn: &SpawnPoint, space: Space) -> Vec3 {
    let at = enemy.position;
    let reach = spawn.kind.spec().radius + SOLID_MARGIN;
    let Some(face) = space.sweep_solids(at, at + desired * SOLID_FORESIGHT, reach) else {
        return desired;
    };
    let into = -desired.dot(face.normal);
    let along = desired + face.normal * into;
    let side = face.normal.cross(Vec3::Z);
    // Keep to the side that the enemy is already moving towards, or it would oscillate in front of
    // the solid.
    let leanings = [enemy.velocity, along].map(|direction| side.dot(direction));
    let leaning = leanings.into_iter().find(|leaning| leaning.abs() > 0.2 * into);
    let side = side * leaning.map_or(if enemy.clockwise { 1.0 } else { -1.0 }, f32::signum);
    let along = along - side * side.dot(along).min(0.0);
    (along + (side + Vec3::Z * 0.3) * into).normalize_or_zero() * desired.length()
}

/// Removes the part of a desired velocity that would carry the enemy past the end of its leash.
pub fn along_leash(desired: Vec3, enemy: &Enemy, spawn: &SpawnPoint) -> Vec3 {
    let offset = enemy.position - spawn.home;
    let slack_until = spawn.leash - spawn.top_speed * LEASH_FORESIGHT;
    if slack_until > 0.0 && offset.length_squared() < slack_until * slack_until {
        return desired;
    }
    let outward = offset.normalize_or_zero();
    let tautness = ramp(slack_until, spawn.leash, offset.length());
    let held_back = desired.dot(outward).max(0.0) * tautness;
    // An enemy at the end of its leash (its maximum distance from home) moves sideways along that
    // boundary.
    let prowl =
        outward.cross(Vec3::Z) * if enemy.clockwise { PROWL_FRACTION } else { -PROWL_FRACTION };
    desired + (prowl - outward) * held_back
}

/// Moves an enemy by as much of `step` as its leash, the arena, the ground, solids and its
/// neighbours allow. Sets the enemy's velocity to match the move.
pub fn move_by(
    enemy: &mut Enemy,
    spawn: &SpawnPoint,
    step: Vec3,
    top_speed: f32,
    around: Surroundings,
) {
    let start = enemy.position;
    let max_step = top_speed * DT;
    let radius = spawn.kind.spec().clearance();
    // First push the enemy out of any solid that has moved into it, unless that would take the
    // enemy too far from its home.
    let shoved = around
        .space
        .push_out(start, radius, |point| enemy::settle(spawn.kind, point, around.space.terrain));
    let shoved = shoved.filter(|point| point.distance(spawn.home) <= spawn.leash);
    if shoved.is_none() && around.space.touches_solid(start, radius - max_step - BURIED_SLACK) {
        // No step is long enough to get out of the solid, so every attempt below would fail.
        enemy.velocity = Vec3::ZERO;
        return;
    }
    enemy.position = shoved.unwrap_or(start);
    let from = enemy.position;
    let pressure = around.crowd.pressure(around.index);
    let bounds = || around.crowd.bounds(around.index, from, spawn.kind.spec().radius);
    let mut slid = step;
    if pressure.may_block(step) {
        for (towards, free_distance) in bounds() {
            slid -= towards * (slid.dot(towards) - free_distance * SLIDING_FRACTION).max(0.0);
        }
    }
    for _ in 0..ATTEMPTS {
        let leashed =
            (from + slid - spawn.home).clamp_length_max((spawn.leash - LEASH_SLACK).max(0.0));
        let settle = |point| enemy::settle(spawn.kind, point, around.space.terrain);
        let Some(to) = around.space.push_out(settle(spawn.home + leashed), radius, settle) else {
            slid /= 3.0;
            continue;
        };
        let moved = to - from;
        if moved.length_squared() > (max_step + ROUNDING) * (max_step + ROUNDING) {
            // A slope lifted the enemy and made the move too long, so shorten the step.
            slid *= 0.95 * max_step / moved.length();
        } else if to.distance_squared(spawn.home) > spawn.leash * spawn.leash {
            // A hill lifted the enemy beyond its maximum distance from home, so turn the step
            // towards home.
            slid = (slid - leashed.normalize_or_zero() * slid.length()) / 2.0;
        } else if pressure.may_block(moved)
            && bounds().any(|(towards, free_distance)| moved.dot(towards) > free_distance)
        {
            slid /= 3.0;
        } else {
            enemy.position = to;
            break;
        }
    }
    enemy.velocity = (enemy.position - from) / DT;
}
