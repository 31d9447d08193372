//! How vehicles pace themselves, run the ship down, and break up.

use super::geometry::{Vehicle, VehicleState};
use super::stage::LossCondition;
use super::state::DamageSource;
use super::step::Step;
use super::{DT, EnemyMode, Event, Ship, Stage, State, ticks};
use crate::content::HazardKind;

/// Its speed over the ship's for each metre that its lead is short, in 1/s.
const PACING_GAIN: f32 = 0.5;
/// In m/s².
const ACCELERATION: f32 = 30.0;
/// A surge lasts this many seconds, at this many m/s more, and comes on this many times as hard.
const SURGE: (f32, f32, f32) = (1.0, 45.0, 4.0);
/// On a circuit it looks for the ship this many metres either way.
const LOOKOUT: f32 = 700.0;
/// A wreck's parts blow up one after another, over this long.
pub const WRECK_TICKS: u32 = ticks(3.2);

/// Moves each on by a tick.
pub(super) fn advance(state: &mut State, stage: &Stage) {
    for (vehicle, journey) in stage.vehicles.iter().zip(&mut state.vehicle_states) {
        let has_begun = match vehicle.trigger {
            Some(trigger) => state.fired[trigger].is_some(),
            None => {
                vehicle.first_objective.is_none_or(|objective| state.objective_index >= objective)
            }
        };
        let (route, ship_at) = (&vehicle.route, place_of(&state.player.ship, vehicle, journey));
        let way = (route.point(ship_at + 10.0) - route.point(ship_at - 10.0)).normalize_or_zero();
        let lead =
            vehicle.leads.iter().rfind(|&&(objective, _)| objective <= state.objective_index);
        let pace = lead.map_or(vehicle.fastest, |&(_, lead)| {
            let shortfall = lead - (journey.distance - ship_at);
            (state.player.ship.velocity.dot(way) + shortfall * PACING_GAIN)
                .clamp(vehicle.slowest, vehicle.fastest)
        });
        let is_surging =
            vehicle.surge.is_some_and(|every| state.tick % ticks(every) < ticks(SURGE.0));
        let wanted = match has_begun && journey.wrecked.is_none() {
            true if is_surging => pace + SURGE.1,
            true => pace,
            false => 0.0,
        };
        let most = ACCELERATION * DT * if vehicle.surge.is_some() { SURGE.2 } else { 1.0 };
        journey.speed += (wanted - journey.speed).clamp(-most, most);
        travel(vehicle, journey);
        journey.lead = journey.distance - ship_at;
        if let Some(lap) = route.lap().filter(|lap| journey.distance > route.length() + 2.0 * lap) {
            journey.distance -= lap;
        }
    }
}

/// Updates each vehicle's lead over the ship, and moves nothing.
pub(super) fn measure_leads(state: &mut State, stage: &Stage) {
    for (vehicle, journey) in stage.vehicles.iter().zip(&mut state.vehicle_states) {
        journey.lead = journey.distance - place_of(&state.player.ship, vehicle, journey);
    }
}

/// How far along a vehicle's route the ship is.
pub(super) fn place_of(ship: &Ship, vehicle: &Vehicle, journey: &VehicleState) -> f32 {
    let (first, last) = match vehicle.route.lap() {
        Some(lap) => {
            (journey.distance - LOOKOUT.min(lap / 2.0), journey.distance + LOOKOUT.min(lap / 2.0))
        }
        None => (0.0, vehicle.route.length()),
    };
    vehicle.route.nearest(ship.position, first, last)
}

/// It stops at the end of its route, unless it is a rival, which flies on out of sight.
fn travel(vehicle: &Vehicle, journey: &mut VehicleState) {
    let run_out = if vehicle.rival.is_some() { 2.0 * LOOKOUT } else { 0.0 };
    let end = vehicle.route.lap().map_or(vehicle.route.length() + run_out, |_| f32::MAX);
    let room = (end - journey.distance).max(0.0);
    journey.speed = journey.speed.min(room / DT);
    journey.distance = (journey.distance + journey.speed * DT).min(end);
    if room < DT {
        journey.distance = end;
    }
}

/// Hurts a ship that its pursuer has overtaken.
pub(super) fn run_down(step: &mut Step) {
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

/// Wrecks each vehicle whose last task is done: its crew falls, and then its parts, from the last.
pub(super) fn break_up(step: &mut Step) {
    let Step { state, stage, space, events, .. } = step;
    for (index, vehicle) in stage.vehicles.iter().enumerate() {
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
            if !state.is_destroyed(solid, stage) {
                state.solid_damage[solid] = u8::MAX;
                let at = stage.solids.all()[solid].centre(space.placed[solid].now);
                events.push(Event::SolidDestroyed { at, solid, points: 0 });
            }
        }
    }
}
