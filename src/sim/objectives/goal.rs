//! Chooses the goal: the place that the HUD's marker points at.

use super::course;
use crate::sim::ai::DRAW_RANGE;
use crate::sim::axes;
use crate::sim::geometry::{SolidRole, Weakness};
use crate::sim::stage::RING_REACH;
use crate::sim::stage::{LossCondition, Objective, SpawnPoint};
use crate::sim::{Enemy, EnemyMode, Goal, Ship, Stage, State, WinCondition};
use glam::{Vec2, Vec3};
use std::f32::consts::{PI, TAU};

/// When the nearest goal is chosen, the current goal's distance is multiplied by this factor, so
/// that the HUD's arrow does not flicker between goals.
const CURRENT_GOAL_FACTOR: f32 = 0.7;
/// The HUD's arrow points at a solid that the player protects only from farther than this many
/// metres, so that the arrow does not lead the ship into the solid.
const WARD_RANGE: f32 = 220.0;
/// The fraction of the ship's turn rate that a player achieves, given the time that it takes to
/// tilt the phone.
const TURN_RATE_FRACTION: f32 = 0.6;

pub fn choose(state: &State, stage: &Stage) -> Option<Goal> {
    let Objective { win, rings, .. } = stage.objective(state.objective_index).clone();
    let untaken_rings = || {
        let untaken = rings.clone().filter(|&ring| !state.rings_taken[ring]);
        untaken.map(|ring| (Goal::Ring(ring), state.ring(ring, stage)))
    };
    let solids = |role: SolidRole| {
        let standing = state
            .standing(role, stage)
            .filter(|&solid| stage.solids.all()[solid].weakness.is_none());
        standing.map(Goal::Solid).filter_map(|goal| Some((goal, state.position_of(goal, stage)?)))
    };
    let present = || {
        let enemies = state.enemies.iter().zip(&stage.spawns).enumerate();
        enemies.filter(|(_, (enemy, _))| enemy.mode.is_present())
    };
    let as_goal = |(index, (enemy, _)): (usize, (&Enemy, _))| (Goal::Enemy(index), enemy.position);
    if stage.loss_condition(state.objective_index) == Some(LossCondition::Wards) {
        let is_far = |goal: &Goal| {
            state
                .position_of(*goal, stage)
                .is_some_and(|at| at.distance(state.player.ship.position) > WARD_RANGE)
        };
        return nearest(state, present().filter(|(_, (_, spawn))| spawn.is_raider).map(as_goal))
            .or_else(|| nearest(state, untaken_rings()))
            .or_else(|| nearest(state, solids(SolidRole::Ward)).filter(is_far));
    }
    match win {
        WinCondition::Rings { count, in_order: true } => {
            course::next_ring(state, stage, rings.clone(), count).map(Goal::Ring).or_else(|| {
                let gate = state.next_gate(stage).unwrap_or(usize::MAX);
                let is_before_gate = |goal| matches!(goal, Goal::Ring(ring) if ring <= gate);
                nearest(state, untaken_rings().filter(|&(goal, _)| is_before_gate(goal)))
            })
        }
        WinCondition::Rings { .. }
        | WinCondition::Free
        | WinCondition::Survive { .. }
        | WinCondition::Escort { .. } => nearest(state, untaken_rings()),
        WinCondition::Hunt { .. } => leash_move(state, stage)
            .or_else(|| {
                let targets = solids(SolidRole::Target(state.objective_index));
                let hunted = present()
                    .filter(|(_, (_, spawn))| is_hunted(spawn, stage, state.objective_index));
                nearest(state, hunted.map(as_goal).chain(targets))
            })
            .or_else(|| nearest(state, present().map(as_goal))),
        WinCondition::Endless => nearest(state, present().map(as_goal)),
    }
}

/// The goal while a hunt needs a leash move. The marker then shows where to fly for that move,
/// because flying at a shielded or armoured target achieves nothing.
fn leash_move(state: &State, stage: &Stage) -> Option<Goal> {
    let objective = state.objective_index;
    let ship = state.player.ship.position;
    let held = state.player.held.filter(|held| held.has_caught());
    let enemies = || state.enemies.iter().zip(&stage.spawns).enumerate();
    let has_trick = |&solid: &usize| match stage.solids.all()[solid].weakness {
        Some(Weakness::Pull) => held.is_none_or(|held| held.holder == solid),
        Some(Weakness::Wrap) => held.and_then(|it| it.snag).is_none_or(|it| it.solid() == solid),
        Some(Weakness::Lure) => state.enemies.iter().any(|enemy| enemy.station.is_some()),
        Some(Weakness::Snap | Weakness::Drag) | None => false,
    };
    let tricks = state.standing(SolidRole::Target(objective), stage).filter(has_trick);
    let tricks = tricks.map(Goal::Trick).filter_map(|it| Some((it, state.position_of(it, stage)?)));
    let stunned =
        enemies().filter(|(_, (enemy, spawn))| enemy.mode == EnemyMode::Snapped && spawn.is_target);
    let stunned = stunned.map(|(index, (enemy, _))| (Goal::Enemy(index), enemy.position));
    let way_out = || {
        let mut chasers = enemies().filter(|(_, (enemy, spawn))| {
            enemy.mode.is_hostile()
                && enemy.position.distance(ship) < DRAW_RANGE
                && spawn.can_be_snapped()
                && is_hunted(spawn, stage, objective)
                && (!spawn.is_target || enemy.is_shielded(spawn.kind))
        });
        let current =
            chasers.clone().find(|&(index, _)| state.player.goal == Some(Goal::WayOut(index)));
        current.or_else(|| chasers.next()).map(|(index, _)| Goal::WayOut(index))
    };
    if stage.rules.plain_leashes {
        return None;
    }
    nearest(state, tricks).or_else(|| nearest(state, stunned)).or_else(way_out)
}

/// Whether the player needs to attack this enemy. The enemy is either a target, or is leashed to an
/// armoured target, which is damaged only by pulling such enemies into it.
fn is_hunted(spawn: &SpawnPoint, stage: &Stage, objective: usize) -> bool {
    let anchor = spawn.anchor.map(|anchor| &stage.solids.all()[anchor]);
    spawn.is_target
        || anchor.is_some_and(|solid| {
            solid.weakness.is_some() && solid.role == SolidRole::Target(objective)
        })
}

fn nearest(state: &State, candidates: impl Iterator<Item = (Goal, Vec3)>) -> Option<Goal> {
    let ship = &state.player.ship;
    let heading = axes::heading(ship.yaw_after_u_turn());
    let mut best = (None, f32::INFINITY);
    candidates.for_each(|(goal, at)| {
        let factor = if Some(goal) == state.player.goal { CURRENT_GOAL_FACTOR } else { 1.0 };
        let distance = match goal {
            Goal::Ring(_) | Goal::WayOut(_) | Goal::Trick(_) => flight_distance(ship, at),
            // The straight distance is quicker to compute, and rules out most of a swarm.
            _ if at.distance_squared(ship.position) * (factor * factor) > best.1 * best.1 => {
                return;
            }
            Goal::Enemy(_) | Goal::Solid(_) => attack_distance(at - ship.position, heading),
        };
        if distance * factor < best.1 {
            best = (Some(goal), distance * factor);
        }
    });
    best.0
}

/// The distance to a target, plus a penalty for its angle from the ship's heading. The HUD's goal
/// marker then prefers targets that are ahead.
fn attack_distance(offset: Vec3, heading: Vec2) -> f32 {
    /// The penalty for a target at right angles to the ship's heading, in metres.
    const SIDE_PENALTY: f32 = 450.0;
    let facing = offset.truncate().normalize_or_zero().dot(heading);
    offset.length() + (1.0 - facing) * SIDE_PENALTY
}

/// Estimates the distance that the ship must fly to reach a point, including the turn, in metres.
fn flight_distance(ship: &Ship, point: Vec3) -> f32 {
    let horizontal = (point - ship.position).truncate();
    let heading = ship.heading();
    let radius = ship.velocity.truncate().length() / (ship.spec().turn_rate * TURN_RATE_FRACTION);
    let sideways = horizontal.perp_dot(heading).abs() - RING_REACH / 2.0;
    let is_inside_turn = horizontal.length_squared() < 2.0 * radius * sideways;
    let turn =
        if is_inside_turn { TAU } else { (1.0 - horizontal.normalize_or_zero().dot(heading)) * PI };
    point.distance(ship.position) + turn * radius / 2.0
}
