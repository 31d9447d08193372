//! A pilot's mental model of its ship: where the ship will be if the pilot keeps to a motion.

use super::Skill;
use super::guidance::DesiredMotion;
use super::intent::{Intent, Vertical};
use super::obstacles::{STEP_SECONDS, STEPS};
use crate::sim::flying::CLEARANCE;
use crate::sim::flying::motion::EDGE_MARGIN;
use crate::sim::math::ease;
use crate::sim::{Command, DT, Simulation, axes};
use glam::Vec3;
use std::collections::VecDeque;

/// In a level where crashes do damage, the predicted path is this many seconds longer than
/// `Skill::foresight`.
const SCENERY_FORESIGHT: f32 = 0.5;

/// The ship as it will be when the pilot's next decision takes effect. A pilot knows which moves
/// it has already started, so the model applies the pending climbs and dives. It also applies the
/// pending steering if the pilot anticipates.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub position: Vec3,
    pub yaw: f32,
    pub turn_rate: f32,
    /// The forward speed, in m/s.
    speed: f32,
    /// The vertical speed, in m/s.
    pub climb: f32,
    /// The vertical speed that the ship will settle at while the thumb rests, in m/s.
    pub resting_climb: f32,
    /// The last pending action of the height thumb.
    pub vertical: Vertical,
}

impl Forecast {
    /// `resting` is the command that the controls give when nothing is touched.
    pub fn after(
        pending: &VecDeque<Intent>,
        resting: &Command,
        sim: &Simulation,
        skill: &Skill,
    ) -> Self {
        let (ship, stage) = (&sim.player().ship, sim.stage());
        let spec = ship.spec();
        let mut forecast = Self {
            position: ship.position,
            yaw: ship.yaw_after_u_turn(),
            turn_rate: ship.turn_rate,
            speed: ship.velocity.truncate().dot(axes::heading(ship.yaw_after_u_turn())),
            climb: ship.velocity.z,
            resting_climb: sim.vertical_speed_for(resting),
            vertical: pending.back().map_or(Vertical::Rest, |intent| intent.vertical),
        };
        for intent in pending {
            let climb = match intent.vertical {
                Vertical::Rest => forecast.resting_climb,
                Vertical::Climb => stage.climb_speed,
                Vertical::Dive => -stage.sink_speed,
            };
            forecast.climb = ease(forecast.climb, climb, spec.vertical_response);
            if skill.anticipates {
                forecast.turn_rate =
                    ease(forecast.turn_rate, -intent.steer * spec.turn_rate, spec.turn_response);
            }
            forecast.yaw += forecast.turn_rate * DT;
            forecast.position += ship.velocity.with_z(forecast.climb) * DT;
        }
        forecast
    }

    /// Estimates the ship's position at each prediction step from now, if the pilot keeps to the
    /// desired motion.
    pub fn path(mut self, desired: DesiredMotion, sim: &Simulation, skill: &Skill) -> Vec<Vec3> {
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
                path.push(ship.position.lerp(self.position, step_time / skill.reaction));
                continue;
            }
            let seconds = step_time - time;
            time = step_time;
            // The ship moves before it turns, because its velocity lags behind its heading.
            let moved = (axes::heading(self.yaw) * self.speed).extend(self.climb) * seconds;
            let at = self.position + moved;
            let at = stage.terrain.clamp_inside(at.with_z(at.z.min(stage.ceiling)), EDGE_MARGIN);
            self.position = stage.terrain.lift(at, CLEARANCE);
            path.push(self.position);

            self.yaw += self.turn_rate * seconds;
            let wanted_turn = (axes::wrap(desired.yaw - self.yaw) * skill.steering)
                .clamp(-spec.turn_rate, spec.turn_rate);
            self.turn_rate += (wanted_turn - self.turn_rate) * 0.5 * seconds / STEP_SECONDS;
            self.speed += (desired.speed - self.speed) * spec.forward_drag * seconds;
            self.climb += (wanted_climb - self.climb) * spec.vertical_response * seconds;
        }
        path
    }
}
