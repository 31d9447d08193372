//! What a simulated player decides to do, before its simulated hands carry out the decision.

use crate::sim::Command;

/// The controls that a simulated player wants. Its simulated hands then apply the controls, with
/// tremor and speed limits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    pub steer: f32,
    pub thrust: f32,
    pub vertical: Vertical,
    pub fire: bool,
    pub dash: bool,
    pub turn: bool,
}

/// Whether the simulated player climbs, dives or does neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Vertical {
    #[default]
    Rest,
    Climb,
    Dive,
}

impl Intent {
    /// The intent to hold the phone at neutral and not touch the screen.
    pub const IDLE: Self = Self {
        steer: 0.0,
        thrust: Command::CRUISE,
        vertical: Vertical::Rest,
        fire: false,
        dash: false,
        turn: false,
    };
}
