//! The ways to beat an enemy without shooting it: stunning it at the end of its leash (a Snap),
//! making it crash (a Lure), and destroying the solid that holds its leash (a Cut). This module
//! also respawns an enemy that is stuck.

use super::target::Target;
use super::{Crowd, flank};
use crate::content::Feat;
use crate::content::enemies::Body;
use crate::sim::geometry::{Drag, Space, Weakness};
use crate::sim::stage::SpawnPoint;
use crate::sim::step::Step;
use crate::sim::{DT, Enemy, EnemyMode, Event, Outcome, ticks};
use glam::Vec3;

/// A chasing enemy flies into the end of its leash, instead of turning away in time, only while its
/// target is within this many metres.
pub const DRAW_RANGE: f32 = 170.0;
/// A chasing enemy flies into the end of its leash, instead of turning away in time, only while its
/// target moves away from the enemy's home faster than this, in m/s.
const DRAW_SPEED: f32 = 35.0;
/// The end of a leash stuns (snaps) an enemy only if the enemy flies outward faster than this
/// fraction of its top speed.
const SNAP_SPEED_FRACTION: f32 = 0.5;
/// When the end of its leash stuns an enemy, the others in its group are stunned too if they are
/// within this many metres of the ends of their own leashes.
const PACK_SLACK: f32 = 45.0;
/// A lunging enemy that flies into a surface faster than this, in m/s, is destroyed.
const LURE_SPEED: f32 = 22.0;
/// An enemy that is leashed to an armoured solid is pulled into that solid when the end of its
/// leash stuns it. This is the speed of the pull, in m/s.
const HAUL_SPEED: f32 = 170.0;
/// A stunned enemy that its leash pulls into an armoured solid is destroyed within this many metres
/// of that solid.
const HAUL_END_DISTANCE: f32 = 16.0;
/// A snapped enemy knocks out another enemy that is within this multiple of the sum of their radii.
/// Enemies steer away from each other, so the two would rarely touch.
const KNOCK_OUT_REACH: f32 = 2.4;
/// A stuck enemy respawns at its home after this many ticks.
const STUCK_RESPAWN_TICKS: u32 = ticks(1.0);

/// How an enemy has just moved.
#[derive(Clone, Copy)]
pub struct Move {
    /// Whether the enemy flew on into the end of its leash, instead of turning away in time.
    pub is_drawn: bool,
    /// Whether the enemy ignored the ground and the solids ahead of it.
    pub is_headlong: bool,
    pub is_near_solids: bool,
}

/// Whether the enemy is chasing a target that is escaping beyond the end of the enemy's leash.
pub fn is_drawn(enemy: &Enemy, spawn: &SpawnPoint, target: &Target) -> bool {
    if spawn.kind.spec().has_neck() {
        return enemy.mode == EnemyMode::Lunging;
    } else if !enemy.mode.is_hostile() || !spawn.can_be_snapped() {
        return false;
    }
    let outward = target.position - spawn.home;
    // A flanking enemy is ahead of its target, so it reaches the end of its leash first.
    (enemy.station.is_some() || outward.length() > spawn.leash)
        && (target.velocity - spawn.home_velocity).dot(outward.normalize_or_zero()) > DRAW_SPEED
        && target.position.distance(enemy.position) < DRAW_RANGE
}

/// Applies the results of an enemy's last move: a stun at the end of its leash, a crash, the end of
/// a fall, or a respawn if the enemy is stuck.
pub fn resolve(
    step: &mut Step,
    index: usize,
    crowd: &Crowd,
    Move { is_drawn, is_headlong, is_near_solids }: Move,
) {
    let enemy = step.state.enemies[index];
    let spawn = &step.spawns[index];
    let space = step.space;
    let at = enemy.position;
    let spec = spawn.kind.spec();
    let is_running = step.state.outcome == Outcome::Running;
    let is_lured = || {
        let face = space.sweep(at, at + enemy.velocity * (3.0 * DT), spec.radius);
        face.is_some_and(|face| -enemy.velocity.with_z(0.0).dot(face.normal) > LURE_SPEED)
    };
    let is_squeezed = || {
        is_near_solids
            && !matches!(spec.body, Body::Fixed)
            && space.touches_solid(at, spec.clearance() / 2.0)
    };
    let is_cut_off = || {
        enemy.mode == EnemyMode::Returning
            && enemy.timer == 0
            && space.is_blocked(at, spawn.home, spec.radius)
    };
    if enemy.mode == EnemyMode::Snapped
        && is_running
        && let Some(anchor) = anchor_with(Weakness::Snap, spawn, space)
    {
        return haul(step, index, anchor);
    }
    match enemy.mode {
        // Nothing scores after the outcome, so a doomed enemy only disappears.
        EnemyMode::Falling | EnemyMode::Winding if enemy.timer == 0 && !is_running => {
            step.state.enemies[index].enter(EnemyMode::Away, 0)
        }
        EnemyMode::Away | EnemyMode::Due | EnemyMode::Winding => {}
        EnemyMode::Falling if enemy.timer == 0 => step.kill(index),
        EnemyMode::Snapped if is_running && enemy.is_recoiling() => knock_out(step, index, crowd),
        _ if is_headlong && is_running && !spec.is_massive && is_lured() => {
            step.award_for_enemy(Feat::Lure, index, at);
            step.kill(index);
        }
        _ if !spec.has_neck() && (is_squeezed() || is_cut_off()) => {
            step.state.enemies[index].enter(EnemyMode::Due, STUCK_RESPAWN_TICKS)
        }
        _ if is_drawn && hits_the_end(&enemy, spawn) => snap_pack(step, index),
        _ => {}
    }
}

/// The fixed end of an enemy's tether. All the enemies of a pack share one such point, unless each
/// is tied to a point of its own.
pub fn tether_origin(spawn: &SpawnPoint, spawns: &[SpawnPoint], space: Space) -> Vec3 {
    let anchor = spawn.anchor.map(|anchor| space.centre_of(anchor));
    spawn.tied_to.or(anchor).unwrap_or(spawns[spawn.pack].home)
}

/// The index of the solid that holds an enemy's leash, if that solid has this weakness.
pub fn anchor_with(weakness: Weakness, spawn: &SpawnPoint, space: Space) -> Option<usize> {
    spawn.anchor.filter(|&anchor| space.solids.all()[anchor].weakness == Some(weakness))
}

/// Pulls a stunned enemy towards the armoured solid that holds its leash, and destroys the enemy
/// when it arrives.
fn haul(step: &mut Step, index: usize, anchor: usize) {
    let enemy = &mut step.state.enemies[index];
    let SpawnPoint { home, leash, .. } = step.spawns[index];
    let end = home + (step.space.centre_of(anchor) - home).clamp_length_max(leash / 2.0);
    let inward = end - enemy.position;
    enemy.velocity = inward.normalize_or_zero() * HAUL_SPEED;
    enemy.position += enemy.velocity * DT;
    if inward.length() >= HAUL_END_DISTANCE + step.stage.solids.all()[anchor].half_width() {
        return;
    }
    if step.is_open_to(anchor, Weakness::Snap) {
        step.smash_into(index, anchor);
    } else {
        step.kill(index);
    }
}

/// Destroys the enemies that a snapped enemy hits as its leash throws it back.
fn knock_out(step: &mut Step, index: usize, crowd: &Crowd) {
    let at = step.state.enemies[index].position;
    let radius = step.spawns[index].kind.spec().radius;
    for other in crowd.along(at, at, 2.0 * KNOCK_OUT_REACH * radius) {
        let enemy = &step.state.enemies[other];
        let spec = step.spawns[other].kind.spec();
        if enemy.mode.is_present()
            && !enemy.mode.is_helpless()
            && !spec.is_massive
            && enemy.position.distance(at) < KNOCK_OUT_REACH * (radius + spec.radius)
        {
            step.kill(other);
        }
    }
}

fn hits_the_end(enemy: &Enemy, spawn: &SpawnPoint) -> bool {
    let outward = enemy.position - spawn.home;
    let speed = (enemy.velocity - spawn.home_velocity).dot(outward.normalize_or_zero());
    let slack = if spawn.rides.is_some() { super::riding::SLACK } else { 0.0 };
    speed > SNAP_SPEED_FRACTION * spawn.top_speed
        && outward.length() + 2.0 * speed * DT + slack > spawn.leash
}

/// Snaps the enemy at `first`, and the others of its pack that flank the ship or are near the ends
/// of their leashes.
fn snap_pack(step: &mut Step, first: usize) {
    let pack = step.spawns[first].pack;
    let dragged = anchor_with(Weakness::Drag, &step.spawns[first], step.space);
    let members = step.spawns.iter().enumerate().skip(pack);
    for (index, spawn) in members.take_while(|(_, spawn)| spawn.pack == pack) {
        let enemy = &step.state.enemies[index];
        let homeward = spawn.home - enemy.position;
        let is_stretched = enemy.station.is_some() || homeward.length() > spawn.leash - PACK_SLACK;
        if enemy.mode.is_hostile() && is_stretched {
            snap(step, index);
        }
    }
    if let Some(anchor) = dragged.filter(|&anchor| step.is_open_to(anchor, Weakness::Drag)) {
        start_drag(step, anchor);
    }
}

/// Stuns an enemy, and throws it towards its home.
pub fn snap(step: &mut Step, index: usize) {
    let spawn = &step.spawns[index];
    let enemy = &mut step.state.enemies[index];
    let at = enemy.position;
    let drags = anchor_with(Weakness::Drag, spawn, step.space).is_some();
    let recoil = if drags { 0.0 } else { flank::sprint_speed(spawn) };
    enemy.enter(EnemyMode::Snapped, Enemy::SNAP_TICKS);
    enemy.velocity = spawn.home_velocity + (spawn.home - at).normalize_or_zero() * recoil;
    step.events.push(Event::EnemySnapped { at, kind: spawn.kind });
    step.award_leash_move(Feat::Snap, index);
}

/// Starts to drag the vehicle of `anchor` sideways, unless the vehicle is already being dragged.
fn start_drag(step: &mut Step, anchor: usize) {
    let solid = &step.stage.solids.all()[anchor];
    let Some(vehicle) = solid.rides else { return };
    let tick = step.state.tick;
    let drag = &mut step.state.vehicle_states[vehicle].drag;
    if drag.is_none_or(|drag| drag.age(tick) >= Drag::TICKS) {
        *drag = Some(Drag { start_tick: tick, anchor, is_to_left: solid.side() > 0.0 });
    }
}
