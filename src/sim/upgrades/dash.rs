//! The upgrades of the Dash.

use super::{area, count_to, guns, repair};
use crate::content::Upgrade;
use crate::sim::geometry::Tether;
use crate::sim::math::nearest_on_line;
use crate::sim::state::CuttingWake;
use crate::sim::step::Step;
use crate::sim::{Dash, ai, ticks};

/// Each level of the Capacitor upgrade adds a quarter of a Dash charge once in this many ticks.
const CAPACITOR_TICKS: u32 = ticks(2.0);
/// The radius of a sonic boom at each level, in metres.
const BOOM_RADII: [f32; 3] = [0.0, 80.0, 140.0];
/// The Dashes that pay for one repair, at each level of the Flywheel upgrade.
const FLYWHEEL_DASHES: [u8; 3] = [0, 12, 8];
const MISSILES_PER_SALVO_LEVEL: u8 = 3;
/// A wake stays for this many ticks after its Dash.
const WAKE_TICKS: u32 = ticks(2.5);
/// A wake destroys drones and cuts tethers within this many metres.
const WAKE_REACH: f32 = 14.0;
/// Only the drones within this many metres of a wake's end are tested against the wake.
const WAKE_RANGE: f32 = 260.0;

pub fn begin(step: &mut Step) {
    let ship = &mut step.state.player.ship;
    let at = ship.position;
    if ship.upgrades.has(Upgrade::LongDash) {
        ship.dash.ticks_left = Dash::TICKS * 3 / 2;
    }
    if ship.upgrades.has(Upgrade::Wake) {
        ship.upgrades.effects.wake = Some(CuttingWake { from: at, to: at, ticks_left: WAKE_TICKS });
    }
    let upgrades = ship.upgrades;
    let price = FLYWHEEL_DASHES[usize::from(upgrades.level(Upgrade::Flywheel))];
    if count_to(&mut ship.upgrades.effects.dashes, price) {
        repair(step, Upgrade::Flywheel);
    }
    if upgrades.has(Upgrade::SonicBoom) {
        area::stun(step, at, BOOM_RADII[usize::from(upgrades.level(Upgrade::SonicBoom))]);
    }
    guns::launch_missiles(step, at, MISSILES_PER_SALVO_LEVEL * upgrades.level(Upgrade::Salvo));
}

pub fn tick(step: &mut Step) {
    let ship = &mut step.state.player.ship;
    if step.state.tick.is_multiple_of(CAPACITOR_TICKS) {
        ship.dash.refill(ship.upgrades.level(Upgrade::Capacitor));
    }
    let Some(mut wake) = ship.upgrades.effects.wake.take().filter(|it| it.ticks_left > 0) else {
        return;
    };
    if ship.dash.is_on() && wake.ticks_left == WAKE_TICKS {
        wake.to = ship.position;
    } else {
        wake.ticks_left -= 1;
    }
    ship.upgrades.effects.wake = Some(wake);
    area::each_drone(step, wake.to, WAKE_RANGE, |step, index| cut_with_wake(step, index, wake));
}

fn cut_with_wake(step: &mut Step, index: usize, CuttingWake { from, to, .. }: CuttingWake) {
    /// Two lines are compared by going back and forth between their nearest points this many times.
    const ROUNDS: u32 = 4;
    let enemy = &step.state.enemies[index];
    let spawn = &step.spawns[index];
    let end = enemy.position;
    if nearest_on_line(from, to, end).distance(end) < WAKE_REACH {
        return step.kill(index);
    }
    let is_chasing = enemy.mode.is_hostile() && spawn.can_flank();
    let is_tied = spawn.tied_to.is_some() && enemy.holds_tether_taut();
    if step.stage.rules.plain_leashes || !(is_chasing || is_tied) {
        return;
    }
    let tether = Tether { origin: ai::tether_origin(spawn, step.spawns, step.space), end };
    let start = tether.nearest_point(from.midpoint(to));
    let at = (0..ROUNDS).fold(start, |at, _| tether.nearest_point(nearest_on_line(from, to, at)));
    if nearest_on_line(from, to, at).distance(at) < WAKE_REACH {
        ai::cut_tether(step, index, at);
    }
}
