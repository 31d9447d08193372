//! The ways to beat an enemy without shooting it: stunning it at the end of its leash (a Snap),
//! making it crash (a Lure), and destroying the solid that holds its leash (a Cut). This module
//! also respawns an enemy that is stuck.

use super::target::Target;
use crate::content::Feat;
use crate::content::enemies::Body;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::SpawnPoint;
use crate::sim::step::Step;
use crate::sim::{DT, Enemy, EnemyMode, Event, Outcome, ticks};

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
/// of its home.
const HAUL_END_DISTANCE: f32 = 24.0;
/// A stuck enemy respawns at its home after this many ticks.
const STUCK_RESPAWN_TICKS: u32 = ticks(1.0);

/// Whether the enemy is chasing a target that is escaping beyond the end of the enemy's leash.
pub fn is_drawn(enemy: &Enemy, spawn: &SpawnPoint, target: &Target) -> bool {
    if !enemy.mode.is_hostile() || !spawn.can_be_snapped() {
        return false;
    }
    let outward = target.position - spawn.home;
    outward.length() > spawn.leash
        && target.velocity.dot(outward.normalize_or_zero()) > DRAW_SPEED
        && target.position.distance(enemy.position) < DRAW_RANGE
}

/// Applies the results of an enemy's last move: a stun at the end of its leash, a crash, the end of
/// a fall, or a respawn if the enemy is stuck.
pub fn resolve(step: &mut Step, index: usize, is_drawn: bool, is_near_solids: bool) {
    let enemy = step.state.enemies[index];
    let spawn = &step.spawns[index];
    let space = step.space;
    let armoured_anchor =
        spawn.anchor.filter(|&anchor| step.stage.solids.all()[anchor].is_armoured);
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
    if let Some(armoured_anchor) =
        armoured_anchor.filter(|_| enemy.mode == EnemyMode::Snapped && is_running)
    {
        return haul(step, index, armoured_anchor);
    }
    match enemy.mode {
        EnemyMode::Away | EnemyMode::Due => {}
        EnemyMode::Falling if enemy.timer == 0 && is_running => step.kill(index),
        EnemyMode::Lunging if is_running && !spec.is_massive && is_lured() => {
            step.award_for_enemy(Feat::Lure, index, at);
            step.kill(index);
        }
        _ if is_squeezed() || is_cut_off() => {
            step.state.enemies[index].enter(EnemyMode::Due, STUCK_RESPAWN_TICKS)
        }
        _ if is_drawn && hits_the_end(&enemy, spawn) => snap_pack(step, spawn.pack),
        _ => {}
    }
}

/// Pulls a stunned enemy towards the armoured solid that holds its leash, and destroys the enemy
/// when it arrives.
fn haul(step: &mut Step, index: usize, armoured_anchor: usize) {
    let enemy = &mut step.state.enemies[index];
    let solid = &step.stage.solids.all()[armoured_anchor];
    let homeward = step.spawns[index].home - enemy.position;
    enemy.velocity = homeward.normalize_or_zero() * HAUL_SPEED;
    enemy.position += enemy.velocity * DT;
    if homeward.length() < HAUL_END_DISTANCE {
        match solid.role {
            SolidRole::Target(objective) if objective > step.state.objective_index => {
                step.kill(index)
            }
            _ => step.smash_into_anchor(index, armoured_anchor),
        }
    }
}

fn hits_the_end(enemy: &Enemy, spawn: &SpawnPoint) -> bool {
    let outward = enemy.position - spawn.home;
    let speed = enemy.velocity.dot(outward.normalize_or_zero());
    speed > SNAP_SPEED_FRACTION * spawn.top_speed
        && outward.length() + 2.0 * speed * DT > spawn.leash
}

fn snap_pack(step: &mut Step, pack: usize) {
    let members = step.spawns.iter().enumerate().skip(pack);
    for (index, spawn) in members.take_while(|(_, spawn)| spawn.pack == pack) {
        let enemy = &mut step.state.enemies[index];
        let at = enemy.position;
        let homeward = spawn.home - at;
        if enemy.mode.is_hostile() && homeward.length() > spawn.leash - PACK_SLACK {
            enemy.enter(EnemyMode::Snapped, Enemy::SNAP_TICKS);
            enemy.velocity = homeward.normalize_or_zero() * spawn.top_speed;
            step.events.push(Event::EnemySnapped { at, kind: spawn.kind });
            // A whole flock pays the Snap reward (for stunning enemies at the end of their leash)
            // only once, so the reward is recorded on the flock's first enemy.
            step.award_for_enemy(
                Feat::Snap,
                if spawn.kind.spec().flocks { pack } else { index },
                at,
            );
        }
    }
}
