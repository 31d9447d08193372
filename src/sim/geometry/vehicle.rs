//! A vehicle is a place that travels along a route. Solids, hazards, enemies and rings can ride it.

use super::route::Route;
use crate::content::solids::Placement;
use crate::sim::DT;
use glam::{Mat3, Vec3};
use serde::{Deserialize, Serialize};

/// It faces from this many metres back along its route to as many on: jointed, and rigid.
const SIGHTING: (f32, f32) = (16.0, 90.0);
/// A wreck sinks ever faster, at this many m/s², for this many seconds.
const SINKING: (f32, f32) = (5.0, 4.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Vehicle {
    pub route: Route,
    /// Whether each rider follows the route, like a train's wagons. If not, all keep level as one.
    pub is_jointed: bool,
    /// In m/s. Between these it tries to keep its lead.
    pub slowest: f32,
    pub fastest: f32,
    /// From the task of each number on, the metres that it keeps ahead of the ship.
    pub leads: Vec<(usize, f32)>,
    /// The metres along its route at which it waits.
    pub head_start: f32,
    /// The seconds from one burst of speed to the next.
    pub surge: Option<f32>,
    /// It waits for this trigger, or with none for this task.
    pub trigger: Option<usize>,
    pub first_objective: Option<usize>,
    /// It is wrecked when this task is done.
    pub last_objective: Option<usize>,
    /// If it is a rival in a race, its colour as 0xRRGGBB.
    pub rival: Option<u32>,
}

/// How far a vehicle has got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct VehicleState {
    /// Along its route, in metres.
    pub distance: f32,
    pub speed: f32,
    /// The metres by which it is ahead of the ship, along its route.
    pub lead: f32,
    /// The tick at which it was wrecked.
    pub wrecked: Option<u32>,
}

impl Vehicle {
    pub fn waiting(&self) -> VehicleState {
        VehicleState { distance: self.head_start, speed: 0.0, lead: 0.0, wrecked: None }
    }

    pub fn has_arrived(&self, journey: &VehicleState) -> bool {
        self.route.lap().is_none() && journey.distance >= self.route.length()
    }

    /// Where a rider is, once the vehicle has come this far. Its own X is ahead, Y left and Z up.
    pub fn carry(&self, distance: f32, rider: Placement) -> Placement {
        let (along, sighting) =
            if self.is_jointed { (rider.origin.x, SIGHTING.0) } else { (0.0, SIGHTING.1) };
        let [behind, origin, ahead] =
            [-sighting, 0.0, sighting].map(|step| self.route.point(distance + along + step));
        let way = if self.is_jointed { ahead - behind } else { (ahead - behind).with_z(0.0) };
        let forward = way.normalize_or(Vec3::X);
        let left = Vec3::Z.cross(forward).normalize_or(Vec3::Y);
        let rotation = Mat3::from_cols(forward, left, forward.cross(left));
        Placement { rotation, origin }
            .of(Placement { origin: rider.origin - Vec3::X * along, ..rider })
    }
}

/// One tick, with all that decides where movers, riders and hazards are at it.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub tick: u32,
    /// For each trigger, the tick at which it fired.
    pub fired: &'a [Option<u32>],
    pub vehicles: &'a [Vehicle],
    pub vehicle_states: &'a [VehicleState],
    /// The tick at which `vehicle_states` hold. At any other, each is taken to keep its speed.
    pub known_tick: u32,
    /// Where each aimed hazard will strike, if it is about to.
    pub aims: &'a [Option<Vec3>],
}

impl Moment<'_> {
    /// This many ticks later, or earlier.
    pub fn shifted(self, ticks: i32) -> Self {
        Self { tick: self.tick.saturating_add_signed(ticks), ..self }
    }

    /// The seconds since a trigger fired, or with none since the first tick.
    pub fn seconds_since(self, trigger: Option<usize>) -> Option<f32> {
        let began = trigger.map_or(Some(0), |trigger| self.fired[trigger])?;
        Some(self.tick.saturating_sub(began) as f32 * DT)
    }

    /// Where something is that lies at `place` on a vehicle, or with none in the arena.
    pub fn carry(self, vehicle: Option<usize>, place: Placement) -> Placement {
        let Some(vehicle) = vehicle else { return place };
        let journey = &self.vehicle_states[vehicle];
        let seconds = (i64::from(self.tick) - i64::from(self.known_tick)) as f32 * DT;
        let carried =
            self.vehicles[vehicle].carry(journey.distance + journey.speed * seconds, place);
        let wrecked = journey.wrecked.map_or(0, |began| self.tick.saturating_sub(began));
        let sinking = (wrecked as f32 * DT).min(SINKING.1);
        Placement {
            origin: carried.origin - Vec3::Z * SINKING.0 * sinking * sinking / 2.0,
            ..carried
        }
    }

    pub fn carry_point(self, vehicle: Option<usize>, point: Vec3) -> Vec3 {
        self.carry(vehicle, Placement::at(point)).origin
    }
}
