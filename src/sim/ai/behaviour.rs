//! The state machine of an enemy's modes, and the velocity that an enemy wants in each mode.

use super::flank::{self, Squad};
use super::target::Target;
use super::{leash, wrap};
use crate::content::enemies::{Attack, Manner};
use crate::sim::event::Events;
use crate::sim::geometry::{SolidRole, Space, Weakness};
use crate::sim::math::ramp;
use crate::sim::stage::SpawnPoint;
use crate::sim::state::shots::{Shot, ShotKind};
use crate::sim::{Enemy, EnemyMode, Event, ticks};
use glam::Vec3;

const ALERT_TICKS: u32 = ticks(0.5);
/// A ramming enemy within this many metres of its target cannot follow a hard turn. The enemy flies
/// straight on and then pauses, so a dogfight ends with a clear shot instead of endless circling.
const OVERSHOOT_RANGE: f32 = 45.0;
const OVERSHOOT_TICKS: u32 = ticks(2.0);
const RECOVERY_TICKS: u32 = ticks(1.2);
/// A chasing enemy reverses its circling direction after this many ticks, so that it moves back and
/// forth at the end of its leash.
const PROWL_TICKS: u32 = ticks(1.3);
/// An enemy notices a target only within this distance of its home: its leash length, plus the
/// distance that it keeps from targets, plus this many metres.
const NOTICE_MARGIN: f32 = 30.0;
/// A hostile enemy gives up only when its target is this many metres beyond the range at which the
/// enemy notices targets.
const HYSTERESIS: f32 = 90.0;
/// However long its leash is, an enemy chases only as far from home as it can fly in this many
/// seconds.
const HOMEWARD_SECONDS: f32 = 16.0;
/// The radius of the circle that an enemy patrols around its home, in metres. A short leash reduces
/// the radius.
const PATROL_RADIUS: f32 = 26.0;
/// The patrolling speed, as a fraction of the enemy's top speed.
const PATROL_SPEED_FRACTION: f32 = 0.3;
/// How fast a circling enemy corrects its distance from the circle's centre, in 1/s.
const CIRCLING_GAIN: f32 = 0.9;

/// If a solid still blocks a returning enemy's path home after this many ticks, the enemy respawns
/// at its home.
const RETURN_TICKS: u32 = ticks(12.0);
/// A tied enemy or a head on a neck returns to its home at this many m/s for each metre that it is away.
const SETTLING_GAIN: f32 = 1.6;
/// Before a strike, a head on a neck draws back and up by this many metres.
const REARING_DISTANCE: f32 = 32.0;
/// The distance that the two enemies of a pair keep between them, in metres.
const PAIR_DISTANCE: f32 = 38.0;

/// The inputs to an enemy's decisions in one tick.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// What the enemy may attack. With `None`, the enemy goes home.
    pub target: Option<&'a Target>,
    pub space: Space<'a>,
    /// Whether the enemy is chasing a target beyond the end of its leash. Such an enemy does not
    /// give up.
    pub is_drawn: bool,
    /// The difficulty's factor for the pause between an enemy's attacks.
    pub rest_factor: f32,
}

/// An attack that the caller must carry out, because it changes more than the attacking enemy.
pub enum Strike {
    Shot(Shot),
    Launch { count: usize },
    Explode { radius: f32 },
}

/// Updates an enemy's mode for one tick. Returns the attack that the enemy makes, if any. `squad` is
/// `None` in a level whose enemies never flank the ship.
pub fn think(
    enemy: &mut Enemy,
    spawn: &SpawnPoint,
    Situation { target, space, is_drawn, rest_factor }: Situation,
    squad: Option<&mut Squad>,
    events: &mut Events,
) -> Option<Strike> {
    let at = enemy.position;
    let kind = spawn.kind;
    let is_busy = enemy.mode.is_helpless() || enemy.mode == EnemyMode::Lunging;
    if matches!(enemy.mode, EnemyMode::Falling | EnemyMode::Winding) || (is_busy && enemy.timer > 0)
    {
        return None;
    }
    let margin = if enemy.mode.is_hostile() { HYSTERESIS } else { 0.0 };
    let Some(target) =
        target.filter(|target| is_drawn || is_within_reach(enemy, spawn, target, margin))
    else {
        if enemy.mode.is_hostile() {
            events.push_minor(Event::EnemyGaveUp { at, kind });
        }
        let is_home_blocked = || space.is_blocked(at, spawn.home, 0.0);
        if is_home(enemy, spawn) || (enemy.mode == EnemyMode::Patrolling && !is_home_blocked()) {
            enemy.enter(EnemyMode::Patrolling, enemy.timer);
        } else if enemy.mode != EnemyMode::Returning {
            enemy.enter(EnemyMode::Returning, RETURN_TICKS);
        }
        return None;
    };
    if let Some(squad) = squad {
        squad.assign(enemy, spawn, target, rest_factor);
        if enemy.station.is_some() {
            if enemy.timer == 0 {
                squad.take_turn(enemy, spawn, target, rest_factor, space, events);
            }
            return None;
        }
    }
    match (enemy.mode, kind.spec().attack) {
        (
            EnemyMode::Patrolling | EnemyMode::Returning | EnemyMode::Stunned | EnemyMode::Snapped,
            _,
        ) => {
            enemy.enter(EnemyMode::Alerted, ALERT_TICKS);
            events.push_minor(Event::EnemyNoticed { at, kind });
        }
        (EnemyMode::Chasing, None) if is_shaken_off(enemy, target) => {
            enemy.enter(EnemyMode::Lunging, OVERSHOOT_TICKS)
        }
        _ if enemy.timer > 0 => {}
        (EnemyMode::Lunging, None) => enemy.enter(EnemyMode::Alerted, RECOVERY_TICKS),
        (EnemyMode::Alerted, _) => enemy.enter(EnemyMode::Chasing, 0),
        (EnemyMode::Lunging, Some(attack)) => {
            enemy.enter(EnemyMode::Chasing, ticks(attack.rest * rest_factor))
        }
        (EnemyMode::Chasing, Some(attack))
            if at.distance(target.position) < attack.range
                && has_line_of_fire(at, spawn, target, space) =>
        {
            enemy.enter(EnemyMode::WindingUp, ticks(attack.windup));
            events.push_minor(Event::EnemyWindup { at, kind });
        }
        (EnemyMode::Chasing, None) => {
            enemy.clockwise = !enemy.clockwise;
            enemy.timer = PROWL_TICKS;
        }
        (EnemyMode::WindingUp, Some(attack)) => {
            events.push_minor(Event::EnemyAttacked { at, kind });
            enemy.enter(EnemyMode::Chasing, ticks(attack.rest * rest_factor));
            // A head on a neck moves with its home, so the head aims relative to that home.
            let own = if kind.spec().has_neck() { spawn.home_velocity } else { Vec3::ZERO };
            return strike(enemy, &attack, &Target { velocity: target.velocity - own, ..*target });
        }
        _ => {}
    }
    None
}

pub fn is_home(enemy: &Enemy, spawn: &SpawnPoint) -> bool {
    enemy.position.distance_squared(spawn.home) < (2.0 * PATROL_RADIUS) * (2.0 * PATROL_RADIUS)
}

/// Whether no solid blocks a shot at the target. A raider is an enemy that attacks the solids that
/// the player protects (wards), so those solids do not count as blocking its shots.
fn has_line_of_fire(from: Vec3, spawn: &SpawnPoint, target: &Target, space: Space) -> bool {
    if !spawn.is_raider {
        return !space.is_blocked(from, target.position, 0.0);
    }
    let first = space.sweep_solids(from, target.position, 0.0).and_then(|hit| hit.solid);
    first.is_none_or(|solid| space.solids.all()[solid].role == SolidRole::Ward)
}

fn is_shaken_off(enemy: &Enemy, target: &Target) -> bool {
    target.is_turning_hard
        && enemy.position.distance_squared(target.position) < OVERSHOOT_RANGE * OVERSHOOT_RANGE
}

fn is_within_reach(enemy: &Enemy, spawn: &SpawnPoint, target: &Target, margin: f32) -> bool {
    let spec = spawn.kind.spec();
    let sight = spawn.sight + margin;
    let range = spawn.leash.min(spawn.top_speed * HOMEWARD_SECONDS)
        + spec.stand_off
        + NOTICE_MARGIN
        + margin;
    target.position.distance_squared(enemy.position) < sight * sight
        && target.position.distance_squared(spawn.home) < range * range
}

fn strike(enemy: &mut Enemy, attack: &Attack, target: &Target) -> Option<Strike> {
    let from = enemy.position;
    let aimed = |speed: f32| {
        (meeting_point(from, speed, target, attack.range / speed) - from).normalize_or(Vec3::Z)
            * speed
    };
    match attack.manner {
        Manner::Lunge { speed, seconds } => {
            enemy.velocity = aimed(speed);
            enemy.enter(EnemyMode::Lunging, ticks(seconds));
            None
        }
        Manner::Shoot { projectile, speed } => {
            let spec = projectile.spec();
            let fair_speed = from.distance(target.position) / spec.dodging_time;
            Some(Strike::Shot(Shot {
                kind: ShotKind::Enemy(projectile),
                position: from,
                velocity: aimed(speed.min(fair_speed).max(spec.least_speed)),
                range_left: attack.range * spec.overrun,
                quarry: None,
            }))
        }
        Manner::Explode { radius } => Some(Strike::Explode { radius }),
        Manner::Launch(brood) => Some(Strike::Launch { count: brood.at_once }),
    }
}

/// The point where something that leaves `from` at `speed` meets the target, if the target keeps
/// its horizontal velocity and its height.
fn meeting_point(from: Vec3, speed: f32, target: &Target, max_seconds: f32) -> Vec3 {
    let target_velocity = target.velocity.with_z(0.0);
    // Each iteration applies half of its correction, so that the estimate does not oscillate when
    // the target comes head-on.
    let seconds = (0..4).fold(0.0, |seconds: f32, _| {
        (seconds
            + (from.distance(target.position + target_velocity * seconds) / speed).min(max_seconds))
            / 2.0
    });
    target.position + target_velocity * seconds
}

/// The velocity that an enemy wants, before its leash, its neighbours and obstacles are considered.
pub fn desired_velocity(
    enemy: &Enemy,
    spawn: &SpawnPoint,
    target: &Target,
    partner: Option<Enemy>,
    space: Space,
) -> Vec3 {
    let Some(partner) = partner.filter(|_| !enemy.mode.is_helpless()) else {
        return solo_velocity(enemy, spawn, target, space);
    };
    let top_speed = spawn.top_speed;
    let apart = (enemy.position - partner.position).with_z(0.0);
    let outward = apart.normalize_or(enemy.heading.extend(0.0));
    let desired = match enemy.mode {
        // The two enemies of a pair fly to opposite sides of the target, so that the beam between
        // them crosses the target.
        EnemyMode::Chasing => {
            (target.position + outward * PAIR_DISTANCE / 2.0 - enemy.position) * 2.0
        }
        _ => solo_velocity(enemy, spawn, target, space),
    };
    let spring = outward
        * (PAIR_DISTANCE - apart.length())
        * if enemy.mode.is_hostile() { 2.0 } else { 0.3 };
    (desired.clamp_length_max(top_speed) + spring).clamp_length_max(top_speed)
}

fn solo_velocity(enemy: &Enemy, spawn: &SpawnPoint, target: &Target, space: Space) -> Vec3 {
    let spec = spawn.kind.spec();
    let towards = |point: Vec3| (point - enemy.position).normalize_or_zero() * spawn.top_speed;
    let settle_at =
        |point: Vec3| ((point - enemy.position) * SETTLING_GAIN).clamp_length_max(spawn.top_speed);
    match enemy.mode {
        _ if enemy.station.is_some() => flank::velocity(enemy, spawn, target),
        EnemyMode::Winding => wrap::velocity(enemy, spawn, space),
        EnemyMode::Falling => Vec3::NEG_Z * spawn.top_speed,
        EnemyMode::Lunging if spec.attack.is_some() => enemy.velocity,
        EnemyMode::WindingUp if spec.has_neck() => {
            settle_at(spawn.home + (-enemy.heading).extend(0.6) * REARING_DISTANCE)
        }
        _ if spec.has_neck() || spawn.tied_to.is_some() => settle_at(spawn.home),
        EnemyMode::Patrolling => {
            // When rising ground holds the enemy far above its home position, the enemy patrols in
            // a smaller circle.
            let lifted = (enemy.position.z - spawn.home.z).abs();
            let radius =
                PATROL_RADIUS.min(spawn.leash / 3.0) * ramp(2.0 * PATROL_RADIUS, 0.0, lifted);
            circle(enemy, spawn.home, radius, spawn.top_speed)
        }
        EnemyMode::Returning => towards(spawn.home),
        EnemyMode::Chasing if spec.stand_off > 0.0 => {
            circle(enemy, target.position, spec.stand_off, spawn.top_speed)
        }
        EnemyMode::Chasing if spec.lead > 0.0 => {
            towards(meeting_point(enemy.position, spawn.top_speed, target, spec.lead))
        }
        EnemyMode::Chasing => towards(target.position),
        EnemyMode::WindingUp if spec.is_mine() => towards(target.position),
        EnemyMode::Lunging => {
            enemy.velocity.truncate().normalize_or(enemy.heading).extend(0.0) * spawn.top_speed
        }
        // A stunned enemy drifts away and slows down, so that it ends far enough from the ship to
        // be shot.
        EnemyMode::Stunned => {
            let dizziness = enemy.timer as f32 / Enemy::STUN_TICKS as f32;
            -towards(target.position.with_z(enemy.position.z))
                * dizziness.max(PATROL_SPEED_FRACTION)
        }
        // An enemy that drags its vehicle keeps its tether taut, and is not thrown back.
        EnemyMode::Snapped
            if enemy.is_recoiling()
                && leash::anchor_with(Weakness::Drag, spawn, space).is_none() =>
        {
            (spawn.home - enemy.position).normalize_or_zero() * flank::sprint_speed(spawn)
        }
        EnemyMode::Snapped
        | EnemyMode::Alerted
        | EnemyMode::WindingUp
        | EnemyMode::Away
        | EnemyMode::Due => Vec3::ZERO,
    }
}

fn circle(enemy: &Enemy, centre: Vec3, radius: f32, top_speed: f32) -> Vec3 {
    let offset = enemy.position - centre;
    let distance = offset.truncate().length();
    let outward = if distance > 0.01 { offset.truncate() / distance } else { enemy.heading };
    let speed = top_speed * PATROL_SPEED_FRACTION * ramp(0.0, PATROL_RADIUS, radius);
    let around = outward.perp() * if enemy.clockwise { -speed } else { speed };
    let correction = (outward * (radius - distance)).extend(-offset.z) * CIRCLING_GAIN;
    (around.extend(0.0) + correction).clamp_length_max(top_speed)
}
