//! Objectives whose rings are flown in order. The HUD's arrow skips a missed ring as long as enough
//! rings are left ahead.

use crate::sim::stage::{Fork, Objective};
use crate::sim::{Goal, Ship, Stage, State, WinCondition};
use glam::Vec3;
use std::ops::Range;

/// About the time that a player needs to notice a missed ring and turn towards it, in seconds.
const OVERSHOOT_SECONDS: f32 = 1.5;
/// The cosine of the widest bearing at which a close ring is still easy to turn to.
const OVERSHOOT_CONE: f32 = 0.4;

/// The ring to fly to, or `None` if the rings ahead are too few to reach `count`.
pub fn next_ring(state: &State, stage: &Stage, rings: Range<usize>, count: u32) -> Option<usize> {
    if let Some(ring) = next_on_fork(state, stage, &rings) {
        return Some(ring);
    }
    let mut ahead = rings_ahead(state, stage, rings.clone());
    let spare = spare(state, stage, rings, count)?;
    let next = ahead.next()?;
    let is_missed = spare > 0
        && !stage.is_gate(next)
        && overshoots(&state.player.ship, state.ring(next, stage));
    Some(ahead.next().filter(|_| is_missed).unwrap_or(next))
}

/// How many of the rings ahead the player may still miss, or `None` if the player has missed too
/// many.
pub fn spare(state: &State, stage: &Stage, rings: Range<usize>, count: u32) -> Option<u32> {
    (rings_ahead(state, stage, rings.clone()).count() as u32 + taken(state, rings))
        .checked_sub(count)
}

/// The number of rings from the ship to the finish, including the finish. Zero once the finish has
/// been taken.
pub fn rings_to_finish(state: &State, stage: &Stage, rings: Range<usize>) -> u32 {
    let is_finish_left = state.rings_taken[rings.clone()].last() == Some(&false);
    if is_finish_left { rings_ahead(state, stage, rings).count() as u32 } else { 0 }
}

pub fn taken(state: &State, rings: Range<usize>) -> u32 {
    state.rings_taken[rings].iter().filter(|taken| **taken).count() as u32
}

/// Whether taking the side ring `ring` puts the ship on the second route of a fork. That is so only if
/// the course can still be won without the rings that the fork skips.
pub fn enters_fork(state: &State, stage: &Stage, ring: usize) -> bool {
    let Objective { win, rings, .. } = stage.objective(state.objective_index).clone();
    let (WinCondition::Rings { count, .. }, Some(fork)) = (win, stage.fork_of(ring)) else {
        return false;
    };
    let after = || (fork.skips.end..rings.end).filter(|&ring| !state.rings_taken[ring]);
    rings.contains(&fork.skips.start)
        && rings_ahead(state, stage, rings.clone())
            .next()
            .is_some_and(|next| next <= fork.skips.end)
        && state.next_gate(stage).is_none_or(|gate| gate >= fork.skips.end)
        && taken(state, rings.clone()) + after().count() as u32 >= count
}

/// The fork of this course whose second route the ship is on.
fn current_fork<'a>(state: &State, stage: &'a Stage, rings: &Range<usize>) -> Option<&'a Fork> {
    stage.fork_of(state.player.last_ring?).filter(|fork| rings.contains(&fork.skips.start))
}

/// The next ring of the second route that the ship is on.
fn next_on_fork(state: &State, stage: &Stage, rings: &Range<usize>) -> Option<usize> {
    let fork = current_fork(state, stage, rings)?;
    let after_last = state.player.last_ring? + 1;
    let first = match state.player.goal {
        Some(Goal::Ring(goal)) if (fork.skips.end..rings.end).contains(&goal) => return None,
        Some(Goal::Ring(goal)) if fork.rings.contains(&goal) => goal.max(after_last),
        _ => after_last,
    };
    let is_missed = |ring: usize| overshoots(&state.player.ship, stage.rings[ring]);
    (first..fork.rings.end).find(|&ring| !state.rings_taken[ring] && !is_missed(ring))
}

fn rings_ahead(
    state: &State,
    stage: &Stage,
    rings: Range<usize>,
) -> impl Iterator<Item = usize> + Clone {
    let after_last = match (current_fork(state, stage, &rings), state.player.last_ring) {
        (Some(fork), _) => fork.skips.end,
        (None, Some(last)) if rings.contains(&last) => last + 1,
        (None, _) => rings.start,
    };
    let first = match state.player.goal {
        Some(Goal::Ring(goal)) if rings.contains(&goal) && !state.rings_taken[goal] => {
            goal.max(after_last)
        }
        _ => after_last,
    };
    (first..rings.end).filter(|&ring| !state.rings_taken[ring])
}

/// Whether a point is so near and so far to the side that the ship would need a loop to reach it.
/// Such a ring is skipped, because a player who loops for one ring is badly lined up for all the
/// following rings.
fn overshoots(ship: &Ship, point: Vec3) -> bool {
    let offset = (point - ship.position).truncate();
    let distance = offset.length();
    distance < ship.velocity.truncate().length() * OVERSHOOT_SECONDS
        && offset.dot(ship.heading()) < distance * OVERSHOOT_CONE
}
