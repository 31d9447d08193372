//! Objectives whose rings are flown in order. The HUD's arrow skips a missed ring as long as enough
//! rings are left ahead.

use crate::sim::{Goal, Ship, Stage, State};
use glam::Vec3;
use std::ops::Range;

/// About the time that a player needs to notice a missed ring and turn towards it, in seconds.
const OVERSHOOT_SECONDS: f32 = 1.5;
/// The cosine of the widest bearing at which a close ring is still easy to turn to.
const OVERSHOOT_CONE: f32 = 0.4;

/// The ring to fly to, or `None` if the rings ahead are too few to reach `count`.
pub fn next_ring(state: &State, stage: &Stage, rings: Range<usize>, count: u32) -> Option<usize> {
    let mut ahead = rings_ahead(state, rings.clone());
    let spare = spare(state, rings, count)?;
    let next = ahead.next()?;
    let is_missed = spare > 0
        && !stage.is_gate(next)
        && overshoots(&state.player.ship, state.ring(next, stage));
    Some(ahead.next().filter(|_| is_missed).unwrap_or(next))
}

/// How many of the rings ahead the player may still miss, or `None` if the player has missed too
/// many.
pub fn spare(state: &State, rings: Range<usize>, count: u32) -> Option<u32> {
    (rings_ahead(state, rings.clone()).count() as u32 + taken(state, rings)).checked_sub(count)
}

/// The number of rings from the ship to the finish, including the finish. Zero once the finish has
/// been taken.
pub fn rings_to_finish(state: &State, rings: Range<usize>) -> u32 {
    let is_finish_left = state.rings_taken[rings.clone()].last() == Some(&false);
    if is_finish_left { rings_ahead(state, rings).count() as u32 } else { 0 }
}

pub fn taken(state: &State, rings: Range<usize>) -> u32 {
    state.rings_taken[rings].iter().filter(|taken| **taken).count() as u32
}

fn rings_ahead(state: &State, rings: Range<usize>) -> impl Iterator<Item = usize> + Clone {
    let after_last = state.player.last_ring.map_or(0, |last| last + 1).max(rings.start);
    let first = match state.player.goal {
        Some(Goal::Ring(goal)) if state.rings_taken.get(goal) == Some(&false) => {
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
