//! The controls that keys and a gamepad's buttons work, and which of them the player has.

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
}

impl Key {
    pub const ALL: [Self; 7] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::Climb, Self::Fire, Self::Dash];
}

/// What the player last played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMethod {
    Touch,
    Keys,
    Pad,
}
