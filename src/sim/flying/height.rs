//! Chooses the ship's vertical speed. The ship climbs, dives, glides down, or is pulled
//! automatically towards a ring's height.

use super::CLEARANCE;
use crate::sim::math::{lerp, ramp};
use crate::sim::{Command, Goal, Ship, Stage, State};
use glam::Vec3;

/// The speed at which the ship descends when the player neither climbs nor dives, in m/s.
pub const GLIDE_SPEED: f32 = 3.5;
/// Over lava the ship stops gliding down at this height in metres, so that the ship never burns
/// just because the player gives no input.
const LAVA_GLIDE_HEIGHT: f32 = 8.0;
/// With the altitude slider, the ship's vertical speed in m/s for each metre between the ship and
/// the chosen height.
const ALTITUDE_HOLD_GAIN: f32 = 1.8;

/// The automatic pull towards a ring's height starts this many metres from the ring, and has its
/// full strength at `FULL_PULL_RANGE`.
const PULL_RANGE: f32 = 260.0;
const FULL_PULL_RANGE: f32 = 200.0;
/// A ring pulls the ship towards its height only within this angle of the ship's heading. The value
/// is the angle's cosine.
const PULL_CONE: f32 = 0.6;
/// A ring pulls with full strength within this angle of the ship's heading. The value is the
/// angle's cosine.
const FULL_PULL_CONE: f32 = 0.8;
/// The maximum speed of the pull towards a ring's height, as a fraction of a full climb or dive. On
/// a steeper line of rings, the player must climb or dive.
const PULL_SPEED_FRACTION: f32 = 0.7;
/// The pull brings the ship to a ring's height in this fraction of the time that the ship needs to
/// reach the ring.
const PULL_TIME_FRACTION: f32 = 0.6;
/// The shortest and the longest time in which the pull plans to reach the ring's height, in seconds.
const MIN_PULL_SECONDS: f32 = 0.4;
const MAX_PULL_SECONDS: f32 = 2.0;
/// With one-touch height control, the pull towards a ring's height is weaker, and is added to the
/// climb or the descent. The gain is in m/s for each metre of height difference. The fraction
/// limits the pull, relative to a full climb.
const ONE_TOUCH_PULL_GAIN: f32 = 2.2;
const ONE_TOUCH_PULL_FRACTION: f32 = 0.55;

/// A side ring (a bonus ring) pulls the ship only if the ship is already heading for that ring. The
/// ring must be within this many metres of the ship's line of flight, plus `SIDE_RING_SPREAD` for
/// each metre of distance.
const SIDE_RING_MARGIN: f32 = 12.0;
const SIDE_RING_SPREAD: f32 = 0.12;
/// The next ring stops pulling the ship when the player climbs or dives this many metres away from
/// that ring's height.
const LEAVING_DISTANCE: f32 = 14.0;

/// The vertical speed that `command` asks of the ship, in m/s. Positive is up.
pub fn vertical_speed(command: &Command, state: &State, stage: &Stage) -> f32 {
    let ship = &state.player.ship;
    let ring = || ring_that_pulls(state, stage).filter(|_| command.assists.ring_pull);
    let with_weak_pull = |asked: f32| {
        let limit = stage.climb_speed * ONE_TOUCH_PULL_FRACTION;
        let pull = ring().map_or(0.0, |ring| {
            let rise = ring.z - ship.position.z;
            (rise * ONE_TOUCH_PULL_GAIN).clamp(-limit, limit) * pull_strength(ship, ring)
        });
        asked + pull
    };
    let full_speed = if command.climb { stage.climb_speed } else { -stage.sink_speed };
    let speed = if let Some(fraction) = command.altitude {
        let height = lerp(CLEARANCE, stage.ceiling, fraction);
        with_weak_pull((height - ship.position.z) * ALTITUDE_HOLD_GAIN)
    } else if command.one_touch {
        with_weak_pull(full_speed)
    } else if command.climb || command.dive {
        full_speed
    } else {
        let glide = glide_speed(ship, stage);
        ring().map_or(glide, |ring| {
            lerp(glide, pull_speed(ship, ring, stage), pull_strength(ship, ring))
        })
    };
    speed.clamp(-stage.sink_speed, stage.climb_speed)
}

/// Switches off the pull towards the next ring's height when the player climbs or dives away from
/// that height. Switches the pull on again when the player heads back, or the ship is near that
/// height.
pub fn notice_leaving_trail(command: &Command, state: &mut State, stage: &Stage) {
    let Some(ring) = goal_ring(state, stage) else { return };
    let ship = &mut state.player.ship;
    let rise = ring.z - ship.position.z;
    let asked = if command.one_touch { 0.0 } else { command.vertical() };
    if asked * rise < -LEAVING_DISTANCE {
        ship.has_left_trail = true;
    } else if asked * rise > 0.0 || rise.abs() < LEAVING_DISTANCE / 2.0 || command.one_touch {
        ship.has_left_trail = false;
    }
}

fn glide_speed(ship: &Ship, stage: &Stage) -> f32 {
    if stage.is_over_lava(ship.position) {
        return (LAVA_GLIDE_HEIGHT - ship.position.z).clamp(-GLIDE_SPEED, 0.0);
    }
    -GLIDE_SPEED
}

fn goal_ring(state: &State, stage: &Stage) -> Option<Vec3> {
    let goal = state.player.goal.filter(|goal| matches!(goal, Goal::Ring(_)))?;
    state.position_of(goal, stage)
}

/// The position of the ring whose height the ship is pulled towards. That is the next ring, unless
/// the ship is heading straight for a bonus ring and will not meet the next ring first.
fn ring_that_pulls(state: &State, stage: &Stage) -> Option<Vec3> {
    let ship = &state.player.ship;
    let heading = ship.heading().extend(0.0);
    let ahead = |ring: Vec3| (ring - ship.position).dot(heading);
    let off_line = |ring: Vec3| (ring - ship.position).reject_from_normalized(heading).length();
    let is_lined_up = |&ring: &Vec3| {
        (0.0..PULL_RANGE).contains(&ahead(ring))
            && off_line(ring) < SIDE_RING_MARGIN + SIDE_RING_SPREAD * ahead(ring)
    };
    let side_ring = (stage.first_side_ring()..stage.rings.len())
        .filter(|&ring| state.is_ring_available(ring, stage))
        .map(|ring| state.ring(ring, stage))
        .filter(is_lined_up)
        .min_by(|&a, &b| ahead(a).total_cmp(&ahead(b)));
    let goal = goal_ring(state, stage).filter(|_| !ship.has_left_trail);
    match (goal, side_ring) {
        (Some(goal), Some(side)) if is_lined_up(&goal) && ahead(goal) < ahead(side) => Some(goal),
        _ => side_ring.or(goal),
    }
}

/// The strength of the pull towards a ring's height, from 0 to 1. The pull fades as the ring gets
/// farther away, or farther to the side.
fn pull_strength(ship: &Ship, ring: Vec3) -> f32 {
    let offset = (ring - ship.position).truncate();
    let facing = offset.normalize_or_zero().dot(ship.heading());
    ramp(PULL_RANGE, FULL_PULL_RANGE, offset.length()) * ramp(PULL_CONE, FULL_PULL_CONE, facing)
}

fn pull_speed(ship: &Ship, ring: Vec3, stage: &Stage) -> f32 {
    let offset = ring - ship.position;
    let seconds_left = offset.truncate().length() / ship.velocity.truncate().length().max(1.0);
    let seconds = (seconds_left * PULL_TIME_FRACTION).clamp(MIN_PULL_SECONDS, MAX_PULL_SECONDS);
    (offset.z / seconds)
        .clamp(-stage.sink_speed * PULL_SPEED_FRACTION, stage.climb_speed * PULL_SPEED_FRACTION)
}
