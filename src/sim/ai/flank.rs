//! Flanking. An enemy that chases a fast ship sprints to a place beside and ahead of the ship, where
//! the player sees it. The flanking enemies then take turns to lunge at the ship.

use super::target::Target;
use crate::sim::event::Events;
use crate::sim::geometry::{Space, Tether};
use crate::sim::stage::SpawnPoint;
use crate::sim::{Enemy, EnemyMode, Event, ticks};
use glam::{Vec3, vec3};

/// The places on the ship's left side, in metres ahead, to the left and above. An even station
/// number is on the left, and the next odd number is its mirror image.
const STATIONS: [Vec3; 6] = [
    vec3(20.0, 17.0, 2.0),
    vec3(38.0, 25.0, 11.0),
    vec3(12.0, 33.0, 9.0),
    vec3(56.0, 16.0, 19.0),
    vec3(34.0, 42.0, 0.0),
    vec3(58.0, 38.0, 6.0),
];
/// Before a lunge, the enemy moves to this place, which is in the ship's line of fire.
const LUNGE_STATION: Vec3 = vec3(62.0, 7.0, 4.0);
/// Enemies begin to flank a target that is faster than this, in m/s.
const START_SPEED: f32 = 42.0;
/// Enemies stop flanking a target that is slower than this, in m/s.
const STOP_SPEED: f32 = 30.0;
/// A sprinting enemy's top speed is this multiple of its usual top speed.
const SPRINT_FACTOR: f32 = 2.4;
/// No enemy sprints faster than this, in m/s. Separation allows a move of 2 m in one tick.
const FASTEST_SPRINT: f32 = 118.0;
/// An enemy approaches its station at this many m/s for each metre that is left.
const STATION_GAIN: f32 = 2.6;
/// An enemy plans to match the ship's velocity with this fraction of its acceleration.
const BRAKING_FRACTION: f32 = 0.45;
/// An enemy attacks only when it is within this many metres of its station.
const ON_STATION: f32 = 22.0;
/// The pause before a flanking enemy's first lunge, in seconds.
const FIRST_REST: f32 = 1.6;
/// The pause after a lunge, in seconds.
const REST: f32 = 3.0;
pub const WINDUP_SECONDS: f32 = 1.0;
const LUNGE_TICKS: u32 = ticks(1.35);
/// About how long an enemy needs to wind up, lunge and return to its station, in seconds.
const ATTACK_SECONDS: f32 = 4.5;
/// A lunge takes this many seconds to reach a ship that flies straight on, from any distance.
const CLOSING_SECONDS: f32 = 1.15;
/// An enemy that is nearer to the ship than this many metres gives up its lunge, because the player
/// could not dodge.
const SHORTEST_LUNGE: f32 = 32.0;

/// The enemies that flank the ship in one tick.
#[derive(Default)]
pub struct Squad {
    is_taken: [bool; 2 * STATIONS.len()],
    has_attacker: bool,
}

impl Squad {
    pub fn of(enemies: &[Enemy]) -> Self {
        let mut squad = Self::default();
        for enemy in enemies {
            if let Some(is_taken) = enemy.station.and_then(|it| squad.is_taken.get_mut(it as usize))
            {
                *is_taken = true;
                squad.has_attacker |= enemy.mode != EnemyMode::Chasing;
            }
        }
        squad
    }

    /// Gives a free station to an enemy that chases a fast target, or takes the station away if the
    /// target has slowed down.
    pub fn assign(
        &mut self,
        enemy: &mut Enemy,
        spawn: &SpawnPoint,
        target: &Target,
        rest_factor: f32,
    ) {
        let speed = target.velocity.truncate().length();
        if enemy.station.is_some() {
            if speed < STOP_SPEED && enemy.mode != EnemyMode::Lunging {
                enemy.station = None;
                enemy.snag = None;
                enemy.enter(EnemyMode::Alerted, ticks(WINDUP_SECONDS));
            }
        } else if enemy.mode == EnemyMode::Chasing && speed > START_SPEED && spawn.can_flank() {
            let offset = (enemy.position - target.position).truncate();
            let is_on_right = target.velocity.truncate().perp_dot(offset) < 0.0;
            // Both sides are filled equally, and the enemy's own side decides a tie.
            let mut stations = (0..self.is_taken.len()).map(|it| it ^ usize::from(is_on_right));
            if let Some(station) = stations.find(|&station| !self.is_taken[station]) {
                self.is_taken[station] = true;
                enemy.station = Some(station as u8);
                enemy.timer = ticks(FIRST_REST * rest_factor);
            }
        }
    }

    /// Updates the mode of a flanking enemy whose timer has run out.
    pub fn take_turn(
        &mut self,
        enemy: &mut Enemy,
        spawn: &SpawnPoint,
        target: &Target,
        rest_factor: f32,
        space: Space,
        events: &mut Events,
    ) {
        let at = enemy.position;
        let kind = spawn.kind;
        match enemy.mode {
            EnemyMode::WindingUp if at.distance(target.position) < SHORTEST_LUNGE => {
                enemy.enter(EnemyMode::Chasing, ticks(FIRST_REST * rest_factor));
            }
            EnemyMode::WindingUp => {
                enemy.enter(EnemyMode::Lunging, LUNGE_TICKS);
                let closing = (target.position - at) / CLOSING_SECONDS;
                enemy.velocity = target.velocity.with_z(0.0) + closing;
                events.push_minor(Event::EnemyAttacked { at, kind });
            }
            EnemyMode::Lunging => enemy.enter(EnemyMode::Chasing, ticks(REST * rest_factor)),
            _ if self.may_attack(enemy, spawn, target, space) => {
                self.has_attacker = true;
                enemy.enter(EnemyMode::WindingUp, ticks(WINDUP_SECONDS));
                events.push_minor(Event::EnemyWindup { at, kind });
            }
            _ => {}
        }
    }

    fn may_attack(&self, enemy: &Enemy, spawn: &SpawnPoint, target: &Target, space: Space) -> bool {
        let is_alone = self.is_taken.iter().filter(|&&is_taken| is_taken).count() == 1;
        // A lunge leaves the enemy behind the ship. A lone enemy therefore waits if its leash is about
        // to run out, so that the player sees the Snap.
        let later = target.position + (target.velocity - spawn.home_velocity) * ATTACK_SECONDS;
        let is_snap_near = later.distance(spawn.home) > spawn.leash;
        // An enemy that is about to be wrapped round a post waits too, as a reward for the player.
        let tether = Tether { origin: spawn.home, end: enemy.position };
        let is_wrap_near = || {
            enemy.snag.is_some()
                || tether.post_ahead(target.velocity * ATTACK_SECONDS, space).is_some()
        };
        let must_wait = self.has_attacker || (is_alone && is_snap_near);
        !must_wait
            && station_of(enemy, target).distance(enemy.position) < ON_STATION
            && !is_wrap_near()
    }
}

/// An enemy's top speed while it flanks, recoils or winds round a post, in m/s.
pub fn sprint_speed(spawn: &SpawnPoint) -> f32 {
    (spawn.top_speed * SPRINT_FACTOR).min(FASTEST_SPRINT).max(spawn.top_speed)
}

/// The velocity that a flanking enemy wants.
pub fn velocity(enemy: &Enemy, spawn: &SpawnPoint, target: &Target) -> Vec3 {
    if enemy.mode == EnemyMode::Lunging {
        return enemy.velocity;
    }
    let offset = station_of(enemy, target) - enemy.position;
    let braking = spawn.kind.spec().acceleration * BRAKING_FRACTION;
    let approach =
        (offset * STATION_GAIN).clamp_length_max((2.0 * braking * offset.length()).sqrt());
    (target.velocity + approach).clamp_length_max(sprint_speed(spawn))
}

/// The position in the arena that a flanking enemy flies to.
fn station_of(enemy: &Enemy, target: &Target) -> Vec3 {
    let number = usize::from(enemy.station.unwrap_or(0));
    let place = match enemy.mode {
        EnemyMode::WindingUp => LUNGE_STATION,
        _ => STATIONS[number / 2 % STATIONS.len()],
    };
    let place = if number.is_multiple_of(2) { place } else { place.with_y(-place.y) };
    let heading = target.velocity.truncate().normalize_or_zero();
    target.position + heading.rotate(place.truncate()).extend(place.z)
}
