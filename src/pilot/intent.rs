//! The decision that a pilot passes to its hands.

use crate::sim::Command;

/// The controls that a pilot wants. Its hands follow them imperfectly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    pub steer: f32,
    pub thrust: f32,
    pub vertical: Vertical,
    pub fire: bool,
    pub dash: bool,
    pub turn: bool,
}

/// What the pilot does with the thumb that controls height.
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
