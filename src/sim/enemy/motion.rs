//! How a flying enemy moves. Neighbours, leash and ground bend its path; none of them stops it.

use super::crowd::Pressure;
use super::{Enemy, Mood, carrier};
use crate::sim::math::ramp;
use crate::sim::stage::Post;
use crate::sim::{DT, EnemyKind, Ship, Terrain};
use glam::Vec3;

/// It starts to turn along its leash this many seconds before it would reach the end.
const LEASH_FORESIGHT: f32 = 0.35;
/// It looks for rising ground this many seconds ahead.
const GROUND_FORESIGHT: f32 = 0.4;
/// How fast it climbs for each metre that it is too low, in 1/s.
const GROUND_GAIN: f32 = 4.0;
/// How fast it swings round to face its way, in 1/s.
const FACING_RESPONSE: f32 = 7.0;
/// Keeps rounding from carrying it past the very end of the leash.
const LEASH_SHARE: f32 = 0.9995;

pub fn fly(
    enemy: &mut Enemy,
    post: &Post,
    wish: Vec3,
    pressure: &Pressure,
    ship: &Ship,
    terrain: &Terrain,
) {
    let spec = post.kind.spec();
    let top_speed = if enemy.mood == Mood::Lunging {
        wish.length().max(spec.top_speed)
    } else {
        spec.top_speed
    };
    let mut wish = pressure.bend(wish, top_speed);
    let ahead = enemy.position + enemy.velocity * GROUND_FORESIGHT;
    let too_low = terrain.height(ahead.truncate()) + post.kind.clearance() - enemy.position.z;
    wish.z = wish.z.max(too_low * GROUND_GAIN);
    let wish = along_leash(wish, enemy, post);

    let steered = enemy.velocity + (wish - enemy.velocity).clamp_length_max(spec.acceleration * DT);
    let velocity = (steered + pressure.shove / DT).clamp_length_max(top_speed);
    move_by(enemy, post, velocity * DT, terrain);

    if post.kind == EnemyKind::Carrier {
        carrier::spin(enemy);
    } else {
        let way = if enemy.mood.is_hostile() && enemy.mood != Mood::Lunging {
            ship.position - enemy.position
        } else {
            velocity
        };
        let turned = enemy.heading + way.truncate().normalize_or_zero() * (FACING_RESPONSE * DT);
        enemy.heading = turned.normalize_or(enemy.heading);
    }
}

/// The wish, less what would carry it past the end of its leash.
pub fn along_leash(wish: Vec3, enemy: &Enemy, post: &Post) -> Vec3 {
    let offset = enemy.position - post.home;
    let slack_until = post.leash - post.kind.spec().top_speed * LEASH_FORESIGHT;
    if slack_until > 0.0 && offset.length_squared() < slack_until * slack_until {
        return wish;
    }
    let outward = offset.normalize_or_zero();
    let tautness = ramp(slack_until, post.leash, offset.length());
    wish - outward * wish.dot(outward).max(0.0) * tautness
}

/// Moves it as near to `step` as the leash, the map and the ground allow, and sets its velocity to match.
pub fn move_by(enemy: &mut Enemy, post: &Post, step: Vec3, terrain: &Terrain) {
    let from = enemy.position;
    let leash = post.leash * LEASH_SHARE;
    let mut to = from + step;
    // The leash may pull it into a hill and the hill push it past the leash, so take turns. In the
    // crease where they meet, it rests for this tick.
    for pull in [0.0, 0.05, 0.3] {
        to = post.kind.settle(
            post.home + (to - post.home).clamp_length_max((leash - pull).max(0.0)),
            terrain,
        );
        if to.distance_squared(post.home) <= post.leash * post.leash {
            enemy.position = to;
            break;
        }
    }
    // A slope lifts it for free, but that must not become speed.
    enemy.velocity = ((enemy.position - from) / DT).clamp_length_max(step.length() / DT);
}
