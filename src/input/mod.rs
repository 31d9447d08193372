//! Turns sensor readings, touches, keys and gamepads into one `Command` for each tick.
//!
//! This module uses no clock. Each call of `Controls::command` is one tick, and samples may arrive
//! at any rate between calls. The same input therefore gives the same commands, whether it comes
//! from the window, a script or a simulated pilot.

mod bindings;
mod controls;
mod filter;
mod fingers;
mod history;
mod key;
mod layout;
mod options;
mod pad_bindings;
mod placement;
mod pose;
mod response;
mod shake;
#[cfg(test)]
mod tests;
mod tilt;
mod virtual_phone;

pub use crate::platform::{Insets, Reading, Rotation, SensorUnits, Touch, TouchPhase};
pub use bindings::KeyBindings;
pub use controls::{Controls, Feedback};
pub use fingers::{DIVE_SLIDE, Finger, Slide};
pub use key::{InputMethod, Key};
pub use layout::{Control, TouchLayout};
pub use options::{ControlSettings, Scheme};
pub use pad_bindings::{PadBindings, pad_button_label};
pub use placement::{ButtonPlacements, Circle, Movable};
pub use pose::Tip;
