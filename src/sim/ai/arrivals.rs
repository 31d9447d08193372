//! Brings enemies into the arena: at the start, in waves, from a carrier, or when they respawn.

use super::Crowd;
use crate::sim::event::Events;
use crate::sim::geometry::Space;
use crate::sim::stage::{Arrival, SpawnPoint};
use crate::sim::state::enemy::{self, Enemy, EnemyMode};
use crate::sim::{Event, Outcome, Stage, State, WinCondition, axes, math, ticks};
use glam::Vec3;
use std::collections::BTreeMap;

/// The shortest time from the start of one wave to the start of the next, even if the player clears
/// the wave sooner.
pub const SHORTEST_WAVE_SECONDS: f32 = 4.0;
const ARRIVALS_PER_TICK: usize = 8;
/// After this many enemies have found no free spawn position in one tick, each remaining enemy
/// tries only once in `RETRY_TICKS` ticks. This limits the processor time.
const MAX_FAILED_ARRIVALS: usize = 2_000;
/// When too many enemies fail to find a free spawn position, each enemy retries only once in this
/// many ticks.
const RETRY_TICKS: usize = 32;
/// The least distance from the ship at which an enemy may arrive, in metres.
const SHIP_CLEARANCE: f32 = 45.0;
/// An arrival ends the coasting of the enemies within this many metres of it.
const WAKING_MARGIN: f32 = 10.0;
/// An enemy arrives at a random point within this many metres of its home, because the home itself
/// may be occupied.
const SCATTER_RADIUS: f32 = 24.0;
/// A wave of enemies appears about this many metres in front of the ship.
const FRONT_DISTANCE: f32 = 380.0;
/// The maximum random offset of each enemy in a wave that appears in front of the ship, in metres
/// along each axis.
const FRONT_SCATTER: Vec3 = Vec3::new(110.0, 110.0, 15.0);
/// The distance from a carrier's centre at which a launched enemy appears, in multiples of the
/// carrier's radius.
const HANGAR_DISTANCE: f32 = 1.7;
/// The ticks between two enemies of one launch.
const LAUNCH_GAP_TICKS: u32 = 6;

/// Creates one enemy for each spawn point. Enemies that have the same home are placed in a spiral
/// around it, so that they do not overlap.
pub fn at_start(stage: &Stage, seed: u64) -> Vec<Enemy> {
    let mut placed_by_home: BTreeMap<[u32; 3], (u32, f32)> = BTreeMap::new();
    let enemy = |(spawn, stream): (&SpawnPoint, u64)| {
        let fresh = Enemy::fresh(spawn.kind, spawn.home, seed, stream);
        if spawn.arrival != Arrival::Wave(1) {
            return Enemy { mode: EnemyMode::Away, ..fresh };
        }
        let (count, area) =
            placed_by_home.entry(spawn.home.to_array().map(f32::to_bits)).or_default();
        let spacing = spawn.kind.spec().radius * Crowd::CONTACT;
        let distance = if *count == 0 { 0.0 } else { (*area + spacing * spacing).sqrt() };
        let offset = axes::heading(*count as f32 * math::GOLDEN_ANGLE) * distance;
        *count += 1;
        *area += spacing * spacing;
        let spot = enemy::settle(spawn.kind, spawn.home + offset.extend(0.0), &stage.terrain);
        if spot.distance(spawn.home) < spawn.leash {
            Enemy { position: spot, ..fresh }
        } else {
            fresh
        }
    };
    stage.spawns.iter().zip(0..).map(enemy).collect()
}

/// Starts the next wave when its time has come, or when the current wave is cleared.
pub fn call_waves(state: &mut State, stage: &Stage, events: &mut Events) {
    state.wave_ticks = state.wave_ticks.saturating_add(1);
    let is_cleared = || state.enemies.iter().all(|enemy| enemy.mode == EnemyMode::Away);
    let is_time = state.wave_ticks >= ticks(stage.wave_seconds)
        || (state.wave_ticks >= ticks(SHORTEST_WAVE_SECONDS) && is_cleared());
    if !is_time || state.outcome != Outcome::Running {
        return;
    }
    state.wave_ticks = 0;
    let next = state.wave.saturating_add(1);
    // In a survival objective, each wave also brings back the destroyed enemies of earlier waves.
    let recalls = matches!(
        stage.objective(state.objective_index).win,
        WinCondition::Survive { .. } | WinCondition::Endless
    );
    let is_called = |spawn: &SpawnPoint| match spawn.arrival {
        Arrival::Wave(wave) => wave == next || (recalls && wave < next),
        _ => false,
    };
    if !recalls && !stage.spawns.iter().any(|spawn| spawn.comes_after_wave(next - 1)) {
        return;
    }
    state.wave = next;
    events.push(Event::WaveBegan { number: next });
    for (enemy, spawn) in state.enemies.iter_mut().zip(&stage.spawns) {
        if enemy.mode == EnemyMode::Away && is_called(spawn) {
            enemy.enter(EnemyMode::Due, 0);
        }
    }
}

/// Launches up to `count` of the enemies that are still inside the carrier at `index`.
pub fn launch(index: usize, count: usize, state: &mut State, stage: &Stage) {
    let aboard = (state.enemies.iter_mut().zip(&stage.spawns).skip(index + 1))
        .take_while(|(_, spawn)| spawn.arrival == Arrival::LaunchedBy(index))
        .filter(|(enemy, _)| enemy.mode == EnemyMode::Away);
    for ((enemy, _), order) in aboard.take(count).zip(0..) {
        enemy.enter(EnemyMode::Due, order * LAUNCH_GAP_TICKS);
    }
}

/// Spawns the enemies whose time to arrive has come, at positions where they touch nothing.
pub fn admit(state: &mut State, stage: &Stage, spawns: &[SpawnPoint], space: Space, crowd: &Crowd) {
    let mut admitted = [0; ARRIVALS_PER_TICK];
    let mut count = 0;
    let mut failed = 0;
    for (index, spawn) in spawns.iter().enumerate() {
        if state.enemies[index].mode != EnemyMode::Due || state.enemies[index].timer > 0 {
            continue;
        }
        if spawn.anchor.is_some_and(|anchor| state.is_destroyed(anchor, stage)) {
            // An enemy never spawns after its anchor (the solid that holds its leash) is destroyed.
            // If the enemy is a target that cannot respawn, count it as destroyed.
            state.enemies[index].mode = EnemyMode::Away;
            if spawn.is_target && spawn.respawn.is_none() {
                state.targets_destroyed = state.targets_destroyed.saturating_add(1);
            }
            continue;
        }
        if failed >= MAX_FAILED_ARRIVALS && index % RETRY_TICKS != state.tick as usize % RETRY_TICKS
        {
            continue;
        }
        let stream = u64::from(state.tick) << 32 | index as u64;
        let at = entry_point(spawn, state, stage, stream);
        let contact_radius = spawn.kind.spec().radius * Crowd::CONTACT;
        let is_in_the_way = |other: usize| {
            state.enemies[other].position.distance(at)
                < contact_radius + stage.spawns[other].kind.spec().radius * Crowd::CONTACT
        };
        let is_clear = at.distance(spawn.home) <= spawn.leash
            && (spawn.leash == 0.0
                || !space.touches_solid(at, spawn.kind.spec().clearance() * 0.9))
            && at.distance(state.player.ship.position) > SHIP_CLEARANCE + contact_radius
            && !crowd
                .along(at, at, 2.0 * contact_radius)
                .chain(admitted[..count].iter().copied())
                .any(is_in_the_way);
        if is_clear {
            state.enemies[index] = Enemy::fresh(spawn.kind, at, state.seed, stream);
            // The neighbours planned their coasting without this enemy.
            for other in crowd.along(at, at, contact_radius + WAKING_MARGIN) {
                let coasting = &mut state.enemies[other].coasting;
                *coasting = (*coasting).min(1);
            }
            admitted[count] = index;
            count += 1;
            if count == ARRIVALS_PER_TICK {
                return;
            }
        } else {
            failed += 1;
        }
    }
}

fn entry_point(spawn: &SpawnPoint, state: &State, stage: &Stage, stream: u64) -> Vec3 {
    let scatter = math::random_in_ball(&math::generator(state.seed, !stream));
    let point = match spawn.arrival {
        Arrival::LaunchedBy(carrier) => {
            let distance = stage.spawns[carrier].kind.spec().radius * HANGAR_DISTANCE;
            state.enemies[carrier].position + scatter.normalize_or(Vec3::Z) * distance
        }
        _ => in_front(spawn, state, stage, scatter)
            .unwrap_or(spawn.home + scatter.with_z(0.0) * SCATTER_RADIUS.min(spawn.leash)),
    };
    enemy::settle(spawn.kind, point, &stage.terrain)
}

/// Returns a spawn position in front of the ship, so that the player sees a wave's enemy coming.
/// Returns `None` if the enemy must spawn at its home position, or may not go that far from its
/// home.
fn in_front(spawn: &SpawnPoint, state: &State, stage: &Stage, scatter: Vec3) -> Option<Vec3> {
    let is_of_wave = matches!(spawn.arrival, Arrival::Wave(_)) && spawn.respawn.is_none();
    if !is_of_wave || spawn.is_raider || spawn.rides.is_some() || spawn.anchor.is_some() {
        return None;
    }
    let ship = &state.player.ship;
    let ahead = axes::heading(ship.yaw_after_u_turn()) * FRONT_DISTANCE;
    let point = (ship.position.truncate() + ahead).extend(spawn.home.z) + scatter * FRONT_SCATTER;
    let point = enemy::settle(spawn.kind, point, &stage.terrain);
    let is_fair = point.distance(ship.position) > FRONT_DISTANCE / 2.0;
    (is_fair && point.distance(spawn.home) <= spawn.leash).then_some(point)
}
