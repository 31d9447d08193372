//! A simulated player reacts with a delay. This module predicts the ship's state at the moment when
//! that player's next decision takes effect.

use super::Skill;
use super::intent::{Intent, Vertical};
use crate::sim::math::ease;
use crate::sim::{Command, DT, Simulation, axes};
use glam::Vec3;
use std::collections::VecDeque;

/// The predicted state of the ship when the pilot's next decision takes effect. The prediction
/// includes the climbs and dives that the pilot has decided on but not yet performed. If
/// `Skill::anticipates` is set, the prediction includes such steering too.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub position: Vec3,
    pub yaw: f32,
    pub turn_rate: f32,
    /// The forward speed, in m/s.
    pub speed: f32,
    /// The vertical speed, in m/s.
    pub climb: f32,
    /// The vertical speed that the ship will settle at if the pilot neither climbs nor dives, in
    /// m/s.
    pub resting_climb: f32,
    /// The pilot's most recent decision to climb, dive or do neither.
    pub vertical: Vertical,
}

impl Forecast {
    /// Predicts the ship's state after the `pending` decisions. `resting` is the command that the
    /// controls give when nothing is touched.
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

    /// The height that the ship will soon reach because of its current vertical speed. The pilot
    /// plans climbs and dives from this height.
    pub fn planning_height(&self, sim: &Simulation) -> f32 {
        self.position.z + self.climb * 0.5 / sim.player().ship.spec().vertical_response
    }
}
