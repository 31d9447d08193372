//! The controls that a key or a gamepad button can operate, and the kinds of input device.

use crate::text::tr;

/// What a key does in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    /// More thrust.
    Up,
    /// Less thrust.
    Down,
    Climb,
    Fire,
    Dash,
    Dive,
    /// The U-turn.
    Turn,
}

impl Key {
    pub const ALL: [Self; 9] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Climb,
        Self::Fire,
        Self::Dash,
        Self::Dive,
        Self::Turn,
    ];

    /// The control's name in the player's language.
    pub fn name(self) -> String {
        tr!(match self {
            Self::Left => "control-left",
            Self::Right => "control-right",
            Self::Up => "control-faster",
            Self::Down => "control-slower",
            Self::Climb => "control-climb",
            Self::Fire => "control-fire",
            Self::Dash => "control-dash",
            Self::Dive => "control-dive",
            Self::Turn => "control-turn",
        })
    }
}

/// The kind of input device that the player used most recently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMethod {
    Touch,
    Keys,
    Pad,
}
