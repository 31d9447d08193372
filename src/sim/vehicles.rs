//! Moves the vehicles, lets a pursuer damage the ship, and breaks up wrecked vehicles.

use super::geometry::{Drag, Vehicle, VehicleState};
use super::stage::LossCondition;
use super::state::{DamageSource, Held};
use super::step::Step;
use super::{DT, EnemyMode, Event, Ship, Stage, State, ticks};
use crate::content::HazardKind;
use glam::Vec3;

/// A vehicle tries to stay a set distance ahead of the ship. For each metre that the vehicle is
/// short of that distance, it moves this many m/s faster than the ship.
const PACING_GAIN: f32 = 0.5;
/// A vehicle's acceleration, in m/s².
const ACCELERATION: f32 = 30.0;
/// The length of a surge, which is a vehicle's burst of speed, in seconds.
const SURGE_SECONDS: f32 = 1.0;
/// The extra speed during a surge, in m/s.
const SURGE_SPEED: f32 = 45.0;
/// A vehicle that has bursts of speed accelerates this many times faster than other vehicles.
const SURGE_ACCELERATION_FACTOR: f32 = 4.0;
/// On a looping route, the ship's position is searched for within this many metres of the vehicle
/// in each direction.
const SEARCH_DISTANCE: f32 = 700.0;
/// The size of the blast when a dragged vehicle hits the shore, in metres.
const IMPACT_RADIUS: f32 = 60.0;
/// A wreck's parts explode one after another during this many ticks.
pub const WRECK_TICKS: u32 = ticks(3.2);

/// Advances every vehicle by one tick. While a cutscene pauses the ship, its rivals wait, and a
/// pursuer stops behind it.
pub(super) fn advance(state: &mut State, stage: &Stage, is_ship_paused: bool) {
    let ship_velocity = if is_ship_paused { Vec3::ZERO } else { state.player.ship.velocity };
    let holder =
        state.player.held.filter(Held::has_caught).map(|it| &stage.solids.all()[it.holder]);
    let reeling = holder.filter(|solid| solid.reels()).and_then(|solid| solid.rides);
    let vehicles = stage.vehicles.iter().zip(&mut state.vehicle_states);
    for (index, (vehicle, vehicle_state)) in vehicles.enumerate() {
        if is_ship_paused && vehicle.rival.is_some() {
            continue;
        }
        let has_begun = match vehicle.trigger {
            Some(trigger) => state.fired[trigger].is_some(),
            None => {
                vehicle.first_objective.is_none_or(|objective| state.objective_index >= objective)
            }
        };
        let route = &vehicle.route;
        let ship_at = ship_distance(&state.player.ship, vehicle, vehicle_state);
        let direction =
            (route.point(ship_at + 10.0) - route.point(ship_at - 10.0)).normalize_or_zero();
        let lead =
            vehicle.leads.iter().rfind(|&&(objective, _)| objective <= state.objective_index);
        let pace = lead.map_or(vehicle.fastest, |&(_, lead)| {
            let shortfall = lead - (vehicle_state.distance - ship_at);
            let slowest = if is_ship_paused && lead < 0.0 { 0.0 } else { vehicle.slowest };
            (ship_velocity.dot(direction) + shortfall * PACING_GAIN).clamp(slowest, vehicle.fastest)
        });
        let is_surging =
            vehicle.surge.is_some_and(|every| state.tick % ticks(every) < ticks(SURGE_SECONDS));
        let is_dragged = vehicle_state.drag.is_some_and(|drag| drag.age(state.tick) < Drag::TICKS);
        let is_stopped = vehicle_state.wrecked.is_some() || is_dragged || reeling == Some(index);
        let wanted = match has_begun && !is_stopped {
            true if is_surging => pace + SURGE_SPEED,
            true => pace,
            false => 0.0,
        };
        let max_change = ACCELERATION
            * DT
            * if vehicle.surge.is_some() { SURGE_ACCELERATION_FACTOR } else { 1.0 };
        vehicle_state.speed += (wanted - vehicle_state.speed).clamp(-max_change, max_change);
        travel(vehicle, vehicle_state);
        vehicle_state.lead = vehicle_state.distance - ship_at;
        if let Some(lap) =
            route.lap().filter(|lap| vehicle_state.distance > route.length() + 2.0 * lap)
        {
            vehicle_state.distance -= lap;
        }
    }
}

/// Updates how far each vehicle is ahead of the ship, without moving the vehicle.
pub(super) fn measure_leads(state: &mut State, stage: &Stage) {
    for (vehicle, vehicle_state) in stage.vehicles.iter().zip(&mut state.vehicle_states) {
        vehicle_state.lead =
            vehicle_state.distance - ship_distance(&state.player.ship, vehicle, vehicle_state);
    }
}

/// The distance along a vehicle's route at which the route is nearest to the ship.
pub(super) fn ship_distance(ship: &Ship, vehicle: &Vehicle, vehicle_state: &VehicleState) -> f32 {
    let (first, last) = match vehicle.route.lap() {
        Some(lap) => (
            vehicle_state.distance - SEARCH_DISTANCE.min(lap / 2.0),
            vehicle_state.distance + SEARCH_DISTANCE.min(lap / 2.0),
        ),
        None => (0.0, vehicle.route.length()),
    };
    vehicle.route.nearest(ship.position, first, last)
}

/// Moves a vehicle along its route for one tick. A vehicle stops at the end of its route, but a
/// rival continues until it is out of sight.
fn travel(vehicle: &Vehicle, vehicle_state: &mut VehicleState) {
    let run_out = if vehicle.rival.is_some() { 2.0 * SEARCH_DISTANCE } else { 0.0 };
    let end = vehicle.route.lap().map_or(vehicle.route.length() + run_out, |_| f32::MAX);
    let remaining = (end - vehicle_state.distance).max(0.0);
    vehicle_state.speed = vehicle_state.speed.min(remaining / DT);
    vehicle_state.distance = (vehicle_state.distance + vehicle_state.speed * DT).min(end);
    if remaining < DT {
        vehicle_state.distance = end;
    }
}

/// Damages the ship if its pursuer has overtaken it.
pub(super) fn damage_overtaken_ship(step: &mut Step) {
    if let Some(LossCondition::Pursuer(vehicle)) =
        step.stage.loss_condition(step.state.objective_index)
        && step.state.vehicle_states[vehicle].lead > 0.0
    {
        step.damage_ship(
            DamageSource::Hazard(HazardKind::Avalanche),
            step.state.player.ship.position,
        );
    }
}

/// Damages each dragged vehicle at the moment when it hits the shore.
pub(super) fn damage_dragged(step: &mut Step) {
    for index in 0..step.stage.vehicles.len() {
        let drag = step.state.vehicle_states[index].drag;
        if let Some(drag) = drag.filter(|drag| drag.age(step.state.tick) == Drag::IMPACT_TICKS) {
            let at = step.space.centre_of(drag.anchor);
            step.events.push(Event::Blast { at, radius: IMPACT_RADIUS });
            step.damage_solid(drag.anchor, 1, at);
        }
    }
}

/// Wrecks each vehicle whose last objective is complete. The vehicle's enemies are destroyed first,
/// and then its solids in reverse order.
pub(super) fn break_up(step: &mut Step) {
    let stage = step.stage;
    for (index, vehicle) in stage.vehicles.iter().enumerate() {
        let Step { state, events, .. } = step;
        if vehicle.last_objective.is_none_or(|objective| state.objective_index <= objective) {
            continue;
        }
        let age = state
            .tick
            .saturating_sub(*state.vehicle_states[index].wrecked.get_or_insert(state.tick));
        if age > WRECK_TICKS {
            continue;
        }
        for (enemy, spawn) in state.enemies.iter_mut().zip(&stage.spawns) {
            if spawn.rides.is_some_and(|(own, _)| own == index) {
                if enemy.mode.is_present() {
                    let (at, velocity, kind) = (enemy.position, enemy.velocity, spawn.kind);
                    events.push_minor(Event::EnemyDestroyed { at, velocity, kind, points: 0 });
                }
                enemy.enter(EnemyMode::Away, 0);
            }
        }
        let parts = stage
            .solids
            .changing()
            .iter()
            .filter(|&&part| stage.solids.all()[part].rides == Some(index));
        let due = parts.clone().count() * age as usize / WRECK_TICKS as usize;
        for &solid in parts.rev().take(due) {
            step.shed(solid);
        }
    }
}
