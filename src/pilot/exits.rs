//! Chooses a gate at the fork that ends a sector of an Expedition.

use crate::content::expedition::SectorKind;
use crate::sim::Simulation;
use glam::Vec3;

/// The position of the gate to fly through, if the ship is at a fork. The pilot repairs a ship that
/// has lost two points of hull, avoids a boss when half of the hull is gone, and otherwise chooses a
/// sector that earns an upgrade.
pub fn choose(sim: &Simulation) -> Option<Vec3> {
    let ship = &sim.player().ship;
    let damage = ship.full_hull() - ship.hull;
    let preference = |kind: SectorKind| match kind {
        SectorKind::Repair if damage >= 2 => 2,
        SectorKind::Boss if 2 * damage >= ship.full_hull() => -1,
        _ => i32::from(kind.spec().earns_upgrade),
    };
    sim.exits().max_by_key(|&(kind, _)| preference(kind)).map(|(_, at)| at)
}
