//! The leash as a weapon: Snap, Lure and the fall after a Cut. It also reels in an enemy that is stuck.

use super::target::Target;
use crate::content::Feat;
use crate::content::enemies::Body;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::SpawnPoint;
use crate::sim::step::Step;
use crate::sim::{DT, Enemy, EnemyMode, Event, Outcome, ticks};

/// A ship this near, in metres, and leaving this fast, in m/s, makes a chaser forget its leash.
pub const DRAW_RANGE: f32 = 170.0;
const DRAW_SPEED: f32 = 35.0;
/// The share of its top speed at which it must reach the end to be snapped.
const SNAP_PACE: f32 = 0.5;
/// Those of its pack that are within this many metres of their own ends are snapped with it.
const PACK_SLACK: f32 = 45.0;
/// Flying into a face this fast, in m/s, destroys it.
const LURE_SPEED: f32 = 22.0;
/// An armoured anchor hauls a snapped guard into itself at this many m/s, and it breaks up this near.
const HAUL: (f32, f32) = (170.0, 24.0);
/// One that is reeled in comes back at its home after this long.
const REEL_TICKS: u32 = ticks(1.0);

/// Whether it is running after a ship that has gone past the end of its leash.
pub fn is_drawn(enemy: &Enemy, spawn: &SpawnPoint, target: &Target) -> bool {
    if !enemy.mode.is_hostile() || !spawn.can_be_snapped() {
        return false;
    }
    let outward = target.position - spawn.home;
    outward.length() > spawn.leash
        && target.velocity.dot(outward.normalize_or_zero()) > DRAW_SPEED
        && target.position.distance(enemy.position) < DRAW_RANGE
}

/// Sees to whatever an enemy's last move has brought on it.
pub fn resolve(step: &mut Step, index: usize, is_drawn: bool, is_near_solids: bool) {
    let (enemy, spawn, space) = (step.state.enemies[index], &step.spawns[index], step.space);
    let winch = spawn.anchor.filter(|&anchor| step.stage.solids.all()[anchor].is_armoured);
    let (at, spec) = (enemy.position, spawn.kind.spec());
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
    if let Some(winch) = winch.filter(|_| enemy.mode == EnemyMode::Snapped && is_running) {
        return haul(step, index, winch);
    }
    match enemy.mode {
        EnemyMode::Away | EnemyMode::Due => {}
        EnemyMode::Falling if enemy.timer == 0 && is_running => step.kill(index),
        EnemyMode::Lunging if is_running && !spec.is_massive && is_lured() => {
            step.award_for_enemy(Feat::Lure, index, at);
            step.kill(index);
        }
        _ if is_squeezed() || is_cut_off() => {
            step.state.enemies[index].enter(EnemyMode::Due, REEL_TICKS)
        }
        _ if is_drawn && hits_the_end(&enemy, spawn) => snap_pack(step, spawn.pack),
        _ => {}
    }
}

fn haul(step: &mut Step, index: usize, winch: usize) {
    let (enemy, solid) = (&mut step.state.enemies[index], &step.stage.solids.all()[winch]);
    let homeward = step.spawns[index].home - enemy.position;
    enemy.velocity = homeward.normalize_or_zero() * HAUL.0;
    enemy.position += enemy.velocity * DT;
    if homeward.length() < HAUL.1 {
        match solid.role {
            SolidRole::Target(objective) if objective > step.state.objective_index => {
                step.kill(index)
            }
            _ => step.smash_into_anchor(index, winch),
        }
    }
}

fn hits_the_end(enemy: &Enemy, spawn: &SpawnPoint) -> bool {
    let outward = enemy.position - spawn.home;
    let speed = enemy.velocity.dot(outward.normalize_or_zero());
    speed > SNAP_PACE * spawn.top_speed && outward.length() + 2.0 * speed * DT > spawn.leash
}

fn snap_pack(step: &mut Step, pack: usize) {
    let members = step.spawns.iter().enumerate().skip(pack);
    for (index, spawn) in members.take_while(|(_, spawn)| spawn.pack == pack) {
        let enemy = &mut step.state.enemies[index];
        let (at, homeward) = (enemy.position, spawn.home - enemy.position);
        if enemy.mode.is_hostile() && homeward.length() > spawn.leash - PACK_SLACK {
            enemy.enter(EnemyMode::Snapped, Enemy::SNAP_TICKS);
            enemy.velocity = homeward.normalize_or_zero() * spawn.top_speed;
            step.events.push(Event::EnemySnapped { at, kind: spawn.kind });
            // A flock pays as one.
            step.award_for_enemy(
                Feat::Snap,
                if spawn.kind.spec().flocks { pack } else { index },
                at,
            );
        }
    }
}
