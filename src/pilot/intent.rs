//! What a simulated player decides to do, before its simulated hands carry out the decision.

use crate::sim::Command;

/// The controls that a simulated player wants. Its simulated hands then apply the controls, with
/// tremor and speed limits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    pub steer: f32,
    pub thrust: f32,
    /// The fraction of the time for which to hold Climb.
    pub lift: f32,
    pub fire: bool,
    pub dash: bool,
}

impl Intent {
    /// The intent to hold the phone at neutral and not touch the screen.
    pub const IDLE: Self =
        Self { steer: 0.0, thrust: Command::CRUISE, lift: 0.0, fire: false, dash: false };
}
