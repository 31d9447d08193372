//! Reads and vibrates gamepads through gilrs. A pad works as soon as it is plugged in.

use crate::platform::interface::Rumble;
use crate::platform::sticks::Sticks;
use crate::platform::{PadButton, PadEvent};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

pub struct Pads {
    gilrs: Gilrs,
    sticks: Sticks,
    /// The pad on which a button was pressed most recently.
    last_pressed: Option<GamepadId>,
    /// The latest vibration. It is kept because dropping an effect stops the effect.
    effect: Option<Effect>,
}

impl Pads {
    pub fn open() -> Option<Self> {
        let gilrs = Gilrs::new().ok()?;
        Some(Self { gilrs, sticks: Sticks::default(), last_pressed: None, effect: None })
    }

    /// Vibrates the pad that was pressed last. Does nothing if that pad is gone or has no motors.
    pub fn rumble(&mut self, rumble: Rumble) {
        let Some(pad) = self.last_pressed else { return };
        let play_for = Ticks::from_ms(rumble.milliseconds);
        let magnitude = |strength: f32| (strength * f32::from(u16::MAX)) as u16;
        let motor = |kind| BaseEffect {
            kind,
            scheduling: Replay { play_for, ..Replay::default() },
            ..BaseEffect::default()
        };
        self.effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude: magnitude(rumble.heavy) }))
            .add_effect(motor(BaseEffectType::Weak { magnitude: magnitude(rumble.light) }))
            .repeat(Repeat::For(play_for))
            .gamepads(&[pad])
            .finish(&mut self.gilrs)
            .ok()
            .filter(|effect| effect.play().is_ok());
    }

    pub fn poll(&mut self, mut report: impl FnMut(PadEvent)) {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let pressed =
                |button, down| Some(PadEvent::Button { button: translate(button)?, down });
            let translated = match event {
                EventType::ButtonPressed(button, _) => {
                    self.last_pressed = Some(id);
                    pressed(button, true)
                }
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
