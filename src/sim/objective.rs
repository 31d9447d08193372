//! What wins a level, how far along the player is, and where to go next.

use super::prizes::RING_REACH;
use super::stage::Task;
use super::{DT, Goal, Objective, Outcome, Ship, Stage, State, TICKS_PER_SECOND, course};
use glam::Vec3;
use std::f32::consts::{PI, TAU};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Free,
    RingsLeft(u32),
    TargetsLeft(u32),
    SecondsLeft(f32),
    Wave(u32),
}

/// A rival must be nearer by this share to take the arrow over, so that the arrow does not flicker.
const GOAL_LOYALTY: f32 = 0.7;
/// The share of its turn rate that a player gets, with the time taken to tip the phone.
const EASY_TURN: f32 = 0.6;

pub(super) fn progress(state: &State, stage: &Stage) -> Progress {
    let Task { objective, rings } = stage.task(state.task);
    match objective {
        Objective::Free => Progress::Free,
        Objective::Rings { count, in_order } => {
            let to_finish =
                if in_order { course::rings_to_finish(state, rings.clone()) } else { 0 };
            Progress::RingsLeft(count.saturating_sub(course::taken(state, rings)).max(to_finish))
        }
        Objective::Hunt { count } => {
            Progress::TargetsLeft(count.saturating_sub(state.targets_destroyed))
        }
        Objective::Survive { seconds } => {
            let held_out = state.ticks_played.saturating_sub(state.task_began) as f32
                / TICKS_PER_SECOND as f32;
            Progress::SecondsLeft((seconds - held_out).max(0.0))
        }
        Objective::Endless => Progress::Wave(state.wave),
    }
}

pub(super) fn is_task_done(state: &State, stage: &Stage) -> bool {
    match progress(state, stage) {
        Progress::RingsLeft(left) | Progress::TargetsLeft(left) => left == 0,
        Progress::SecondsLeft(left) => left < DT / 2.0,
        Progress::Free | Progress::Wave(_) => false,
    }
}

pub(super) fn judge(state: &State, stage: &Stage) -> Outcome {
    if state.ship.hull == 0 {
        Outcome::Lost
    } else if state.task > stage.tasks.len() {
        Outcome::Won
    } else if stage.time_limit.is_some_and(|limit| state.seconds() >= limit) {
        Outcome::Lost
    } else {
        Outcome::Running
    }
}

pub(super) fn choose_goal(state: &State, stage: &Stage) -> Option<Goal> {
    let Task { objective, rings } = stage.task(state.task);
    let open_rings = || {
        let open = rings.clone().filter(|&ring| !state.rings_taken[ring]);
        open.map(|ring| (Goal::Ring(ring), stage.rings[ring]))
    };
    let target_solids = || {
        let solids = stage.solids.changing().iter().copied();
        let standing = solids.filter(|&solid| {
            stage.solids.all()[solid].is_target && !state.has_felled(solid, stage)
        });
        standing.map(Goal::Solid).filter_map(|goal| Some((goal, goal.position(state, stage)?)))
    };
    let enemies = |targets_only: bool| {
        let enemies = state.enemies.iter().zip(&stage.spawns).enumerate();
        enemies
            .filter(move |(_, (enemy, spawn))| {
                enemy.mood.is_present() && (spawn.is_target || !targets_only)
            })
            .map(|(index, (enemy, _))| (Goal::Enemy(index), enemy.position))
    };
    match objective {
        Objective::Rings { count, in_order: true } => {
            course::next_ring(state, stage, rings.clone(), count)
                .map(Goal::Ring)
                .or_else(|| nearest(state, open_rings()))
        }
        Objective::Rings { .. } | Objective::Free | Objective::Survive { .. } => {
            nearest(state, open_rings())
        }
        Objective::Hunt { .. } => nearest(state, enemies(true).chain(target_solids()))
            .or_else(|| nearest(state, enemies(false))),
        Objective::Endless => nearest(state, enemies(false)),
    }
}

fn nearest(state: &State, candidates: impl Iterator<Item = (Goal, Vec3)>) -> Option<Goal> {
    let cost = |(goal, at): (Goal, Vec3)| {
        let loyalty = if Some(goal) == state.goal { GOAL_LOYALTY } else { 1.0 };
        let distance = match goal {
            Goal::Ring(_) => way_to(&state.ship, at),
            Goal::Enemy(_) | Goal::Solid(_) => state.ship.position.distance(at),
        };
        (goal, distance * loyalty)
    };
    candidates.map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(goal, _)| goal)
}

/// Roughly the metres that it must fly to reach a point, the turn included.
fn way_to(ship: &Ship, point: Vec3) -> f32 {
    let (level, heading) = ((point - ship.position).truncate(), ship.heading());
    let radius = ship.velocity.truncate().length() / (ship.spec().turn_rate * EASY_TURN);
    let aside = level.perp_dot(heading).abs() - RING_REACH / 2.0;
    let is_inside_turn = level.length_squared() < 2.0 * radius * aside;
    let turn =
        if is_inside_turn { TAU } else { (1.0 - level.normalize_or_zero().dot(heading)) * PI };
    point.distance(ship.position) + turn * radius / 2.0
}
