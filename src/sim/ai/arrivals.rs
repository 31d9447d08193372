//! How enemies come into the arena: at the start, in waves, from a carrier, or back from the dead.

use super::Crowd;
use crate::sim::event::Events;
use crate::sim::geometry::Space;
use crate::sim::stage::{Arrival, SpawnPoint};
use crate::sim::state::enemy::{self, Enemy, EnemyMode};
use crate::sim::{Event, Outcome, Stage, State, WinCondition, axes, math, ticks};
use glam::Vec3;
use std::collections::BTreeMap;

/// A cleared wave is followed by the next no sooner than this after it began.
pub const SHORTEST_WAVE_SECONDS: f32 = 4.0;
const ARRIVALS_PER_TICK: usize = 8;
/// Once this many enemies have found no room in one tick, the rest take turns to try.
const MOST_FAILED_ARRIVALS: usize = 2_000;
/// Each of those tries once in this many ticks.
const TURN_TICKS: usize = 32;
/// None arrives nearer to the ship than this, in metres.
const SHIP_ROOM: f32 = 45.0;
/// How far from its home it may arrive, in metres, when the home itself may be taken.
const SCATTER: f32 = 24.0;
/// One that is launched appears this many of its carrier's radii from the carrier's centre.
const HANGAR_DISTANCE: f32 = 1.7;
/// The ticks between one launch and the next.
const LAUNCH_GAP: u32 = 6;

/// One enemy for each spawn point. Those that share a home are seated round it, clear of each other.
pub fn at_start(stage: &Stage, seed: u64) -> Vec<Enemy> {
    let mut seated: BTreeMap<[u32; 3], (u32, f32)> = BTreeMap::new();
    let enemy = |(spawn, stream): (&SpawnPoint, u64)| {
        let fresh = Enemy::fresh(spawn.kind, spawn.home, seed, stream);
        if spawn.arrival != Arrival::Wave(1) {
            return Enemy { mode: EnemyMode::Away, ..fresh };
        }
        let (count, area) = seated.entry(spawn.home.to_array().map(f32::to_bits)).or_default();
        let elbow_room = spawn.kind.spec().radius * Crowd::CONTACT;
        let distance = if *count == 0 { 0.0 } else { (*area + elbow_room * elbow_room).sqrt() };
        let offset = axes::heading(*count as f32 * math::GOLDEN_ANGLE) * distance;
        (*count, *area) = (*count + 1, *area + elbow_room * elbow_room);
        let seat = enemy::settle(spawn.kind, spawn.home + offset.extend(0.0), &stage.terrain);
        if seat.distance(spawn.home) < spawn.leash {
            Enemy { position: seat, ..fresh }
        } else {
            fresh
        }
    };
    stage.spawns.iter().zip(0..).map(enemy).collect()
}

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
    // Where the task is to hold out, the fallen come back with each wave.
    let recalls = matches!(
        stage.objective(state.objective_index).win,
        WinCondition::Survive { .. } | WinCondition::Endless
    );
    let is_called = |spawn: &SpawnPoint| matches!(spawn.arrival, Arrival::Wave(wave) if wave == next || (recalls && wave < next));
    let is_to_come =
        |spawn: &SpawnPoint| matches!(spawn.arrival, Arrival::Wave(wave) if wave >= next);
    if !recalls && !stage.spawns.iter().any(is_to_come) {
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

/// Calls out up to `count` of those that the enemy at `index` still has aboard.
pub fn launch(index: usize, count: usize, state: &mut State, stage: &Stage) {
    let aboard = (state.enemies.iter_mut().zip(&stage.spawns).skip(index + 1))
        .take_while(|(_, spawn)| spawn.arrival == Arrival::LaunchedBy(index))
        .filter(|(enemy, _)| enemy.mode == EnemyMode::Away);
    for ((enemy, _), order) in aboard.take(count).zip(0..) {
        enemy.enter(EnemyMode::Due, order * LAUNCH_GAP);
    }
}

/// Lets in enemies that are due, each where it touches nothing.
pub fn admit(state: &mut State, stage: &Stage, spawns: &[SpawnPoint], space: Space, crowd: &Crowd) {
    let mut admitted = [0; ARRIVALS_PER_TICK];
    let mut count = 0;
    let mut failed = 0;
    for (index, spawn) in spawns.iter().enumerate() {
        if state.enemies[index].mode != EnemyMode::Due || state.enemies[index].timer > 0 {
            continue;
        }
        if spawn.anchor.is_some_and(|anchor| state.is_destroyed(anchor, stage)) {
            // With nothing to hold it, it is lost before it comes.
            state.enemies[index].mode = EnemyMode::Away;
            state.targets_destroyed = state
                .targets_destroyed
                .saturating_add((spawn.is_target && spawn.respawn.is_none()).into());
            continue;
        }
        if failed >= MOST_FAILED_ARRIVALS && index % TURN_TICKS != state.tick as usize % TURN_TICKS
        {
            continue;
        }
        let stream = u64::from(state.tick) << 32 | index as u64;
        let at = entry_point(spawn, state, stage, stream);
        let room = spawn.kind.spec().radius * Crowd::CONTACT;
        let is_in_the_way = |other: usize| {
            state.enemies[other].position.distance(at)
                < room + stage.spawns[other].kind.spec().radius * Crowd::CONTACT
        };
        let is_clear = at.distance(spawn.home) <= spawn.leash
            && (spawn.leash == 0.0
                || !space.touches_solid(at, spawn.kind.spec().clearance() * 0.9))
            && at.distance(state.player.ship.position) > SHIP_ROOM + room
            && !crowd
                .along(at, at, 2.0 * room)
                .chain(admitted[..count].iter().copied())
                .any(is_in_the_way);
        if is_clear {
            state.enemies[index] = Enemy::fresh(spawn.kind, at, state.seed, stream);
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
        _ => spawn.home + scatter.with_z(0.0) * SCATTER.min(spawn.leash),
    };
    enemy::settle(spawn.kind, point, &stage.terrain)
}
