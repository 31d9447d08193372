//! Rings flown in order. The arrow leaves a missed ring behind for as long as those ahead are enough.

use super::{Goal, Stage, State};

/// The ring to fly to, or none if those ahead no longer make up `count`.
pub fn next_ring(state: &State, stage: &Stage, count: u32) -> Option<usize> {
    let mut ahead = rings_ahead(state);
    let enough = ahead.clone().count() as u32 + state.ring_count();
    let spare = enough.checked_sub(count)?;
    let next = ahead.next()?;
    let is_missed = spare > 0 && state.ship.overshoots(stage.rings[next]);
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
