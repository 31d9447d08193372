//! The controls that keys and a gamepad's buttons work.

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
}

impl Key {
    pub const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::Climb, Self::Fire];
}
