//! Collects rings and pickups.

use crate::content::{MAX_POWER, Upgrade};
use crate::sim::math::sweep;
use crate::sim::objectives::course;
use crate::sim::stage::RING_REACH;
use crate::sim::step::Step;
use crate::sim::{Event, PickupKind, Ship, ticks};
use glam::Vec3;

/// The radius of a ring as it is drawn, in metres.
pub const RING_RADIUS: f32 = 9.0;
/// A gate (a wide ring that cannot be skipped) counts as passed when the ship is within this many
/// metres of its centre.
pub const GATE_REACH: f32 = 32.0;
const MAGNET_REACH: f32 = 55.0;
/// Each level of the Magnet coil upgrade adds this many metres to the reach for rings.
const COIL_REACH: f32 = 8.0;
pub const PICKUP_REACH: f32 = 14.0;

const RING_POINTS: u32 = 100;
/// The player must take the next ring within this many ticks to continue a chain of rings.
/// Challenges and the sound of a ring use the chain.
pub const CHAIN_TICKS: u32 = ticks(4.0);

pub const SHIELD_TICKS: u32 = ticks(10.0);
pub const MAGNET_TICKS: u32 = ticks(15.0);
const REPAIRED_HULL: u8 = 2;

/// Collects the rings and pickups that the ship passed on its move from `from` to its current
/// position.
pub fn collect(step: &mut Step, from: Vec3) {
    let Step { state, stage, events, multiplier_step, .. } = step;
    let player = &mut state.player;
    player.chain_ticks = player.chain_ticks.saturating_sub(1);
    if player.chain_ticks == 0 {
        player.chain = 0;
    }
    let to = player.ship.position;
    let objective_rings = stage.objective(state.objective_index).rings.clone();
    let coils = f32::from(player.ship.upgrades.level(Upgrade::MagnetCoil));
    let reach = if player.ship.magnet > 0 { MAGNET_REACH } else { RING_REACH + COIL_REACH * coils };
    for index in 0..stage.rings.len() {
        if !state.is_ring_available(index, stage) {
            continue;
        }
        let at = state.ring(index, stage);
        // A magnet must not choose an exit for the player.
        let is_exit = stage.exit_at(index).is_some();
        let widest = if is_exit { GATE_REACH } else { reach.max(GATE_REACH) };
        if sweep(from, to, at, widest).is_none() {
            continue;
        }
        let is_reached = is_exit || stage.is_gate(index) || sweep(from, to, at, reach).is_some();
        if !is_reached || state.is_behind_gate(index, stage) {
            continue;
        }
        state.rings_taken[index] = true;
        if objective_rings.contains(&index) || course::enters_fork(state, stage, index) {
            state.player.last_ring = Some(index);
        }
        let player = &mut state.player;
        player.feats.ring_ahead = Some(index);
        player.feats.skim_rings = player.feats.skim_rings.saturating_sub(1);
        player.chain = player.chain.saturating_add(1);
        player.chain_ticks = CHAIN_TICKS;
        let points = player.points_for_flying(RING_POINTS * u32::from(stage.ring_worth(index)));
        player.multiplier.build(*multiplier_step);
        player.score.rings = player.score.rings.saturating_add(points);
        let is_green = stage.ring_worth(index) > 1;
        events.push(Event::RingTaken { at, chain: player.chain, points, is_green });
    }
    for (pickup, due) in stage.pickups.iter().zip(&mut state.pickups_due) {
        if due.is_some_and(|due| due <= state.tick)
            && sweep(from, to, pickup.position, PICKUP_REACH).is_some()
        {
            *due = pickup.respawn.map(|seconds| state.tick.saturating_add(ticks(seconds)));
            grant(&mut state.player.ship, pickup.kind);
            events.push(Event::PickupTaken { at: pickup.position, kind: pickup.kind });
        }
    }
}

fn grant(ship: &mut Ship, kind: PickupKind) {
    match kind {
        // A new weapon keeps the current power level, so that no pickup makes the ship weaker.
        PickupKind::Weapon(weapon) if weapon != ship.weapon => ship.weapon = weapon,
        PickupKind::Weapon(_) => ship.power = (ship.power + 1).min(MAX_POWER),
        PickupKind::Shield => ship.shield = SHIELD_TICKS,
        PickupKind::Repair => ship.repair(REPAIRED_HULL),
        PickupKind::Magnet => ship.magnet = MAGNET_TICKS,
    }
}
