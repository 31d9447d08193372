//! The state of the player's input devices.

use crate::input::{ControlSettings, Controls, InputMethod};
use crate::platform::Device;
use crate::text::KeyLabels;

pub struct InputState {
    pub controls: Controls,
    /// The kind of device that the player used last. Hints are worded for this device.
    pub method: InputMethod,
    /// Whether the game's window has the input focus.
    pub has_focus: bool,
    pub is_shift_down: bool,
    pub(super) key_labels: KeyLabels,
}

impl InputState {
    pub fn new(device: Device) -> Self {
        Self {
            controls: Controls::new(ControlSettings::default()),
            method: if device == Device::Desktop { InputMethod::Keys } else { InputMethod::Touch },
            has_focus: true,
            is_shift_down: false,
            key_labels: KeyLabels::default(),
        }
    }

    /// The characters that are printed on the player's keys.
    pub fn key_labels(&self) -> &KeyLabels {
        &self.key_labels
    }
}
