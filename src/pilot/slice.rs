//! Makes a pilot Dash through the taut tethers in its way. This move is called a Slice.

use super::Skill;
use crate::sim::{SLICE_REACH, Ship, Simulation};

/// The pilot dashes when the ship will reach a tether in about this many seconds.
const LEAD_SECONDS: [f32; 3] = [0.35, 0.5, 0.65];
/// The pilot keeps its last Dash charge while a tether is within this many metres.
const SAVING_RANGE: f32 = 900.0;

/// Whether the pilot would cut a tether in its way, instead of flying round it.
pub fn is_ready(ship: &Ship, skill: &Skill) -> bool {
    skill.dashes && (ship.dash.charges() > 0 || ship.dash.is_on())
}

/// Whether a Dash that starts now would cut a tether.
pub fn is_due(sim: &Simulation) -> bool {
    let ship = &sim.player().ship;
    let is_crossed = |seconds: f32| {
        let ahead = ship.position + ship.velocity * seconds;
        sim.barriers().any(|tether| tether.nearest_point(ahead).distance(ahead) < SLICE_REACH)
    };
    !ship.dash.is_on() && LEAD_SECONDS.into_iter().any(is_crossed)
}

/// Whether the pilot should not Dash for speed, because it will need that Dash for a tether.
pub fn must_save_dash(sim: &Simulation) -> bool {
    let ship = &sim.player().ship;
    let range = if ship.dash.charges() > 1 { SAVING_RANGE / 3.0 } else { SAVING_RANGE };
    sim.has_barrier_ahead(range)
}
