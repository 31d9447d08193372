//! How a flying enemy moves. Neighbours, leash and ground bend its path; none of them stops it.

use super::Crowd;
use super::target::Target;
use crate::content::enemies::Facing;
use crate::sim::DT;
use crate::sim::geometry::Space;
use crate::sim::math::ramp;
use crate::sim::stage::SpawnPoint;
use crate::sim::state::enemy::{self, Enemy, EnemyMode};
use glam::{Vec2, Vec3};

/// It starts to turn along its leash this many seconds before it would reach the end.
const LEASH_FORESIGHT: f32 = 0.35;
/// The share of the speed that the leash holds back which it spends along the leash instead.
const PROWL: f32 = 0.45;
/// It looks for rising ground this many seconds ahead.
const GROUND_FORESIGHT: f32 = 0.4;
/// How fast it climbs for each metre that it is too low, in 1/s.
const GROUND_GAIN: f32 = 4.0;
/// It looks for solids this many seconds ahead, and keeps this many metres off them.
const SOLID_FORESIGHT: f32 = 0.6;
const SOLID_MARGIN: f32 = 2.0;
/// How fast it swings round to face its way, in 1/s.
const FACING_RESPONSE: f32 = 7.0;
/// It stops this many metres short, so that rounding cannot carry it past the end of the leash.
const LEASH_SLACK: f32 = 0.02;
/// The share of its room that it uses to slide past a neighbour. The rest is for the ground's nudges.
const SLIDING_SHARE: f32 = 0.6;
/// The ever shorter steps that it tries where leash, ground and neighbours all meet.
const ATTEMPTS: usize = 5;
/// The length of a step may be this many metres over, from rounding.
const ROUNDING: f32 = 5e-4;
/// An enemy is buried once it is this many metres deeper in a solid than one step can undo.
const BURIED_SLACK: f32 = 0.1;

/// What an enemy moves among.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub space: Space<'a>,
    pub crowd: &'a Crowd,
    /// Its own index among the enemies.
    pub index: usize,
    /// Whether it runs at the end of its leash, where otherwise it would turn along it.
    pub is_drawn: bool,
    /// Whether it flies blind to what lies ahead.
    pub is_headlong: bool,
}

pub fn fly(
    enemy: &mut Enemy,
    spawn: &SpawnPoint,
    wish: Vec3,
    target: &Target,
    around: Surroundings,
) {
    let (terrain, pressure) = (around.space.terrain, around.crowd.pressure(around.index));
    let spec = spawn.kind.spec();
    let top_speed = if enemy.mode == EnemyMode::Lunging {
        wish.length().max(spawn.top_speed)
    } else {
        spawn.top_speed
    };
    let mut wish = pressure.bend(wish, top_speed);
    let ahead = enemy.position + enemy.velocity * GROUND_FORESIGHT;
    let belly = enemy.position.z - spawn.kind.spec().clearance();
    if !around.is_headlong && !terrain.is_well_below(ahead.truncate(), belly + wish.z / GROUND_GAIN)
    {
        wish.z = wish.z.max((terrain.height(ahead.truncate()) - belly) * GROUND_GAIN);
    }
    if !around.is_headlong && !around.space.is_bare() {
        wish = round_solids(wish, enemy, spawn, around.space);
    }
    if !around.is_drawn {
        wish = along_leash(wish, enemy, spawn);
    }

    let steered = enemy.velocity + (wish - enemy.velocity).clamp_length_max(spec.acceleration * DT);
    let velocity = (steered + pressure.shove / DT).clamp_length_max(top_speed);
    move_by(enemy, spawn, velocity * DT, top_speed, around);
    face(enemy, spawn, velocity, target);
}

pub fn face(enemy: &mut Enemy, spawn: &SpawnPoint, velocity: Vec3, target: &Target) {
    if let Facing::Spins(rate) = spawn.kind.spec().facing {
        enemy.heading = (enemy.heading + enemy.heading.perp() * (rate * DT)).normalize_or(Vec2::X);
    } else {
        let way = if enemy.mode.is_hostile() && enemy.mode != EnemyMode::Lunging {
            target.position - enemy.position
        } else {
            velocity
        };
        let turned = enemy.heading + way.truncate().normalize_or_zero() * (FACING_RESPONSE * DT);
        enemy.heading = turned.normalize_or(enemy.heading);
    }
}

/// No solid that is farther off than this, in metres, can affect an enemy's next move.
pub fn solid_reach(spawn: &SpawnPoint, wish: Vec3) -> f32 {
    let spec = spawn.kind.spec();
    wish.length().max(spawn.top_speed) * SOLID_FORESIGHT + 2.0 * spec.radius + SOLID_MARGIN
}

/// The wish, turned along any solid in its way, and up if that is the only way along.
pub fn round_solids(wish: Vec3, enemy: &Enemy, spawn: &SpawnPoint, space: Space) -> Vec3 {
    let (at, reach) = (enemy.position, spawn.kind.spec().radius + SOLID_MARGIN);
    let Some(face) = space.sweep_solids(at, at + wish * SOLID_FORESIGHT, reach) else {
        return wish;
    };
    let into = -wish.dot(face.normal);
    let along = wish + face.normal * into;
    let side = face.normal.cross(Vec3::Z);
    // It keeps on the way that it is going, or it would swing to and fro opposite its goal.
    let leanings = [enemy.velocity, along].map(|way| side.dot(way));
    let leaning = leanings.into_iter().find(|leaning| leaning.abs() > 0.2 * into);
    let side = side * leaning.map_or(if enemy.clockwise { 1.0 } else { -1.0 }, f32::signum);
    let along = along - side * side.dot(along).min(0.0);
    (along + (side + Vec3::Z * 0.3) * into).normalize_or_zero() * wish.length()
}

/// The wish, less what would carry it past the end of its leash.
pub fn along_leash(wish: Vec3, enemy: &Enemy, spawn: &SpawnPoint) -> Vec3 {
    let offset = enemy.position - spawn.home;
    let slack_until = spawn.leash - spawn.top_speed * LEASH_FORESIGHT;
    if slack_until > 0.0 && offset.length_squared() < slack_until * slack_until {
        return wish;
    }
    let outward = offset.normalize_or_zero();
    let tautness = ramp(slack_until, spawn.leash, offset.length());
    let held_back = wish.dot(outward).max(0.0) * tautness;
    // Kept from its prey, it prowls to and fro along the leash's end.
    let prowl = outward.cross(Vec3::Z) * if enemy.clockwise { PROWL } else { -PROWL };
    wish + (prowl - outward) * held_back
}

/// Moves it as near to `step` as the leash, the map, the ground, solids and its neighbours allow, and sets
/// its velocity to match.
pub fn move_by(
    enemy: &mut Enemy,
    spawn: &SpawnPoint,
    step: Vec3,
    top_speed: f32,
    around: Surroundings,
) {
    let (start, stride, radius) = (enemy.position, top_speed * DT, spawn.kind.spec().clearance());
    // A mover shoves it first, as far as its leash allows.
    let shoved = around
        .space
        .push_out(start, radius, |point| enemy::settle(spawn.kind, point, around.space.terrain));
    let shoved = shoved.filter(|point| point.distance(spawn.home) <= spawn.leash);
    if shoved.is_none() && around.space.touches_solid(start, radius - stride - BURIED_SLACK) {
        // No step is long enough to get out of the solid, so every attempt below would fail.
        enemy.velocity = Vec3::ZERO;
        return;
    }
    enemy.position = shoved.unwrap_or(start);
    let from = enemy.position;
    let pressure = around.crowd.pressure(around.index);
    let bounds = || around.crowd.bounds(around.index, from, spawn.kind.spec().radius);
    let mut slid = step;
    if pressure.hems_in(step) {
        for (towards, room) in bounds() {
            slid -= towards * (slid.dot(towards) - room * SLIDING_SHARE).max(0.0);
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
        if moved.length_squared() > (stride + ROUNDING) * (stride + ROUNDING) {
            // A slope has lifted it, and that takes from its speed.
            slid *= 0.95 * stride / moved.length();
        } else if to.distance_squared(spawn.home) > spawn.leash * spawn.leash {
            // The hill that lifted it past the leash's end turns it homeward.
            slid = (slid - leashed.normalize_or_zero() * slid.length()) / 2.0;
        } else if pressure.hems_in(moved)
            && bounds().any(|(towards, room)| moved.dot(towards) > room)
        {
            slid /= 3.0;
        } else {
            enemy.position = to;
            break;
        }
    }
    enemy.velocity = (enemy.position - from) / DT;
}
