//! Converts between the points that a thing's table stores and positions in the arena.

use super::thing::{Thing, ThingKind};
use crate::level::building::names::normalised;
use crate::level::building::vehicles;
use crate::level::doc::LevelDoc;
use crate::sim::Terrain;
use crate::sim::geometry::Placement;
use glam::Vec3;

/// What a thing's points are relative to.
#[derive(Clone, Copy)]
pub enum Footing {
    Arena,
    /// The heights are heights above the ground.
    Ground,
    /// The points are relative to a vehicle, which has this placement at the start.
    Vehicle(Thing, Placement),
}

impl Footing {
    pub fn to_arena(self, point: Vec3, terrain: &Terrain) -> Vec3 {
        match self {
            Self::Arena => point,
            Self::Ground => point + Vec3::Z * terrain.height(point.truncate()),
            Self::Vehicle(_, placement) => placement.to_outer(point),
        }
    }

    pub fn to_stored(self, point: Vec3, terrain: &Terrain) -> Vec3 {
        match self {
            Self::Arena => point,
            Self::Ground => point - Vec3::Z * terrain.height(point.truncate()),
            Self::Vehicle(_, placement) => placement.to_inner(point),
        }
    }
}

/// Finds the footing of each thing in one level.
pub struct Footings {
    /// Each vehicle's name and footing.
    vehicles: Vec<(String, Footing)>,
}

impl Footings {
    pub fn of(doc: &LevelDoc, terrain: &Terrain) -> Self {
        let vehicles = doc.vehicles.iter().enumerate().map(|(index, table)| {
            let unbuilt = table.route.iter().chain(&table.circuit).next().copied();
            let placement = match vehicles::alone(table, terrain) {
                Some(vehicle) => vehicle.carry(vehicle.head_start, Placement::at(Vec3::ZERO)),
                None => Placement::at(unbuilt.unwrap_or_default()),
            };
            let vehicle = Thing { kind: ThingKind::Vehicle, index };
            (normalised(&table.name), Footing::Vehicle(vehicle, placement))
        });
        Self { vehicles: vehicles.collect() }
    }

    pub fn on_vehicle(&self, name: &str) -> Option<Footing> {
        let name = normalised(name);
        self.vehicles.iter().find(|(own, _)| *own == name).map(|&(_, footing)| footing)
    }

    pub fn of_thing(&self, doc: &LevelDoc, Thing { kind, index }: Thing) -> Footing {
        let (above_ground, rides) = match kind {
            ThingKind::Peak | ThingKind::Valley => (true, &None),
            ThingKind::Solid => (doc.solids[index].above_ground, &doc.solids[index].rides),
            ThingKind::Hazard => (doc.hazards[index].above_ground, &doc.hazards[index].rides),
            ThingKind::Rings => (doc.rings[index].above_ground, &doc.rings[index].rides),
            ThingKind::Enemies => (doc.enemies[index].above_ground, &doc.enemies[index].rides),
            ThingKind::Scenery => (doc.scenery[index].above_ground, &None),
            ThingKind::Vehicle => (doc.vehicles[index].above_ground, &None),
            ThingKind::Trigger => (doc.triggers[index].above_ground, &None),
            ThingKind::Pickup => (doc.pickups[index].above_ground, &None),
            ThingKind::Gate => (false, &None),
            ThingKind::Start => {
                let start = doc.start.as_ref();
                (start.is_some_and(|it| it.above_ground && it.position.is_some()), &None)
            }
        };
        let own = if above_ground { Footing::Ground } else { Footing::Arena };
        rides.as_deref().and_then(|name| self.on_vehicle(name)).unwrap_or(own)
    }
}
