//! The Dash: a burst of speed that deflects shots and destroys small enemies. A dashing ship can
//! still crash.

use crate::sim::ticks;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dash {
    /// The ticks left in the current Dash.
    pub ticks_left: u32,
    /// The stored Dash charge, in quarters of a charge.
    pub quarters: u8,
    /// Whether the button was down in the last tick. Holding the button uses only one charge.
    was_pressed: bool,
}

impl Default for Dash {
    fn default() -> Self {
        Self { ticks_left: 0, quarters: Self::QUARTERS, was_pressed: false }
    }
}

impl Dash {
    pub const TICKS: u32 = ticks(1.0);
    /// The ship's speed during a Dash, in m/s.
    pub const SPEED: f32 = 130.0;
    pub const MAX_CHARGES: u8 = 3;
    /// The number of quarters in one charge.
    pub const QUARTERS: u8 = 4;

    pub fn is_on(self) -> bool {
        self.ticks_left > 0
    }

    pub fn charges(self) -> u8 {
        self.quarters / Self::QUARTERS
    }

    /// Advances by one tick, and returns whether a Dash began in that tick.
    pub fn tick(&mut self, is_pressed: bool) -> bool {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let is_new_press = is_pressed && !self.was_pressed;
        self.was_pressed = is_pressed;
        let begins = is_new_press && !self.is_on() && self.charges() > 0;
        if begins {
            self.ticks_left = Self::TICKS;
            self.quarters -= Self::QUARTERS;
        }
        begins
    }

    pub fn refill(&mut self, quarters: u8) {
        self.quarters =
            self.quarters.saturating_add(quarters).min(Self::MAX_CHARGES * Self::QUARTERS);
    }
}
