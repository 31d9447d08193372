//! Predicts where the ship will be if the simulated player keeps flying in a chosen way.

use super::Skill;
use super::forecast::Forecast;
use super::guidance::DesiredMotion;
use super::obstacles::{STEP_SECONDS, STEPS};
use crate::sim::flying::motion;
use crate::sim::{Simulation, axes};
use glam::Vec3;

/// In a level where crashes do damage, the predicted path is this many seconds longer than
/// `Skill::foresight`.
const SCENERY_FORESIGHT: f32 = 0.5;

/// Estimates the ship's position at each prediction step from now, if the pilot keeps to the
/// desired motion.
pub fn path(
    mut model: Forecast,
    desired: DesiredMotion,
    sim: &Simulation,
    skill: &Skill,
) -> Vec<Vec3> {
    let (ship, stage) = (&sim.player().ship, sim.stage());
    let spec = ship.spec();
    let wanted_climb = desired.climb.clamp(-stage.sink_speed, stage.climb_speed);
    let extra_seconds = if stage.rules.harmless_ground { 0.0 } else { SCENERY_FORESIGHT };
    let steps = ((skill.foresight + extra_seconds) / STEP_SECONDS) as usize;
    let mut path = Vec::with_capacity(STEPS + 1);
    let mut time = skill.reaction;
    for step in 0..=steps {
        let step_time = step as f32 * STEP_SECONDS;
        if step_time <= skill.reaction {
            path.push(ship.position.lerp(model.position, step_time / skill.reaction));
            continue;
        }
        let seconds = step_time - time;
        time = step_time;
        // The ship moves before it turns, because its velocity lags behind its heading.
        let moved = (axes::heading(model.yaw) * model.speed).extend(model.climb) * seconds;
        model.position = motion::confine(model.position + moved, stage);
        path.push(model.position);

        model.yaw += model.turn_rate * seconds;
        let wanted_turn = (axes::wrap(desired.yaw - model.yaw) * skill.steering)
            .clamp(-spec.turn_rate, spec.turn_rate);
        model.turn_rate += (wanted_turn - model.turn_rate) * 0.5 * seconds / STEP_SECONDS;
        model.speed += (desired.speed - model.speed) * spec.forward_drag * seconds;
        model.climb += (wanted_climb - model.climb) * spec.vertical_response * seconds;
    }
    path
}
