//! Rings flown in order. The arrow leaves a missed ring behind for as long as those ahead are enough.

use super::{Goal, Ship, Stage, State};
use glam::Vec3;

/// About the time that it takes to notice a miss and turn side-on.
const OVERSHOOT_SECONDS: f32 = 1.5;
/// The cosine of the widest bearing that is an easy turn from close by.
const OVERSHOOT_CONE: f32 = 0.4;

/// The ring to fly to, or none if those ahead no longer make up `count`.
pub fn next_ring(state: &State, stage: &Stage, count: u32) -> Option<usize> {
    let mut ahead = rings_ahead(state);
    let enough = ahead.clone().count() as u32 + state.ring_count();
    let spare = enough.checked_sub(count)?;
    let next = ahead.next()?;
    let is_missed = spare > 0 && overshoots(&state.ship, stage.rings[next]);
    Some(ahead.next().filter(|_| is_missed).unwrap_or(next))
}

/// The rings from here to the finish, itself included. None once the finish has been taken.
pub fn rings_to_finish(state: &State) -> u32 {
    if state.rings_taken.last() == Some(&false) { rings_ahead(state).count() as u32 } else { 0 }
}

fn rings_ahead(state: &State) -> impl Iterator<Item = usize> + Clone {
    let after_last = state.last_ring.map_or(0, |last| last + 1);
    let first = match state.goal {
        Some(Goal::Ring(goal)) if state.rings_taken.get(goal) == Some(&false) => {
            goal.max(after_last)
        }
        _ => after_last,
    };
    (first..state.rings_taken.len()).filter(|&ring| !state.rings_taken[ring])
}

/// Whether a point is so near, and so far off the nose, that only a loop would reach it.
/// A player who loops for one ring comes out askew for the next, and so loops for them all.
fn overshoots(ship: &Ship, point: Vec3) -> bool {
    let offset = (point - ship.position).truncate();
    let distance = offset.length();
    distance < ship.velocity.truncate().length() * OVERSHOOT_SECONDS
        && offset.dot(ship.heading()) < distance * OVERSHOOT_CONE
}
