//! Decides whether a pilot (a simulated player) climbs, dives or does neither.

use super::forecast::Forecast;
use super::intent::Vertical;
use super::skill::Skill;
use crate::sim::Simulation;

/// The pilot compares its predicted height with its desired height at this many seconds after its
/// decision takes effect.
const HORIZON_SECONDS: f32 = 0.7;
/// The pilot ends a climb or a dive when it expects to be within this many metres of its desired
/// height.
const SETTLED_ERROR: f32 = 0.5;

/// Chooses whether the pilot climbs, dives or does neither. `desired_climb` is the vertical speed
/// that the pilot wants, in m/s.
pub fn choose(
    desired_climb: f32,
    forecast: &Forecast,
    sim: &Simulation,
    skill: &Skill,
) -> Vertical {
    let response = sim.player().ship.spec().vertical_response;
    let resting_height = forecast.position.z
        + forecast.resting_climb * HORIZON_SECONDS
        + (forecast.climb - forecast.resting_climb) / response;
    let desired_height = forecast.planning_height(sim) + desired_climb * HORIZON_SECONDS;
    let error = desired_height - resting_height;
    let tolerance =
        |action| if forecast.vertical == action { SETTLED_ERROR } else { skill.height_tolerance };
    if error > tolerance(Vertical::Climb) {
        Vertical::Climb
    } else if error < -tolerance(Vertical::Dive) {
        Vertical::Dive
    } else {
        Vertical::Rest
    }
}
