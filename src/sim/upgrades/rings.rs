//! The upgrades that rings set off.

use super::{area, count_to, guns, repair};
use crate::content::{Feat, Upgrade};
use crate::sim::Event;
use crate::sim::step::Step;
use glam::Vec3;

/// The rings that charge a ring shield, at each level of that upgrade.
const SHIELD_RINGS: [u8; 3] = [0, 220, 150];
/// The green rings that pay for one repair.
const HARVEST_RINGS: u8 = 90;
/// The Ring shot upgrade fires one missile for this many rings.
const MISSILE_RINGS: u8 = 3;
const PULSE_RADIUS: f32 = 70.0;

/// Rewards one ring.
pub fn take(step: &mut Step, at: Vec3, is_green: bool) {
    let ship = &mut step.state.player.ship;
    let held = ship.upgrades;
    let effects = &mut ship.upgrades.effects;
    ship.dash.refill(held.level(Upgrade::Dynamo));
    let price = SHIELD_RINGS[usize::from(held.level(Upgrade::RingShield))];
    if !effects.has_ring_shield && count_to(&mut effects.rings, price) {
        effects.has_ring_shield = true;
        step.events.push(Event::UpgradeHelped(Upgrade::RingShield));
    }
    let fires = held.has(Upgrade::RingShot) && count_to(&mut effects.missile_rings, MISSILE_RINGS);
    if is_green && held.has(Upgrade::Harvest) && count_to(&mut effects.green_rings, HARVEST_RINGS) {
        repair(step, Upgrade::Harvest);
    }
    guns::launch_missiles(step, at, fires.into());
}

pub fn reward_feat(step: &mut Step, feat: Feat) {
    let ship = &step.state.player.ship;
    if feat == Feat::Bullseye && ship.upgrades.has(Upgrade::Pulse) {
        area::destroy(step, ship.position, PULSE_RADIUS);
    }
}
