//! Tracks which keys and buttons are held down, and which ship controls they activate.

use crate::input::Key;
use crate::platform::PadButton;
use crate::settings::Settings;
use glam::Vec2;

/// How far a gamepad stick must be pushed to move the menu focus, as a fraction of its full travel.
const STICK_OUT: f32 = 0.6;
/// The stick must return to within this fraction of its travel before it can move the focus again.
const STICK_BACK: f32 = 0.35;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Button {
    /// A key on the keyboard, by name.
    Key(String),
    Pad(PadButton),
    Mouse,
}

impl Button {
    /// The ship control that this button activates in flight, if any.
    pub fn control(&self, settings: &Settings) -> Option<Key> {
        match self {
            Self::Key(name) => settings.keys.key_named(name),
            Self::Pad(button) => settings.pad.control_of(*button),
            Self::Mouse => Some(Key::Fire),
        }
    }

    pub fn key(&self) -> Option<&str> {
        if let Self::Key(name) = self { Some(name) } else { None }
    }

    /// The direction in which this button moves the menu focus. The arrow keys, the d-pad and the
    /// steering keys all move the focus.
    pub fn menu_step(&self, settings: &Settings) -> Option<Vec2> {
        let control = match self.key() {
            Some("Left") => Key::Left,
            Some("Right") => Key::Right,
            Some("Up") => Key::Up,
            Some("Down") => Key::Down,
            Some("Enter") => return None,
            _ => self.control(settings)?,
        };
        match control {
            Key::Left => Some(Vec2::NEG_X),
            Key::Right => Some(Vec2::X),
            Key::Up => Some(Vec2::NEG_Y),
            Key::Down => Some(Vec2::Y),
            Key::Climb | Key::Dive | Key::Fire | Key::Dash | Key::Turn => None,
        }
    }
}

/// The buttons that are held down. Several buttons can activate one control, which stays active
/// until all of them are released.
#[derive(Debug, Default)]
pub struct HeldKeys {
    buttons: Vec<Button>,
    pub stick: Vec2,
    stick_is_out: bool,
}

impl HeldKeys {
    /// Records a press or a release. Returns whether the button's state changed, which is false for
    /// a key's auto-repeat.
    pub fn set(&mut self, button: &Button, down: bool) -> bool {
        let was_down = self.buttons.contains(button);
        self.buttons.retain(|held| held != button);
        if down {
            self.buttons.push(button.clone());
        }
        was_down != down
    }

    pub fn has_key(&self, name: &str) -> bool {
        self.buttons.iter().any(|button| button.key() == Some(name))
    }

    pub fn is_active(&self, control: Key, settings: &Settings) -> bool {
        self.buttons.iter().any(|button| button.control(settings) == Some(control))
    }

    /// Records the stick's position. Returns a direction for the menu focus each time that the
    /// stick is newly pushed out.
    pub fn move_stick(&mut self, to: Vec2) -> Option<Vec2> {
        let travel = to.abs().max_element();
        let was_out = self.stick_is_out;
        self.stick = to;
        self.stick_is_out = travel > if was_out { STICK_BACK } else { STICK_OUT };
        let step = if to.x.abs() > to.y.abs() {
            Vec2::X * to.x.signum()
        } else {
            Vec2::NEG_Y * to.y.signum()
        };
        (self.stick_is_out && !was_out).then_some(step)
    }
}
