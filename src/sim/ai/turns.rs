//! Lets the distant members of large packs take turns, to save processor time. On its turn an enemy
//! thinks and steers. Until its next turn the enemy coasts: it keeps its velocity, and costs almost
//! nothing.
//!
//! The rule is the same in every level. An enemy coasts only as far as it cannot reach a neighbour,
//! a solid or the end of its leash.

use super::motion::Surroundings;
use super::{Crowd, behaviour};
use crate::content::enemies::Body;
use crate::sim::stage::SpawnPoint;
use crate::sim::state::enemy;
use crate::sim::step::Step;
use crate::sim::{DT, Enemy, EnemyMode, LevelRules, Terrain, ticks};
use glam::Vec3;

/// An enemy within this many metres of the ship has a turn in every tick.
const NEAR_RANGE: f32 = 90.0;
/// An enemy may coast for one tick for each this many metres between it and the ship.
const METRES_PER_TICK: f32 = 40.0;
const MOST_TICKS: u8 = 8;
/// A resting enemy stands still for about this many ticks between two turns.
const REST_TICKS: u8 = 30;
/// The pauses of enemies differ by up to this many ticks, so that their turns spread over the
/// ticks.
const STAGGER: usize = 3;
/// In this many ticks at the start of a level, enemies that overlap move apart instead of resting.
const PARTING_TICKS: u32 = ticks(2.0);
/// Only the members of a pack of at least this size take turns. A small pack is cheap, and the
/// player watches each of its moves.
const LARGE_PACK: usize = 12;
/// A flock that only stays in formation rests beyond this many metres from the ship.
const FLOCK_RANGE: f32 = 450.0;
/// Other patrolling enemies rest beyond this many metres from the ship. The player cannot notice,
/// because no shot flies this far and such an enemy is drawn as a point of light.
const REST_RANGE: f32 = 800.0;

/// The distance from the ship, in metres, beyond which a patrolling enemy rests. Returns `None` if
/// the enemy never rests.
#[inline]
pub fn waking_range(spawn: &SpawnPoint, spawns: &[SpawnPoint], rules: LevelRules) -> Option<f32> {
    if !rules.plain_leashes && spawn.holds_formation() {
        return Some(FLOCK_RANGE);
    }
    takes_turns(spawn, spawns).then(|| REST_RANGE.max(spawn.sight))
}

#[inline]
fn takes_turns(spawn: &SpawnPoint, spawns: &[SpawnPoint]) -> bool {
    spawns.get(spawn.pack + LARGE_PACK - 1).is_some_and(|other| other.pack == spawn.pack)
        && spawn.rides.is_none()
        && !spawn.is_raider
}

/// Whether the enemy skips its turn in this tick.
#[inline]
pub fn is_coasting(enemy: &Enemy, ship: Vec3) -> bool {
    enemy.coasting > 0 && may_coast(enemy, ship)
}

#[inline]
fn may_coast(enemy: &Enemy, ship: Vec3) -> bool {
    use EnemyMode::{Alerted, Chasing, Patrolling, Returning};
    matches!(enemy.mode, Patrolling | Returning | Alerted | Chasing)
        && enemy.station.is_none()
        && enemy.position.distance_squared(ship) > NEAR_RANGE * NEAR_RANGE
}

/// Moves an enemy through a tick in which it has no turn. `is_disturbed` ends the coasting.
#[inline]
pub fn coast(enemy: &mut Enemy, spawn: &SpawnPoint, terrain: &Terrain, is_disturbed: bool) {
    enemy.coasting = if is_disturbed { 0 } else { enemy.coasting - 1 };
    if enemy.velocity == Vec3::ZERO {
        return;
    }
    let free = enemy.position + enemy.velocity * DT;
    // Only a turn may move the enemy up a slope or along the arena's edge, because a neighbour may
    // be in the way.
    if enemy::settle(spawn.kind, free, terrain) == free {
        enemy.position = free;
    } else {
        enemy.coasting = 0;
    }
}

/// Stops an enemy that patrols far from the ship, once it is as near to its home as it can get.
/// Returns whether the enemy now rests.
#[inline]
pub fn rest(step: &mut Step, index: usize, crowd: &Crowd) -> bool {
    let (ship, is_start) = (step.state.player.ship.position, step.state.tick <= PARTING_TICKS);
    let (enemy, spawn) = (&mut step.state.enemies[index], &step.spawns[index]);
    let is_far = |range: f32| enemy.position.distance_squared(ship) > range * range;
    let rests = enemy.mode == EnemyMode::Patrolling
        && waking_range(spawn, step.spawns, step.stage.rules).is_some_and(is_far)
        && (behaviour::is_home(enemy, spawn) || crowd.pressure(index).has_neighbours())
        && !(is_start && crowd.gap(index, spawn) < 0.0);
    if rests {
        enemy.velocity = Vec3::ZERO;
        enemy.coasting = REST_TICKS + (index % STAGGER) as u8;
    }
    rests
}

/// For how many ticks after this turn the enemy can coast safely.
#[inline]
pub fn safe_ticks(enemy: &Enemy, spawns: &[SpawnPoint], ship: Vec3, around: &Surroundings) -> u8 {
    let spawn = &spawns[around.index];
    let pressure = around.crowd.pressure(around.index);
    let is_free = matches!(spawn.kind.spec().body, Body::Plain | Body::Shielded)
        && takes_turns(spawn, spawns)
        && spawn.tied_to.is_none()
        && !around.is_drawn
        && around.space.has_no_solids();
    if !is_free || !may_coast(enemy, ship) {
        return 0;
    }
    let own_step = enemy.velocity.length() * DT;
    // A fast enemy that comes near later ends the coasting, so slow enemies plan only for each
    // other.
    let is_calm = around.crowd.is_slow(enemy) && !pressure.has_fast_neighbour;
    let other_step = around.crowd.longest_step * if is_calm { Crowd::SLOW_FRACTION } else { 1.0 };
    let to_neighbour = around.crowd.gap(around.index, spawn) / (own_step + other_step);
    let step_outward = spawn.top_speed * DT * if is_calm { Crowd::SLOW_FRACTION } else { 1.0 };
    let to_leash_end =
        (spawn.leash - enemy.position.distance(spawn.home)) / step_outward.max(own_step);
    let by_distance = ((enemy.position.distance(ship) / METRES_PER_TICK) as u8).min(MOST_TICKS);
    // The move of this turn uses one of the ticks.
    let safe = (to_neighbour.min(to_leash_end / 2.0) - 1.0) as u8;
    safe.min(by_distance + (around.index % STAGGER) as u8)
}
