//! Rings flown in order. The arrow leaves a missed ring behind for as long as those ahead are enough.

use crate::sim::{Goal, Ship, Stage, State};
use glam::Vec3;
use std::ops::Range;

/// About the time that it takes to notice a miss and turn side-on.
const OVERSHOOT_SECONDS: f32 = 1.5;
/// The cosine of the widest bearing that is an easy turn from close by.
const OVERSHOOT_CONE: f32 = 0.4;

/// The ring to fly to, or none if those ahead no longer make up `count`.
pub fn next_ring(state: &State, stage: &Stage, rings: Range<usize>, count: u32) -> Option<usize> {
    let mut ahead = rings_ahead(state, rings.clone());
    let spare = spare(state, rings, count)?;
    let next = ahead.next()?;
    let is_missed = spare > 0 && overshoots(&state.player.ship, state.ring(next, stage));
    Some(ahead.next().filter(|_| is_missed).unwrap_or(next))
}

/// How many of the rings ahead may yet be missed, or none if too many have been.
pub fn spare(state: &State, rings: Range<usize>, count: u32) -> Option<u32> {
    (rings_ahead(state, rings.clone()).count() as u32 + taken(state, rings)).checked_sub(count)
}

/// The rings from here to the finish, itself included. None once the finish has been taken.
pub fn rings_to_finish(state: &State, rings: Range<usize>) -> u32 {
    let is_open = state.rings_taken[rings.clone()].last() == Some(&false);
    if is_open { rings_ahead(state, rings).count() as u32 } else { 0 }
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

/// Whether a point is so near, and so far off the nose, that only a loop would reach it.
/// A player who loops for one ring comes out askew for the next, and so loops for them all.
fn overshoots(ship: &Ship, point: Vec3) -> bool {
    let offset = (point - ship.position).truncate();
    let distance = offset.length();
    distance < ship.velocity.truncate().length() * OVERSHOOT_SECONDS
        && offset.dot(ship.heading()) < distance * OVERSHOOT_CONE
}
