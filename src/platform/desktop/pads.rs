//! Reads gamepads through gilrs. A pad works as soon as it is plugged in.

use crate::platform::sticks::Sticks;
use crate::platform::{PadButton, PadEvent};
use gilrs::{Axis, Button, EventType, Gilrs};

pub struct Pads {
    gilrs: Gilrs,
    sticks: Sticks,
}

impl Pads {
    pub fn open() -> Option<Self> {
        // Force feedback is turned off, because the game does not use it and it would keep a thread
        // running.
        let gilrs = gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok()?;
        Some(Self { gilrs, sticks: Sticks::default() })
    }

    pub fn poll(&mut self, mut report: impl FnMut(PadEvent)) {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let pressed =
                |button, down| Some(PadEvent::Button { button: translate(button)?, down });
            let translated = match event {
                EventType::ButtonPressed(button, _) => pressed(button, true),
                EventType::ButtonReleased(button, _) => pressed(button, false),
                EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), value, _) => {
                    let axis_index = if axis == Axis::LeftStickX { 0 } else { 1 };
                    self.sticks.set_axis(id.into(), axis_index, value);
                    Some(PadEvent::Stick(self.sticks.position()))
                }
                EventType::Connected => Some(PadEvent::Connected),
                EventType::Disconnected => {
                    self.sticks.remove(id.into());
                    report(PadEvent::Stick(self.sticks.position()));
                    Some(PadEvent::Disconnected)
                }
                _ => None,
            };
            if let Some(event) = translated {
                report(event);
            }
        }
    }
}

fn translate(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
