//! The upgrades: how they are offered, and the effects that react to a tick's events.
//!
//! An upgrade that only changes a number of another rule, such as the time between volleys, is read
//! by that rule.

mod area;
mod dash;
mod guns;
mod leash;
mod offers;
mod rings;

use crate::content::Upgrade;
use crate::sim::step::Step;
use crate::sim::{Event, ticks};

/// Each level of the Shockwave upgrade adds this many metres to the shockwave's radius.
const SHOCKWAVE_RADIUS: f32 = 60.0;
const WHIRLWIND_RADIUS: f32 = 90.0;
/// The Mechanic upgrade repairs one hit once in this many waves, and once in each world of an
/// Expedition.
const MECHANIC_WAVES: u32 = 2;
/// An upgrade is offered this many ticks after the start of a sector, when the picture is back.
const OFFER_TICKS: u32 = ticks(0.5);

/// Runs the upgrades for one tick. `choice` is the index of the offered upgrade that the player
/// takes.
pub fn resolve(step: &mut Step, choice: Option<u8>) {
    if !step.stage.offers_upgrades() {
        return;
    }
    offers::take(&mut step.state.player.ship, choice);
    begin_sector(step);
    dash::tick(step);
    guns::tick(step);
    leash::tick(step);
    // An effect can add events, which set off more effects. The buffer's capacity ends such a chain.
    let mut next = 0;
    while let Some(&event) = step.events.as_slice().get(next) {
        react_to(step, event);
        next += 1;
    }
}

fn react_to(step: &mut Step, event: Event) {
    let ship = &step.state.player.ship;
    let at = ship.position;
    match event {
        Event::Dashed => dash::begin(step),
        Event::RingTaken { at, is_green, .. } => rings::take(step, at, is_green),
        Event::FeatDone { feat, .. } if feat.is_leash_move() => leash::reward_move(step),
        Event::FeatDone { feat, .. } => rings::reward_feat(step, feat),
        Event::TetherCut { end, .. } => leash::electrify(step, end),
        Event::EnemyDestroyed { at, .. } => guns::scatter_flak(step, at),
        Event::ShipHit { .. } if ship.upgrades.has(Upgrade::Shockwave) => {
            let radius = SHOCKWAVE_RADIUS * f32::from(ship.upgrades.level(Upgrade::Shockwave));
            area::destroy(step, at, radius);
        }
        Event::UTurnBegan if ship.upgrades.has(Upgrade::Whirlwind) => {
            area::destroy(step, at, WHIRLWIND_RADIUS)
        }
        Event::WaveBegan { number } => {
            if number.is_multiple_of(MECHANIC_WAVES) {
                run_mechanic(step);
            }
            let is_due = |every| number.saturating_sub(1).is_multiple_of(every);
            if step.stage.upgrade_every.is_some_and(is_due) {
                offers::make(step);
            }
        }
        _ => {}
    }
}

fn begin_sector(step: &mut Step) {
    let Some(sector) = &step.stage.sector else { return };
    let age = step.state.tick.saturating_sub(step.state.clock_start_tick);
    if age == OFFER_TICKS && sector.kind.is_guardian() {
        run_mechanic(step);
    }
    if age >= OFFER_TICKS && std::mem::take(&mut step.state.player.ship.upgrades.is_earned) {
        offers::make(step);
    }
}

fn run_mechanic(step: &mut Step) {
    if step.state.player.ship.upgrades.has(Upgrade::Mechanic) {
        repair(step, Upgrade::Mechanic);
    }
}

/// Restores one point of hull, if the ship is damaged.
fn repair(step: &mut Step, by: Upgrade) {
    let ship = &mut step.state.player.ship;
    if ship.hull < ship.full_hull() {
        ship.repair(1);
        step.events.push(Event::UpgradeHelped(by));
    }
}

/// Adds one to a counter. When the counter reaches `target`, resets it and returns true.
/// A target of 0 stands for an upgrade that the ship lacks, and counts nothing.
fn count_to(counter: &mut u8, target: u8) -> bool {
    let Some(last) = target.checked_sub(1) else { return false };
    let is_reached = *counter >= last;
    *counter = if is_reached { 0 } else { *counter + 1 };
    is_reached
}
