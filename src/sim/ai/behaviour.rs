//! An enemy's moods, and where each makes it want to go.

use super::target::Target;
use crate::content::enemies::{Attack, Manner};
use crate::sim::event::Events;
use crate::sim::geometry::{SolidRole, Space};
use crate::sim::math::ramp;
use crate::sim::stage::SpawnPoint;
use crate::sim::state::shots::{Shot, ShotKind};
use crate::sim::{Enemy, EnemyMode, Event, ticks};
use glam::Vec3;

const ALERT_TICKS: u32 = ticks(0.5);
/// A rammer within this many metres cannot follow a hard turn. It flies straight on and then
/// pauses, so a dogfight ends with a clear shot instead of endless circling.
const TAILING: f32 = 45.0;
const OVERSHOOT_TICKS: u32 = ticks(2.0);
const RECOVERY_TICKS: u32 = ticks(1.2);
/// At the end of its leash it prowls one way for this long, and then the other.
const PROWL_TICKS: u32 = ticks(1.3);
/// It notices a ship this far past the end of its leash, in metres, or within its weapon's range of it.
const REACH: f32 = 30.0;
/// It gives up only once the ship is this many metres past where it would have noticed it.
const HYSTERESIS: f32 = 90.0;
/// However long its leash, it strays no farther than it can fly home in this many seconds.
const HOMEWARD_SECONDS: f32 = 16.0;
/// The circle that it patrols round its home, in metres, where the leash allows.
const PATROL_RADIUS: f32 = 26.0;
/// Patrolling speed, as a share of top speed.
const PATROL_PACE: f32 = 0.3;
/// How sharply it corrects its distance from what it circles, in 1/s.
const CIRCLING_GAIN: f32 = 0.9;

/// One that a solid still keeps from its home after this long is reeled in.
const RETURN_TICKS: u32 = ticks(12.0);
/// A snapped enemy flies back for this long.
const RECOIL_TICKS: u32 = ticks(0.7);
/// A pair keeps this far apart, in metres.
const PAIR_SPAN: f32 = 38.0;

/// What an enemy knows as it thinks.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// With no ship to fight, every enemy goes home.
    pub target: Option<&'a Target>,
    pub space: Space<'a>,
    /// Whether it has forgotten its leash, and so does not give up.
    pub is_drawn: bool,
    /// The difficulty's factor for the pause between an enemy's attacks.
    pub rest_factor: f32,
}

/// An attack that puts something new into the world.
pub enum Strike {
    Shot(Shot),
    Launch { count: usize },
    Explode { radius: f32 },
}

/// Moves the mood on.
pub fn think(
    enemy: &mut Enemy,
    spawn: &SpawnPoint,
    Situation { target, space, is_drawn, rest_factor }: Situation,
    events: &mut Events,
) -> Option<Strike> {
    let (at, kind) = (enemy.position, spawn.kind);
    let is_busy = enemy.mode.is_helpless() || enemy.mode == EnemyMode::Lunging;
    if enemy.mode == EnemyMode::Falling || (is_busy && enemy.timer > 0) {
        return None;
    }
    let margin = if enemy.mode.is_hostile() { HYSTERESIS } else { 0.0 };
    let Some(target) =
        target.filter(|target| is_drawn || is_within_reach(enemy, spawn, target, margin))
    else {
        if enemy.mode.is_hostile() {
            events.push_minor(Event::EnemyGaveUp { at, kind });
        }
        let is_home =
            at.distance_squared(spawn.home) < (2.0 * PATROL_RADIUS) * (2.0 * PATROL_RADIUS);
        let is_shut_out = || space.is_blocked(at, spawn.home, 0.0);
        if is_home || (enemy.mode == EnemyMode::Patrolling && !is_shut_out()) {
            enemy.mode = EnemyMode::Patrolling;
        } else if enemy.mode != EnemyMode::Returning {
            enemy.enter(EnemyMode::Returning, RETURN_TICKS);
        }
        return None;
    };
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
            (enemy.clockwise, enemy.timer) = (!enemy.clockwise, PROWL_TICKS)
        }
        (EnemyMode::WindingUp, Some(attack)) => {
            events.push_minor(Event::EnemyAttacked { at, kind });
            enemy.enter(EnemyMode::Chasing, ticks(attack.rest * rest_factor));
            return strike(enemy, &attack, target);
        }
        _ => {}
    }
    None
}

/// A raider's line ends on what it attacks.
fn has_line_of_fire(from: Vec3, spawn: &SpawnPoint, target: &Target, space: Space) -> bool {
    if !spawn.is_raider {
        return !space.is_blocked(from, target.position, 0.0);
    }
    let first = space.sweep_solids(from, target.position, 0.0).and_then(|hit| hit.solid);
    first.is_none_or(|solid| space.solids.all()[solid].role == SolidRole::Ward)
}

fn is_shaken_off(enemy: &Enemy, target: &Target) -> bool {
    target.is_turning_hard && enemy.position.distance_squared(target.position) < TAILING * TAILING
}

fn is_within_reach(enemy: &Enemy, spawn: &SpawnPoint, target: &Target, margin: f32) -> bool {
    let spec = spawn.kind.spec();
    let sight = spawn.sight + margin;
    let range =
        spawn.leash.min(spawn.top_speed * HOMEWARD_SECONDS) + spec.stand_off + REACH + margin;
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

/// Where something that leaves `from` at `speed` meets a ship that holds its course and height.
fn meeting_point(from: Vec3, speed: f32, target: &Target, most_seconds: f32) -> Vec3 {
    let course = target.velocity.with_z(0.0);
    // Halving each correction keeps the guess from swinging when the ship comes head-on.
    let seconds = (0..4).fold(0.0, |seconds: f32, _| {
        (seconds + (from.distance(target.position + course * seconds) / speed).min(most_seconds))
            / 2.0
    });
    target.position + course * seconds
}

/// The velocity that it would like, were it unleashed and alone but for its partner.
pub fn wish(enemy: &Enemy, spawn: &SpawnPoint, target: &Target, partner: Option<Enemy>) -> Vec3 {
    let Some(partner) = partner.filter(|_| !enemy.mode.is_helpless()) else {
        return lone_wish(enemy, spawn, target);
    };
    let (top_speed, apart) = (spawn.top_speed, (enemy.position - partner.position).with_z(0.0));
    let outward = apart.normalize_or(enemy.heading.extend(0.0));
    let wish = match enemy.mode {
        // Each makes for its own side of the ship, which brings the beam across it.
        EnemyMode::Chasing => (target.position + outward * PAIR_SPAN / 2.0 - enemy.position) * 2.0,
        _ => lone_wish(enemy, spawn, target),
    };
    let spring =
        outward * (PAIR_SPAN - apart.length()) * if enemy.mode.is_hostile() { 2.0 } else { 0.3 };
    (wish.clamp_length_max(top_speed) + spring).clamp_length_max(top_speed)
}

fn lone_wish(enemy: &Enemy, spawn: &SpawnPoint, target: &Target) -> Vec3 {
    let spec = spawn.kind.spec();
    let towards = |point: Vec3| (point - enemy.position).normalize_or_zero() * spawn.top_speed;
    match enemy.mode {
        EnemyMode::Patrolling => {
            // Where a slope lifts it far over its home, it draws in its circle.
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
        EnemyMode::Lunging if spec.attack.is_some() => enemy.velocity,
        EnemyMode::Lunging => {
            enemy.velocity.truncate().normalize_or(enemy.heading).extend(0.0) * spawn.top_speed
        }
        // It reels away ever more slowly, and ends far enough off to be shot.
        EnemyMode::Stunned => {
            let dizziness = enemy.timer as f32 / Enemy::STUN_TICKS as f32;
            -towards(target.position.with_z(enemy.position.z)) * dizziness.max(PATROL_PACE)
        }
        EnemyMode::Snapped if enemy.timer + RECOIL_TICKS > Enemy::SNAP_TICKS => towards(spawn.home),
        EnemyMode::Falling => Vec3::NEG_Z * spawn.top_speed,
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
    let pace = top_speed * PATROL_PACE * ramp(0.0, PATROL_RADIUS, radius);
    let around = outward.perp() * if enemy.clockwise { -pace } else { pace };
    let correction = (outward * (radius - distance)).extend(-offset.z) * CIRCLING_GAIN;
    (around.extend(0.0) + correction).clamp_length_max(top_speed)
}
