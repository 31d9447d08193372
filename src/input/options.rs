//! The control settings. They are stored by field name, so no field may be renamed.

use super::ButtonPlacements;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scheme {
    /// Steering and thrust come from the phone's angles to a calibrated neutral pose. At neutral
    /// the ship cruises.
    #[default]
    Tilt,
    /// Steering and thrust come straight from gravity, with no calibration. A flat phone gives full
    /// thrust, and an upright phone gives full reverse.
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Axis {
    /// The multiplier for this axis. At 2, half the usual tilt has the full effect.
    pub sensitivity: f32,
    pub inverted: bool,
}

impl Axis {
    pub const SENSITIVITY: RangeInclusive<f32> = 0.5..=2.0;

    /// The sensitivity, clamped to its valid range.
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
    /// Whether a press of Fire starts or stops firing, instead of Fire being held.
    pub toggle_fire: bool,
    /// Whether a press of Climb starts or stops climbing, instead of Climb being held.
    pub toggle_climb: bool,
    /// Whether the ship descends at full speed whenever the player is not climbing. Otherwise the
    /// ship glides down slowly.
    pub one_touch: bool,
    /// Whether a slider sets the altitude, instead of a touch that is held to climb.
    pub altitude_slider: bool,
    /// Whether a stick on the screen steers, instead of the motion sensor.
    pub touch_stick: bool,
    /// Whether the mouse steers, by tilting the virtual phone.
    pub mouse_steering: bool,
    pub buttons: ButtonPlacements,
}

impl ControlSettings {
    /// Whether height uses one-touch control, in which the ship descends at full speed unless the
    /// player climbs. The classic control scheme always uses one-touch control.
    pub fn is_one_touch(&self) -> bool {
        self.one_touch || self.scheme == Scheme::Classic
    }

    /// Whether sliding a thumb up or down on the Fire button controls the ship's height. This is
    /// needed with the touch stick, because no thumb is then free for climbing.
    pub fn fire_sets_height(&self) -> bool {
        self.touch_stick && !self.altitude_slider && !self.toggle_fire
    }

    /// The sensitivities for steering (x) and thrust (y).
    pub(super) fn gains(&self) -> Vec2 {
        Vec2::new(self.steer.gain(), self.thrust.gain())
    }
}
