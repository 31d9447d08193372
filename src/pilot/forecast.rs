//! A pilot's estimate of its ship at the moment when its next decision takes effect.

use super::Skill;
use super::intent::{Intent, Vertical};
use crate::sim::math::ease;
use crate::sim::{Command, DT, Simulation, axes};
use glam::Vec3;
use std::collections::VecDeque;

/// The ship as it will be when the pilot's next decision takes effect. A pilot knows which moves
/// it has already started, so the model applies the pending climbs and dives. It also applies the
/// pending steering if the pilot anticipates.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub position: Vec3,
    pub yaw: f32,
    pub turn_rate: f32,
    /// The forward speed, in m/s.
    pub speed: f32,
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

    /// The height that the pilot plans from: where the ship's vertical speed will soon have carried it.
    pub fn planning_height(&self, sim: &Simulation) -> f32 {
        self.position.z + self.climb * 0.5 / sim.player().ship.spec().vertical_response
    }
}
