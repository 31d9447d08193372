//! Adjusts a stored state so that the player has a fair chance when continuing from it. This
//! applies to checkpoints, and to saved flights that could be restored only approximately.

use super::{course, losing};
use crate::sim::flying::{collision, motion};
use crate::sim::geometry::{SolidRole, Space, VehicleState};
use crate::sim::stage::{LossCondition, Objective, SpawnPoint};
use crate::sim::state::shots::Shots;
use crate::sim::step::GRACE_TICKS;
use crate::sim::vehicles;
use crate::sim::{Command, Dash, Ship, Stage, State, WinCondition, axes, ticks};
use glam::Vec3;
use std::ops::Range;

/// The time allowed for turning towards the goal, in seconds.
const TURN_SECONDS: f32 = 3.0;
/// A rival or a pursuer is put at least this many metres behind the ship.
const MIN_LEAD: f32 = 150.0;
/// The ship counts as off course when its distance to the next ring is this many metres more than
/// the distance between that ring and the previous ring.
const OFF_COURSE_DISTANCE: f32 = 200.0;
/// On a restart, the ship is moved back if it is farther than this many metres from every solid
/// that it must protect.
const WARD_RANGE: f32 = 450.0;
/// On a restart, a ship that is moved back to a solid to protect or to a vehicle to chase starts
/// this many metres from it.
const APPROACH_DISTANCE: f32 = 220.0;
/// On a restart, a ship that is moved back starts this many metres above the solid to protect, the
/// vehicle to chase, or the ground.
const APPROACH_HEIGHT: f32 = 30.0;
/// After a saved flight is restored only approximately, a time limit or a vehicle cannot end the
/// flight for this many seconds.
const SAFE_SECONDS: f32 = 5.0;

/// Repairs the ship, and resets everything that has brought the level closer to being lost, except
/// the time limits. The player's progress is kept.
pub fn reset_for_checkpoint(state: &mut State, stage: &Stage) {
    state.used_checkpoint = true;
    let ship = &mut state.player.ship;
    ship.hull = ship.full_hull();
    ship.heat = 0;
    ship.dash.quarters = ship.dash.quarters.max(Dash::QUARTERS);
    state.shots = Shots::default();
    state.shots.reserve();
    state.aims.fill(None);

    repair_wards(state, stage);
    if stage.time_limit.is_some() || stage.loss_condition(state.objective_index).is_some() {
        return_to_course(state, stage);
    }
    for objective in state.objective_index..stage.objectives.len() {
        match stage.loss_condition(objective) {
            Some(LossCondition::Race { .. }) => {
                for rival in losing::rivals(stage) {
                    put_behind_ship(state, stage, rival, objective);
                }
            }
            Some(LossCondition::Pursuer(vehicle)) => {
                put_behind_ship(state, stage, vehicle, objective)
            }
            Some(LossCondition::Getaway(vehicle)) => restart_chase(state, stage, vehicle),
            Some(LossCondition::Wards) if objective == state.objective_index => {
                make_wards_safe(state, stage)
            }
            Some(LossCondition::Wards | LossCondition::Deadline(_)) | None => {}
        }
    }
}

/// Restarts each time limit at its full length, plus the time to fly to the goal.
pub fn restart_clock(state: &mut State, stage: &Stage) {
    let goal = state.player.goal.and_then(|goal| state.position_of(goal, stage));
    let distance = goal.map_or(0.0, |goal| goal.distance(state.player.ship.position));
    let seconds = TURN_SECONDS + distance / (state.player.ship.spec().top_speed * Command::CRUISE);
    state.clock_start_tick = state.ticks_played.saturating_add(ticks(seconds));
}

fn repair_wards(state: &mut State, stage: &Stage) {
    for ward in stage.solids.with_role(SolidRole::Ward) {
        let vehicle = stage.solids.all()[ward].rides;
        if vehicle.is_none_or(|vehicle| state.vehicle_states[vehicle].wrecked.is_none()) {
            state.solid_damage[ward] = 0;
        }
    }
}

/// Removes the enemies that are attacking the wards (the solids that the player protects), and
/// brings back a ship that is far from the wards.
fn make_wards_safe(state: &mut State, stage: &Stage) {
    for (index, spawn) in stage.spawns.iter().enumerate() {
        if spawn.is_raider && !spawn.is_target && state.enemies[index].mode.is_present() {
            state.remove_enemy(index, spawn);
        }
    }
    let ship = state.player.ship.position;
    let wards = state
        .standing(SolidRole::Ward, stage)
        .map(|ward| state.centre_of(&stage.solids.all()[ward], stage));
    let nearest = wards.min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship)));
    if let Some(ward) = nearest.filter(|ward| ward.distance(ship) > WARD_RANGE) {
        let outward = (ship - ward).with_z(0.0).normalize_or(Vec3::X);
        approach(&mut state.player.ship, stage, ward + outward * APPROACH_DISTANCE, ward);
    }
}

/// Puts the ship back on its course if it has left the course or has missed too many rings.
fn return_to_course(state: &mut State, stage: &Stage) {
    let Objective { win, rings, .. } = stage.objective(state.objective_index).clone();
    let WinCondition::Rings { count, in_order: true } = win else { return };
    let wanted = course::next_ring(state, stage, rings.clone(), count);
    let Some(next) = wanted.or_else(|| ring_to_go_back_to(state, rings.clone(), count)) else {
        return;
    };
    if stage.vehicle_of_ring(next).is_some() {
        return;
    }
    let ring = |index: usize| state.ring(index, stage);
    let (from, towards) = if next > rings.start {
        (ring(next - 1), ring(next))
    } else if state.objective_index == 0 {
        (stage.start.position, ring(next))
    } else if rings.len() > 1 {
        (ring(next), ring(next + 1))
    } else {
        return;
    };
    let farthest = from.distance(ring(next)) + OFF_COURSE_DISTANCE;
    if wanted.is_none() || state.player.ship.position.distance(ring(next)) > farthest {
        put_ship(&mut state.player.ship, from, axes::yaw_of((towards - from).truncate()));
        state.player.last_ring = next.checked_sub(1);
        state.player.goal = None;
    }
}

/// The ring to send the player back to: the latest ring from which the course can be finished with
/// a margin. The margin is half of the misses that the course allows.
fn ring_to_go_back_to(state: &State, rings: Range<usize>, count: u32) -> Option<usize> {
    let spare = (rings.len() as u32).saturating_sub(count);
    let wanted = (count + spare / 2).saturating_sub(course::taken(state, rings.clone()));
    rings.rev().filter(|&ring| !state.rings_taken[ring]).take(wanted as usize).last()
}

/// Moves a rival or a pursuing vehicle back along its route. A vehicle of the current objective
/// goes back to at most half of the ship's distance. A vehicle of a later objective goes back to
/// its start.
fn put_behind_ship(state: &mut State, stage: &Stage, index: usize, objective: usize) {
    let vehicle = &stage.vehicles[index];
    let vehicle_state = &mut state.vehicle_states[index];
    let farthest = if objective == state.objective_index {
        let ship_at = vehicles::ship_distance(&state.player.ship, vehicle, vehicle_state);
        (ship_at / 2.0).min(ship_at - MIN_LEAD)
    } else if stage.loss_condition(state.objective_index) == stage.loss_condition(objective) {
        return;
    } else {
        vehicle.head_start
    };
    vehicle_state.distance = vehicle_state.distance.min(farthest);
    vehicle_state.speed = 0.0;
}

/// Moves an escaping vehicle back to its start. If the chase has begun, the ship is moved back too.
fn restart_chase(state: &mut State, stage: &Stage, index: usize) {
    let vehicle = &stage.vehicles[index];
    let vehicle_state = &mut state.vehicle_states[index];
    if vehicle_state.distance <= vehicle.head_start {
        return;
    }
    *vehicle_state = VehicleState { wrecked: vehicle_state.wrecked, ..vehicle.waiting() };
    match vehicle.first_objective {
        Some(0) => put_ship(&mut state.player.ship, stage.start.position, stage.start.yaw),
        Some(first) if first <= state.objective_index => {
            let [behind, start] = [APPROACH_DISTANCE, 0.0]
                .map(|metres| vehicle.route.point(vehicle.head_start - metres));
            approach(&mut state.player.ship, stage, behind, start);
        }
        _ => {}
    }
}

fn approach(ship: &mut Ship, stage: &Stage, from: Vec3, towards: Vec3) {
    let position = motion::confine(from, stage) + Vec3::Z * APPROACH_HEIGHT;
    put_ship(ship, position, axes::yaw_of((towards - from).truncate()));
}

/// Places the ship at rest, with this position and heading.
fn put_ship(ship: &mut Ship, position: Vec3, yaw: f32) {
    ship.position = position;
    ship.angles = axes::Angles::level(axes::wrap(yaw));
    ship.velocity = Vec3::ZERO;
    ship.turn_rate = 0.0;
    ship.u_turn = None;
}

/// Keeps a time limit, a rival, an escaping vehicle or a pursuer from ending the flight in its
/// first seconds.
pub fn postpone_loss(state: &mut State, stage: &Stage) {
    let loss = stage.loss_condition(state.objective_index);
    let deadline =
        if let Some(LossCondition::Deadline(seconds)) = loss { Some(seconds) } else { None };
    for limit in stage.time_limit.into_iter().chain(deadline) {
        let max_used = ticks((limit - SAFE_SECONDS).max(0.0));
        state.clock_start_tick =
            state.clock_start_tick.max(state.ticks_played.saturating_sub(max_used));
    }
    for (index, (vehicle, vehicle_state)) in
        stage.vehicles.iter().zip(&mut state.vehicle_states).enumerate()
    {
        let is_racing = matches!(loss, Some(LossCondition::Race { .. })) && vehicle.rival.is_some();
        let end = if loss == Some(LossCondition::Pursuer(index)) {
            vehicles::ship_distance(&state.player.ship, vehicle, vehicle_state)
        } else if is_racing || loss == Some(LossCondition::Getaway(index)) {
            vehicle.route.length()
        } else {
            continue;
        };
        if !vehicle.has_arrived(vehicle_state) {
            vehicle_state.distance =
                vehicle_state.distance.min(end - vehicle_state.speed * SAFE_SECONDS);
        }
    }
}

/// Shields the ship, and moves it out of the ground or of any solid.
pub fn make_ship_safe(ship: &mut Ship, stage: &Stage, space: Space) {
    let confine = |point| motion::confine(point, stage);
    let radius = ship.spec().radius;
    let position = confine(ship.position);
    ship.position = space
        .push_out(position, radius, confine)
        .unwrap_or_else(|| collision::escape(space, position, radius, confine));
    ship.shield = ship.shield.max(GRACE_TICKS);
}

/// For each enemy that is leashed to a vehicle and is beyond its leash, moves the enemy to its home
/// on that vehicle.
pub fn bring_riders_home(state: &mut State, spawns: &[SpawnPoint]) {
    for (enemy, spawn) in state.enemies.iter_mut().zip(spawns) {
        if spawn.rides.is_some() && enemy.position.distance(spawn.home) > spawn.leash {
            enemy.position = spawn.home;
            enemy.velocity = Vec3::ZERO;
        }
    }
}
