//! Chooses the upgrades to offer, and applies the player's choice.

use crate::content::enemies::Body;
use crate::content::{Need, Upgrade, UpgradeSpec};
use crate::sim::stage::SpawnPoint;
use crate::sim::step::Step;
use crate::sim::{EnemyMode, Ship, math};

/// The id of the random-number stream that picks the upgrades to offer. The id differs from the
/// enemies' stream ids.
const OFFER_STREAM: u64 = 1 << 63;

/// Takes the offered upgrade with the index `choice`, if there is such an upgrade.
pub fn take(ship: &mut Ship, choice: Option<u8>) {
    let chosen = choice.and_then(|index| *ship.upgrades.offer.get(usize::from(index))?);
    let Some(upgrade) = chosen.filter(|&upgrade| ship.upgrades.can_raise(upgrade)) else { return };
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

/// Offers random upgrades. If possible, the first is of the ship's main family, so that a player can
/// always strengthen that family.
pub fn make(step: &mut Step) {
    let state = &*step.state;
    let sector = step.stage.sector.as_ref();
    // In an Expedition the order depends only on the seed and the sector, so that players who share
    // a seed get the same luck.
    let moment = sector.map_or(state.tick.into(), |sector| sector.before.len() as u64);
    let random = math::generator(sector.map_or(state.seed, |it| it.seed), OFFER_STREAM | moment);
    let mut shuffled = Upgrade::ALL.map(|upgrade| (random.rand(), upgrade));
    shuffled.sort_unstable();
    let held = state.player.ship.upgrades;
    let useful = shuffled.into_iter().map(|(_, upgrade)| upgrade).filter(|&upgrade| {
        sector.is_none_or(|sector| sector.pool.contains(upgrade))
            && held.can_raise(upgrade)
            && is_met(upgrade.spec().need, step)
    });
    let family = held.main_family();
    // An upgrade with no highest level is never preferred. Otherwise a player could be offered a
    // repair at every choice.
    let builds_on = |spec: &UpgradeSpec| Some(spec.family) == family && spec.most.is_some();
    let first = useful.clone().find(|upgrade| builds_on(upgrade.spec()));
    let others = useful.filter(|&upgrade| Some(upgrade) != first);
    let mut offer = first.into_iter().chain(others).take(sector.map_or(3, |it| it.choices));
    step.state.player.ship.upgrades.offer = std::array::from_fn(|_| offer.next());
}

fn is_met(need: Need, step: &Step) -> bool {
    let (state, stage) = (&*step.state, step.stage);
    let has_enemy = |is_wanted: fn(&SpawnPoint) -> bool| {
        let mut enemies = state.enemies.iter().zip(&stage.spawns);
        enemies.any(|(enemy, spawn)| enemy.mode != EnemyMode::Away && is_wanted(spawn))
    };
    // While another sector follows, assume that the run will still meet leashes, shields and rings.
    let has_more = stage.leads_on();
    match need {
        Need::Nothing => true,
        Need::Damage => state.player.ship.hull < state.player.ship.full_hull(),
        Need::Leashes => {
            !stage.rules.plain_leashes && (has_more || has_enemy(SpawnPoint::can_flank))
        }
        Need::Shields => has_more || has_enemy(|it| matches!(it.kind.spec().body, Body::Shielded)),
        Need::Rings => has_more || !stage.rings.is_empty(),
        Need::GreenRings => has_more || !stage.side_rings.is_empty(),
    }
}
