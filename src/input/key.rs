//! The controls that a key or a gamepad button can operate, and the kinds of input device.

/// What a key does in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    /// More thrust.
    Up,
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
}

/// The kind of input device that the player used most recently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMethod {
    Touch,
    Keys,
    Pad,
}
