//! What wins a level, how far along the player is, and where to go next.

use super::{DT, Outcome, Stage, State, course};
use glam::Vec3;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objective {
    /// Nothing to win.
    Free,
    /// Take `count` rings. The arrow leads to the nearest, unless they are `in_order`: then they
    /// are a course, and its last ring is the finish.
    Rings {
        count: u32,
        in_order: bool,
    },
    /// Destroy `count` of the targets.
    Hunt {
        count: u32,
    },
    Survive {
        seconds: f32,
    },
    /// Waves that grow until the ship falls.
    Endless,
}

/// What the HUD's arrow points at: an index into the stage's rings or spawn points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Ring(usize),
    Enemy(usize),
}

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

pub(super) fn progress(state: &State, stage: &Stage) -> Progress {
    match stage.objective {
        Objective::Free => Progress::Free,
        Objective::Rings { count, in_order } => {
            let to_finish = if in_order { course::rings_to_finish(state) } else { 0 };
            Progress::RingsLeft(count.saturating_sub(state.ring_count()).max(to_finish))
        }
        Objective::Hunt { count } => {
            Progress::TargetsLeft(count.saturating_sub(state.targets_destroyed))
        }
        Objective::Survive { seconds } => {
            Progress::SecondsLeft((seconds - state.seconds()).max(0.0))
        }
        Objective::Endless => Progress::Wave(state.wave),
    }
}

pub(super) fn judge(state: &State, stage: &Stage) -> Outcome {
    let is_done = match progress(state, stage) {
        Progress::RingsLeft(left) | Progress::TargetsLeft(left) => left == 0,
        Progress::SecondsLeft(left) => left < DT / 2.0,
        Progress::Free | Progress::Wave(_) => false,
    };
    if state.ship.hull == 0 {
        Outcome::Lost
    } else if is_done {
        Outcome::Won
    } else if stage.time_limit.is_some_and(|limit| state.seconds() >= limit) {
        Outcome::Lost
    } else {
        Outcome::Running
    }
}

pub(super) fn choose_goal(state: &State, stage: &Stage) -> Option<Goal> {
    let open_rings = || {
        let rings = stage.rings.iter().zip(&state.rings_taken).enumerate();
        rings.filter(|(_, (_, taken))| !**taken).map(|(index, (&at, _))| (Goal::Ring(index), at))
    };
    let enemies = |targets_only: bool| {
        let enemies = state.enemies.iter().zip(&stage.spawns).enumerate();
        enemies
            .filter(move |(_, (enemy, spawn))| {
                enemy.mood.is_present() && (spawn.is_target || !targets_only)
            })
            .map(|(index, (enemy, _))| (Goal::Enemy(index), enemy.position))
    };
    match stage.objective {
        Objective::Rings { count, in_order: true } => course::next_ring(state, stage, count)
            .map(Goal::Ring)
            .or_else(|| nearest(state, open_rings())),
        Objective::Rings { .. } | Objective::Free | Objective::Survive { .. } => {
            nearest(state, open_rings())
        }
        Objective::Hunt { .. } => {
            nearest(state, enemies(true)).or_else(|| nearest(state, enemies(false)))
        }
        Objective::Endless => nearest(state, enemies(false)),
    }
}

fn nearest(state: &State, candidates: impl Iterator<Item = (Goal, Vec3)>) -> Option<Goal> {
    let cost = |(goal, at): (Goal, Vec3)| {
        let loyalty = if Some(goal) == state.goal { GOAL_LOYALTY } else { 1.0 };
        let distance = match goal {
            Goal::Ring(_) => state.ship.way_to(at),
            Goal::Enemy(_) => state.ship.position.distance(at),
        };
        (goal, distance * loyalty)
    };
    candidates.map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(goal, _)| goal)
}

impl Goal {
    pub(super) fn position(self, state: &State, stage: &Stage) -> Option<Vec3> {
        match self {
            Self::Ring(index) => stage.rings.get(index).copied(),
            Self::Enemy(index) => state.enemies.get(index).map(|enemy| enemy.position),
        }
    }
}
