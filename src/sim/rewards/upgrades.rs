//! Offers upgrades between waves, applies the player's choice, and runs the upgrades that act
//! automatically.

use crate::content::Upgrade;
use crate::sim::step::Step;
use crate::sim::{Event, math, ticks};

/// Each level of the Capacitor upgrade adds a quarter of a Dash charge once in this many ticks.
const CAPACITOR_TICKS: u32 = ticks(2.0);
/// Each level of the Shockwave upgrade adds this many metres to the shockwave's radius.
const SHOCKWAVE_RADIUS: f32 = 60.0;
/// The Mechanic upgrade repairs one hit of damage once in this many waves.
const MECHANIC_WAVES: u32 = 2;
/// The id of the random-number stream that picks the upgrades to offer. The id differs from the
/// enemies' stream ids.
const OFFER_STREAM: u64 = 1 << 63;

/// Runs the upgrades for one tick. `choice` is the index of the offered upgrade that the player
/// takes.
pub fn resolve(step: &mut Step, choice: Option<u8>) {
    let Some(every) = step.stage.upgrade_every else { return };
    let ship = &mut step.state.player.ship;
    let chosen = choice.and_then(|index| *ship.upgrades.offer.get(usize::from(index))?);
    if let Some(upgrade) = chosen.filter(|&upgrade| ship.upgrades.can_raise(upgrade)) {
        ship.upgrades.offer = [None; 3];
        ship.upgrades.set_level(upgrade, ship.upgrades.level(upgrade).saturating_add(1));
        match upgrade {
            Upgrade::Plating => ship.repair(1),
            Upgrade::Overhaul => {
                ship.repair(u8::MAX);
                ship.dash.refill(u8::MAX);
            }
            _ => {}
        }
    }
    if step.state.tick.is_multiple_of(CAPACITOR_TICKS) {
        ship.dash.refill(ship.upgrades.level(Upgrade::Capacitor));
    }

    let has = |is_wanted: fn(&Event) -> bool| step.events.as_slice().iter().any(is_wanted);
    let is_new_wave = has(|event| matches!(event, Event::WaveBegan { .. }));
    if has(|event| matches!(event, Event::ShipHit { .. })) {
        shockwave(step);
    }
    let wave = step.state.wave;
    let ship = &mut step.state.player.ship;
    if is_new_wave && wave.is_multiple_of(MECHANIC_WAVES) {
        ship.repair(ship.upgrades.level(Upgrade::Mechanic));
    }
    if is_new_wave && wave.saturating_sub(1).is_multiple_of(every) {
        offer(step);
    }
}

fn offer(step: &mut Step) {
    let random = math::generator(step.state.seed, OFFER_STREAM | u64::from(step.state.tick));
    let mut shuffled = Upgrade::ALL.map(|upgrade| (random.rand(), upgrade));
    shuffled.sort_unstable();
    let upgrades = step.state.player.ship.upgrades;
    let mut available = shuffled
        .into_iter()
        .map(|(_, upgrade)| upgrade)
        .filter(|&upgrade| upgrades.can_raise(upgrade));
    step.state.player.ship.upgrades.offer = std::array::from_fn(|_| available.next());
}

fn shockwave(step: &mut Step) {
    let ship = step.state.player.ship;
    let radius = SHOCKWAVE_RADIUS * f32::from(ship.upgrades.level(Upgrade::Shockwave));
    if radius == 0.0 {
        return;
    }
    step.events.push(Event::Blast { at: ship.position, radius });
    for (index, spawn) in step.stage.spawns.iter().enumerate() {
        let enemy = &step.state.enemies[index];
        let is_near = enemy.mode.is_present() && enemy.position.distance(ship.position) < radius;
        if is_near && !spawn.kind.spec().is_massive {
            step.kill(index);
        }
    }
}
