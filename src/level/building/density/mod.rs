//! Rejects a level whose objects are so close together that a step would freeze the game, even
//! though each count is within its limit. A solid's weight is an estimate of the cost of a
//! collision test against that solid. `docs/levels.md` states the limits.

#[cfg(test)]
mod tests;
mod weight_map;

use super::origins::{Origin, Origins};
use crate::level::faults::check::DocFault;
use crate::level::faults::wording::fault_tr;
use crate::level::limits;
use crate::sim::LevelRules;
use crate::sim::combat::exposure;
use crate::sim::geometry::{Bounds, Moment, Solids, Vehicle, VehicleState};
use crate::sim::stage::SpawnPoint;
use crate::sim::stage::hazard::Hazard;
use crate::sim::{ticks, waking_range};
use glam::{Vec2, Vec3};
use weight_map::{WeightMap, WeightPeaks};

/// The number of moments at which the collision cost (weight) of the moving solids is sampled.
/// Between samples, each vehicle advances by an equal part of its route.
const MOMENTS: u32 = 32;
/// Moving solids are sampled at several times. Each time is this factor later than the previous
/// time, so that the last sample is about two hours into a flight.
const TIME_GROWTH: f32 = 1.334;
/// A moving solid still counts towards the density limit up to this many metres outside the arena,
/// because the solid may enter the arena between two sampled times.
const MOVING_MARGIN: f32 = 3_000.0;
/// An enemy's line-of-fire tests can involve solids up to this many metres beyond the area in which
/// the enemy may move.
const FIRING_REACH: f32 = 300.0;
/// A damaging hazard is tested against each nearby enemy. This many of those tests cost as much as
/// one unit of weight, which is one collision test against one piece of a solid.
const HAZARDS_PER_WEIGHT: u64 = 5;

/// The estimated cost of collision tests, called weight, for the solids and hazards in each square
/// of a level's map.
pub struct Density {
    half_size: f32,
    /// The map square in which the static solids have the highest collision cost.
    fixed: HeaviestSquare,
    /// The map square in which the moving solids have the highest collision cost, at the worst of
    /// the sampled times.
    moving: HeaviestSquare,
    fixed_weights: WeightPeaks,
    /// For each square, the number of damaging hazards that stay in one place and cover the square.
    fixed_hazards: WeightPeaks,
    /// The number of damaging hazards that are attached to a vehicle or aim at the ship. These
    /// hazards can be anywhere, so they count in every map square.
    roaming_hazards: u64,
}

#[derive(Default)]
struct HeaviestSquare {
    middle: Vec2,
    weight: u64,
    /// The index and the collision cost of each solid that overlaps the square.
    solids: Vec<(usize, u64)>,
}

impl Density {
    pub fn of(solids: &Solids, vehicles: &[Vehicle], hazards: &[Hazard], half_size: f32) -> Self {
        let still = (0..solids.all().len()).filter(|&index| !solids.all()[index].moves());
        let still = Vec::from_iter(still.map(|index| (index, solids.envelope(index))));
        let moving = heaviest_moving(solids, vehicles, half_size + MOVING_MARGIN);

        let (roaming, in_place): (Vec<&Hazard>, Vec<&Hazard>) = (hazards.iter())
            .filter(|hazard| hazard.kind.hurts())
            .partition(|hazard| hazard.rides.is_some() || hazard.aim.is_some());
        let searches = in_place.into_iter().map(|hazard| (search_bounds_of(hazard), 1));
        Self {
            half_size,
            fixed: HeaviestSquare::among(solids, &still, half_size),
            fixed_weights: WeightPeaks::of(WeightMap::new(half_size, weighed(solids, &still))),
            fixed_hazards: WeightPeaks::of(WeightMap::new(half_size, searches)),
            roaming_hazards: roaming.len() as u64,
            moving,
        }
    }

    /// An upper bound on the collision cost (weight) of the solids in the map square that contains
    /// `point`.
    pub fn weight_at(&self, point: Vec3) -> u64 {
        self.fixed_weights.under(Bounds::at(point)) + self.moving.weight
    }

    /// The highest collision cost of the static solids in any map square, plus the highest
    /// collision cost of the moving solids in any map square.
    fn solid_weight(&self) -> u64 {
        self.fixed.weight + self.moving.weight
    }

    pub fn check_solids(&self, origins: &Origins) -> Result<(), DocFault> {
        let weight = self.solid_weight();
        let limit = limits::SOLID_WEIGHT;
        let square =
            if self.moving.weight > self.fixed.weight { &self.moving } else { &self.fixed };
        let parts = square.solids.iter().map(|&(index, weight)| (origins.of_solid(index), weight));
        let Vec2 { x, y } = square.middle.round();
        match Origin::heaviest(parts).filter(|_| weight > limit) {
            Some(table) => Err(table.fault(fault_tr!("fault-too-dense", x, y, weight, limit))),
            None => Ok(()),
        }
    }

    /// Finds the ship position at which the enemies that the ship keeps awake need the most CPU
    /// time for collision tests. Returns that position and the estimated cost, which is called the
    /// load.
    fn enemy_load(&self, spawns: &[SpawnPoint], rules: LevelRules) -> (Vec2, u64) {
        let loads = spawns.iter().map(|it| (waking_area(it, spawns, rules), self.load_of(it)));
        WeightMap::new(self.half_size, loads).heaviest()
    }

    pub fn check_enemies(
        &self,
        spawns: &[SpawnPoint],
        rules: LevelRules,
        origins: &Origins,
    ) -> Result<(), DocFault> {
        let (ship, load) = self.enemy_load(spawns, rules);
        let limit = limits::ENEMY_LOAD;
        if load <= limit {
            return Ok(());
        }
        let there = Bounds::at(ship.extend(0.0)).grown(limits::SQUARE);
        let awake = (spawns.iter().enumerate())
            .filter(|(_, spawn)| waking_area(spawn, spawns, rules).meets(there));
        let parts = awake.map(|(index, spawn)| (origins.of_enemy(index), self.load_of(spawn)));
        let table = Origin::heaviest(parts).unwrap_or(origins.of_enemy(0));
        Err(table.fault(fault_tr!("fault-too-many-among-solids", load, limit)))
    }

    /// Estimates the CPU cost of one enemy's collision tests: the cost of the most crowded map
    /// square that the enemy can reach, plus the cost of the moving solids and of the hazards.
    fn load_of(&self, spawn: &SpawnPoint) -> u64 {
        let goes_anywhere = spawn.rides.is_some() || spawn.is_raider;
        let reach = if goes_anywhere { f32::MAX } else { spawn.leash + FIRING_REACH };
        let area = Bounds::at(spawn.home).grown(reach);
        let hazards = self.fixed_hazards.under(area) + self.roaming_hazards;
        self.fixed_weights.under(area) + self.moving.weight + hazards / HAZARDS_PER_WEIGHT
    }
}

impl HeaviestSquare {
    /// Finds the map square in which the given solids have the highest collision cost. `boxes` has
    /// the index and the bounding box of each of those solids.
    fn among(solids: &Solids, boxes: &[(usize, Bounds)], half_size: f32) -> Self {
        if boxes.is_empty() {
            return Self::default();
        }
        // Shrink the map to fit the boxes, because this function runs once for each sampled moment
        // and a small map is faster.
        let farthest = |(_, it): &(usize, Bounds)| (-it.min).max(it.max).truncate().max_element();
        let half_size = boxes.iter().map(farthest).fold(0.0, f32::max).min(half_size);
        let map = WeightMap::new(half_size, weighed(solids, boxes));
        let (middle, weight) = map.heaviest();
        let over = boxes.iter().filter(|&&(_, bounds)| map.touches(bounds, middle));
        let solids = over.map(|&(index, _)| (index, solids.all()[index].weight() as u64)).collect();
        Self { middle, weight, solids }
    }
}

fn weighed(solids: &Solids, boxes: &[(usize, Bounds)]) -> impl Iterator<Item = (Bounds, u64)> {
    boxes.iter().map(|&(index, bounds)| (bounds, solids.all()[index].weight() as u64))
}

fn heaviest_moving(solids: &Solids, vehicles: &[Vehicle], half_size: f32) -> HeaviestSquare {
    let fired = [Some(0); limits::TRIGGERS];
    let growing = std::iter::successors(Some(1.0), |seconds| Some(seconds * TIME_GROWTH));
    let at_moment = |(number, seconds): (u32, f32)| {
        let fraction = number as f32 / (MOMENTS - 1) as f32;
        let journey = |vehicle: &Vehicle| VehicleState {
            distance: vehicle.head_start + (vehicle.route.length() - vehicle.head_start) * fraction,
            ..vehicle.waiting()
        };
        let vehicle_states = &Vec::from_iter(vehicles.iter().map(journey));
        let tick = ticks(seconds - 1.0);
        let moment = Moment {
            tick,
            known_tick: tick,
            fired: &fired,
            vehicles,
            vehicle_states,
            aims: &[],
            ship: glam::Vec3::ZERO,
        };
        let moving = solids.changing().iter().filter(|&&index| solids.all()[index].moves());
        let boxes = Vec::from_iter(moving.map(|&index| {
            (index, solids.moving_bounds(index, solids.all()[index].placement_at(moment)))
        }));
        HeaviestSquare::among(solids, &boxes, half_size)
    };
    (0..MOMENTS).zip(growing).map(at_moment).max_by_key(|square| square.weight).unwrap_or_default()
}

/// The box in which a hazard searches for enemies to damage.
fn search_bounds_of(hazard: &Hazard) -> Bounds {
    let (from, to, radius) = hazard.volume.axis();
    Bounds::at(from.lerp(to, 0.5)).grown(from.distance(to) / 2.0 + radius.min(exposure::RANGE))
}

/// The area that the ship must be in for this enemy to be awake. An enemy that is far from the ship
/// rests, to save CPU time. The height of the box is not used.
fn waking_area(spawn: &SpawnPoint, spawns: &[SpawnPoint], rules: LevelRules) -> Bounds {
    let range = waking_range(spawn, spawns, rules).map_or(f32::MAX, |it| it.max(spawn.leash));
    Bounds::at(spawn.home.with_z(0.0)).grown(range)
}
