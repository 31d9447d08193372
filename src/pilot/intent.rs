//! What passes from a pilot's decisions to its hands.

use crate::sim::Command;

/// What a pilot means its hands to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    pub steer: f32,
    pub thrust: f32,
    /// The share of the time for which to hold the climb.
    pub lift: f32,
    pub fire: bool,
    pub dash: bool,
}

impl Intent {
    /// A phone at neutral, untouched.
    pub const IDLE: Self =
        Self { steer: 0.0, thrust: Command::CRUISE, lift: 0.0, fire: false, dash: false };
}
