//! Tracks which keys and buttons are held down, and which ship controls they activate.

use crate::input::{Key, KeyBindings};
use crate::platform::PadButton;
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
    pub fn control(&self, keys: &KeyBindings) -> Option<Key> {
        use PadButton::*;
        match self {
            Self::Key(name) => keys.key_named(name),
            Self::Pad(Left) => Some(Key::Left),
            Self::Pad(Right) => Some(Key::Right),
            Self::Pad(Up) => Some(Key::Up),
            Self::Pad(Down) => Some(Key::Down),
            Self::Pad(South | LeftShoulder) => Some(Key::Climb),
            Self::Pad(LeftTrigger) => Some(Key::Dive),
            Self::Pad(North) => Some(Key::Turn),
            Self::Pad(West | RightShoulder | RightTrigger) | Self::Mouse => Some(Key::Fire),
            Self::Pad(East) => Some(Key::Dash),
            Self::Pad(Start) => None,
        }
    }

    pub fn key(&self) -> Option<&str> {
        if let Self::Key(name) = self { Some(name) } else { None }
    }

    /// The direction in which this button moves the menu focus. The arrow keys, the d-pad and the
    /// steering keys all move the focus.
    pub fn menu_step(&self, keys: &KeyBindings) -> Option<Vec2> {
        let control = match self.key() {
            Some("Left") => Key::Left,
            Some("Right") => Key::Right,
            Some("Up") => Key::Up,
            Some("Down") => Key::Down,
            Some("Enter") => return None,
            _ => self.control(keys)?,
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
pub struct Held {
    buttons: Vec<Button>,
    pub stick: Vec2,
    stick_is_out: bool,
}

impl Held {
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

    pub fn is_active(&self, control: Key, keys: &KeyBindings) -> bool {
        self.buttons.iter().any(|button| button.control(keys) == Some(control))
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
