//! The upgrades that shoot by themselves.

use super::area;
use crate::content::{Upgrade, WeaponKind};
use crate::sim::state::shots::{Shot, ShotKind};
use crate::sim::step::Step;
use crate::sim::{Event, Goal, axes, ticks};
use glam::Vec3;

/// A missile is fired only at a target within this many metres.
const MISSILE_RANGE: f32 = 300.0;
/// The angle between the missiles of one salvo, in radians.
const MISSILE_FAN: f32 = 0.06;
/// Each level of the Flak upgrade adds this many metres to the radius of a drone's explosion.
const FLAK_RADIUS: f32 = 24.0;
const FLAK_DAMAGE: u8 = 2;
/// The point defence destroys an enemy's shot that comes within this many metres.
const DEFENCE_RANGE: f32 = 35.0;
/// The pause after the point defence has fired, at its first level.
const DEFENCE_TICKS: u32 = ticks(6.0);

pub fn tick(step: &mut Step) {
    let ship = &mut step.state.player.ship;
    let level = ship.upgrades.level(Upgrade::PointDefence);
    let pause = &mut ship.upgrades.effects.defence_ticks;
    *pause = pause.saturating_sub(level.into());
    if level == 0 || *pause > 0 {
        return;
    }
    let is_near =
        |shot: &Shot| shot.is_hostile() && shot.position.distance(ship.position) < DEFENCE_RANGE;
    if let Some(index) = step.state.shots.0.iter().position(is_near) {
        ship.upgrades.effects.defence_ticks = DEFENCE_TICKS;
        let at = step.state.shots.0.remove(index).position;
        step.events.push(Event::ShotDeflected { at });
    }
}

/// Fires homing missiles from `from` at the nearest enemy that shots can hurt, or else at the solid
/// that is the player's goal. Fires nothing if there is no such target.
pub fn launch_missiles(step: &mut Step, from: Vec3, count: u8) {
    if count == 0 {
        return;
    }
    let enemies = step.state.enemies.iter().zip(step.spawns).enumerate();
    let nearest = enemies
        .filter(|(_, (enemy, spawn))| enemy.mode.is_present() && !enemy.is_shielded(spawn.kind))
        .map(|(index, (enemy, spawn))| (Some(index), enemy.aim_point(spawn.kind, from)))
        .min_by(|a, b| a.1.distance_squared(from).total_cmp(&b.1.distance_squared(from)));
    let solid = match step.state.player.goal {
        Some(Goal::Solid(solid)) => Some((None, step.space.centre_of(solid))),
        _ => None,
    };
    let mut targets = nearest.into_iter().chain(solid);
    let Some((quarry, at)) = targets.find(|(_, at)| at.distance(from) < MISSILE_RANGE) else {
        return;
    };
    let weapon = WeaponKind::Homing;
    let missile = weapon.at_power(1);
    let velocity = (at - from).normalize_or(Vec3::Z) * missile.speed;
    for number in 0..count {
        let turn = axes::heading((f32::from(number) - f32::from(count - 1) / 2.0) * MISSILE_FAN);
        step.state.shots.add(Shot {
            kind: ShotKind::Player { weapon, power: 1 },
            position: from,
            velocity: turn.rotate(velocity.truncate()).extend(velocity.z),
            range_left: missile.range,
            quarry,
        });
    }
    step.events.push_minor(Event::ShipFired { weapon });
}

/// Damages the drones near an enemy that has just been destroyed.
pub fn scatter_flak(step: &mut Step, at: Vec3) {
    let level = step.state.player.ship.upgrades.level(Upgrade::Flak);
    if level == 0 {
        return;
    }
    area::each_drone(step, at, FLAK_RADIUS * f32::from(level), |step, index| {
        let enemy = &mut step.state.enemies[index];
        enemy.health = enemy.health.saturating_sub(FLAK_DAMAGE);
        enemy.flinch();
        if enemy.health == 0 {
            step.kill(index);
        }
    });
}
