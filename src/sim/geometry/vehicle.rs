//! A vehicle is an invisible point that moves along a route. Solids, hazards, enemies and rings can
//! ride it.

use super::route::Route;
use crate::content::solids::Placement;
use crate::sim::math::smooth_ramp;
use crate::sim::{DT, ticks};
use glam::{Mat3, Vec3};
use serde::{Deserialize, Serialize};

/// An object on a jointed (train-like) vehicle faces along the line between two points of the
/// route: this many metres behind the object, and this many ahead.
const JOINTED_FACING_DISTANCE: f32 = 16.0;
/// A rigid vehicle faces along the line between the route's points this many metres behind and
/// ahead of it.
const RIGID_FACING_DISTANCE: f32 = 90.0;
/// The downward acceleration of a wrecked vehicle, in m/s².
const SINK_ACCELERATION: f32 = 5.0;
/// A wrecked vehicle sinks for this many seconds.
const SINK_SECONDS: f32 = 4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Vehicle {
    pub route: Route,
    /// Whether each attached object follows the route separately, like the wagons of a train.
    /// Otherwise the objects stay level and move as one rigid body.
    pub is_jointed: bool,
    /// The lowest speed, in m/s, that the vehicle slows to when it is too far ahead of the ship.
    pub slowest: f32,
    /// The highest speed, apart from short bursts of speed, in m/s.
    pub fastest: f32,
    /// Pairs of an objective's index and the distance in metres that the vehicle keeps ahead of the
    /// ship from that objective on.
    pub leads: Vec<(usize, f32)>,
    /// The distance along the route at which the vehicle waits before it starts, in metres.
    pub head_start: f32,
    /// The seconds from one burst of speed to the next, if the vehicle has such bursts.
    pub surge: Option<f32>,
    /// The trigger that starts the vehicle.
    pub trigger: Option<usize>,
    /// The objective that starts the vehicle, if the vehicle has no trigger.
    pub first_objective: Option<usize>,
    /// The vehicle is wrecked when this objective is completed.
    pub last_objective: Option<usize>,
    /// The vehicle's colour as 0xRRGGBB, if the vehicle is a rival in a race.
    pub rival: Option<u32>,
}

/// The part of a vehicle that changes during a flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct VehicleState {
    /// The distance that the vehicle has moved along its route, in metres.
    pub distance: f32,
    pub speed: f32,
    /// How far the vehicle is ahead of the ship along its route, in metres.
    pub lead: f32,
    /// The tick at which the vehicle was wrecked.
    pub wrecked: Option<u32>,
    /// The latest time that the vehicle's own enemies dragged it sideways.
    #[serde(default)]
    pub drag: Option<Drag>,
}

/// Snapped enemies drag their vehicle sideways until it hits the shore. The vehicle then slides back
/// to its route.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drag {
    pub start_tick: u32,
    /// The index of the solid that holds the enemies, and takes the damage.
    pub anchor: usize,
    pub is_to_left: bool,
}

impl Drag {
    /// The vehicle hits the shore this many ticks after the drag began.
    pub const IMPACT_TICKS: u32 = ticks(1.6);
    /// The vehicle starts to slide back after this many ticks.
    const REST_TICKS: u32 = ticks(3.5);
    /// The vehicle is back on its route after this many ticks.
    pub const TICKS: u32 = ticks(6.0);
    /// How far the vehicle is dragged, in metres.
    const DISTANCE: f32 = 75.0;
    /// How far the vehicle leans as it rides up the shore, in radians.
    const HEEL: f32 = 0.24;

    pub fn age(self, tick: u32) -> u32 {
        tick.saturating_sub(self.start_tick)
    }

    /// The vehicle's displacement at `tick`, in the vehicle's own space.
    fn displacement(self, tick: u32) -> Placement {
        let age = self.age(tick) as f32;
        let side = if self.is_to_left { 1.0 } else { -1.0 };
        let out = (age / Self::IMPACT_TICKS as f32).min(1.0);
        let back = smooth_ramp(Self::TICKS as f32, Self::REST_TICKS as f32, age);
        let heel = smooth_ramp(0.5, 1.0, out) * back * side * Self::HEEL;
        let origin = Vec3::Y * (out * out * back * side * Self::DISTANCE);
        Placement { rotation: Mat3::from_rotation_x(heel), origin }
    }
}

impl Vehicle {
    pub fn waiting(&self) -> VehicleState {
        VehicleState { distance: self.head_start, speed: 0.0, lead: 0.0, wrecked: None, drag: None }
    }

    pub fn has_arrived(&self, vehicle_state: &VehicleState) -> bool {
        self.route.lap().is_none() && vehicle_state.distance >= self.route.length()
    }

    /// The placement in the arena of an attached object, when the vehicle is at `distance` along
    /// its route. `rider` is the object's placement relative to the vehicle, with X ahead, Y left
    /// and Z up.
    pub fn carry(&self, distance: f32, rider: Placement) -> Placement {
        let (along, facing_distance) = if self.is_jointed {
            (rider.origin.x, JOINTED_FACING_DISTANCE)
        } else {
            (0.0, RIGID_FACING_DISTANCE)
        };
        let [behind, origin, ahead] = [-facing_distance, 0.0, facing_distance]
            .map(|step| self.route.point(distance + along + step));
        let direction = if self.is_jointed { ahead - behind } else { (ahead - behind).with_z(0.0) };
        let forward = direction.normalize_or(Vec3::X);
        let left = Vec3::Z.cross(forward).normalize_or(Vec3::Y);
        let rotation = Mat3::from_cols(forward, left, forward.cross(left));
        Placement { rotation, origin }
            .of(Placement { origin: rider.origin - Vec3::X * along, ..rider })
    }
}

/// A tick, with all the state that decides where moving solids, vehicles and hazards are at that
/// tick.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub tick: u32,
    /// For each trigger, the tick at which it fired.
    pub fired: &'a [Option<u32>],
    pub vehicles: &'a [Vehicle],
    pub vehicle_states: &'a [VehicleState],
    /// The tick that `vehicle_states` describes. For any other tick, each vehicle is assumed to
    /// keep its speed.
    pub known_tick: u32,
    /// For each aimed hazard, the point that it is about to strike.
    pub aims: &'a [Option<Vec3>],
    /// The ship's position at `known_tick`.
    pub ship: Vec3,
}

impl Moment<'_> {
    /// The moment this many ticks later. A negative number gives an earlier moment.
    pub fn shifted(self, ticks: i32) -> Self {
        Self { tick: self.tick.saturating_add_signed(ticks), ..self }
    }

    /// The seconds since `trigger` fired, or since the first tick if `trigger` is `None`. Returns
    /// `None` if the trigger has not fired.
    pub fn seconds_since(self, trigger: Option<usize>) -> Option<f32> {
        let began = trigger.map_or(Some(0), |trigger| self.fired[trigger])?;
        Some(self.tick.saturating_sub(began) as f32 * DT)
    }

    /// Converts a placement that is relative to `vehicle` into a placement in the arena. With no
    /// vehicle, returns the placement unchanged.
    pub fn carry(self, vehicle: Option<usize>, placement: Placement) -> Placement {
        let Some(vehicle) = vehicle else { return placement };
        let vehicle_state = &self.vehicle_states[vehicle];
        let seconds = (i64::from(self.tick) - i64::from(self.known_tick)) as f32 * DT;
        let drag = vehicle_state.drag.filter(|drag| drag.age(self.tick) < Drag::TICKS);
        let placement = drag.map_or(placement, |drag| drag.displacement(self.tick).of(placement));
        let carried = self.vehicles[vehicle]
            .carry(vehicle_state.distance + vehicle_state.speed * seconds, placement);
        let wrecked = vehicle_state.wrecked.map_or(0, |began| self.tick.saturating_sub(began));
        let sinking = (wrecked as f32 * DT).min(SINK_SECONDS);
        Placement {
            origin: carried.origin - Vec3::Z * SINK_ACCELERATION * sinking * sinking / 2.0,
            ..carried
        }
    }

    pub fn carry_point(self, vehicle: Option<usize>, point: Vec3) -> Vec3 {
        self.carry(vehicle, Placement::at(point)).origin
    }
}
