//! The player's choices about the controls. They are stored, so no field may be renamed.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scheme {
    /// Angles from a calibrated neutral pose, at which the ship cruises.
    #[default]
    Tilt,
    /// Gravity used as it stands: flat is full ahead and upright is full reverse.
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Axis {
    /// At 2, half the tilt has the full effect.
    pub sensitivity: f32,
    pub inverted: bool,
}

impl Axis {
    pub const SENSITIVITY: RangeInclusive<f32> = 0.5..=2.0;

    /// The sensitivity, brought within its range.
    pub fn gain(self) -> f32 {
        if self.sensitivity.is_nan() {
            return Self::default().sensitivity;
        }
        self.sensitivity.clamp(*Self::SENSITIVITY.start(), *Self::SENSITIVITY.end())
    }

    pub(super) fn sign(self) -> f32 {
        if self.inverted { -1.0 } else { 1.0 }
    }
}

impl Default for Axis {
    fn default() -> Self {
        Self { sensitivity: 1.0, inverted: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ControlSettings {
    pub scheme: Scheme,
    pub steer: Axis,
    pub thrust: Axis,
    pub left_handed: bool,
    pub auto_fire: bool,
    /// A slider sets the altitude, in place of holding to climb.
    pub altitude_slider: bool,
    /// A stick on the screen steers, in place of the motion sensor.
    pub touch_stick: bool,
    /// The mouse tips the virtual phone.
    pub mouse_steering: bool,
}

impl ControlSettings {
    /// Of steering, and of thrust.
    pub(super) fn gains(&self) -> Vec2 {
        Vec2::new(self.steer.gain(), self.thrust.gain())
    }
}
