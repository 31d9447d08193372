//! The upgrades of the leash moves.

use super::{area, count_to, guns, repair};
use crate::content::Upgrade;
use crate::sim::step::Step;
use crate::sim::{Enemy, EnemyMode, Event, ai, ticks};
use glam::Vec3;

/// With the Whiplash upgrade, a Snap jumps to every leashed drone within this many metres.
const WHIPLASH_RADIUS: f32 = 330.0;
/// The radius of a snapped drone's explosion at each level of the Backlash upgrade, in metres.
const BACKLASH_RADII: [f32; 3] = [0.0, 45.0, 110.0];
/// How long a snapped drone fights for the player, for each level of the Turncoat upgrade.
const ALLY_TICKS: u32 = ticks(15.0);
const ALLY_RELOAD_TICKS: u32 = ticks(0.8);
/// The shield that a leash move gives, for each level of the Afterglow upgrade.
const AFTERGLOW_TICKS: u32 = ticks(1.5);
/// The leash moves that pay for one repair, at each level of the Salvage upgrade.
const SALVAGE_MOVES: [u8; 3] = [0, 80, 50];
const LIVE_WIRE_RADIUS: f32 = 130.0;
/// The air brake works when the ship slows from above the first speed to below the second, in m/s.
const BRAKE_SPEEDS: [f32; 2] = [60.0, 36.0];
const BRAKE_RADIUS: f32 = 120.0;

pub fn tick(step: &mut Step) {
    brake(step);
    react_to_snaps(step);
    let ship = &mut step.state.player.ship;
    let ally_ticks = &mut ship.upgrades.effects.ally_ticks;
    *ally_ticks = ally_ticks.saturating_sub(1);
    if ally_ticks.is_multiple_of(ALLY_RELOAD_TICKS)
        && let Some(at) = ship.ally()
    {
        guns::launch_missiles(step, at, 1);
    }
}

/// Rewards one leash move.
pub fn reward_move(step: &mut Step) {
    let ship = &mut step.state.player.ship;
    let upgrades = &mut ship.upgrades;
    ship.shield = ship.shield.max(AFTERGLOW_TICKS * u32::from(upgrades.level(Upgrade::Afterglow)));
    let price = SALVAGE_MOVES[usize::from(upgrades.level(Upgrade::Salvage))];
    if count_to(&mut upgrades.effects.leash_moves, price) {
        repair(step, Upgrade::Salvage);
    }
}

/// Destroys the drones near the loose end of a tether that has just been cut.
pub fn electrify(step: &mut Step, end: Vec3) {
    if step.state.player.ship.upgrades.has(Upgrade::LiveWire) {
        area::destroy(step, end, LIVE_WIRE_RADIUS);
    }
}

fn is_just_snapped(step: &Step, index: usize) -> bool {
    let enemy = &step.state.enemies[index];
    enemy.mode == EnemyMode::Snapped
        && enemy.timer == Enemy::SNAP_TICKS
        && area::is_drone(step, index)
}

fn react_to_snaps(step: &mut Step) {
    let has_snap = step.events.as_slice().iter().any(|it| matches!(it, Event::EnemySnapped { .. }));
    let enemies = 0..if has_snap { step.spawns.len() } else { 0 };
    let Some(first) = enemies.clone().find(|&index| is_just_snapped(step, index)) else { return };
    let upgrades = step.state.player.ship.upgrades;
    let at = step.state.enemies[first].position;
    if upgrades.has(Upgrade::Whiplash) {
        step.events.push(Event::Pulsed { at, radius: WHIPLASH_RADIUS });
        area::each_drone(step, at, WHIPLASH_RADIUS, |step, index| {
            if step.spawns[index].kind.spec().can_snap()
                && !step.state.enemies[index].mode.is_helpless()
            {
                ai::snap(step, index);
            }
        });
    }
    if upgrades.has(Upgrade::Turncoat) {
        step.remove(first);
        let effects = &mut step.state.player.ship.upgrades.effects;
        effects.ally_ticks = ALLY_TICKS * u32::from(upgrades.level(Upgrade::Turncoat));
    }
    let radius = BACKLASH_RADII[usize::from(upgrades.level(Upgrade::Backlash))];
    for index in enemies.filter(|_| radius > 0.0) {
        if is_just_snapped(step, index) {
            area::destroy(step, step.state.enemies[index].position, radius);
        }
    }
}

/// Snaps the drones that chase the ship, at the moment when the ship has braked hard.
fn brake(step: &mut Step) {
    let ship = &mut step.state.player.ship;
    if !ship.upgrades.has(Upgrade::AirBrake) {
        return;
    }
    let [fast, slow] = BRAKE_SPEEDS;
    let speed = ship.velocity.truncate().length();
    let is_ready = &mut ship.upgrades.effects.is_brake_ready;
    *is_ready |= speed > fast;
    if speed < slow && std::mem::take(is_ready) {
        let at = ship.position;
        area::each_drone(step, at, BRAKE_RADIUS, |step, index| {
            if step.state.enemies[index].mode.is_hostile() && step.spawns[index].can_flank() {
                ai::snap(step, index);
            }
        });
    }
}
