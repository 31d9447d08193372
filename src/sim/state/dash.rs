//! The Dash: a surge that turns shots aside and smashes drones. Rock still hurts.

use crate::sim::ticks;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dash {
    /// What is left of the one under way.
    pub ticks_left: u32,
    /// In quarters of a charge.
    pub quarters: u8,
    /// Whether the button was down last tick. Holding it spends one charge, not all three.
    was_pressed: bool,
}

impl Default for Dash {
    fn default() -> Self {
        Self { ticks_left: 0, quarters: Self::QUARTERS, was_pressed: false }
    }
}

impl Dash {
    pub const TICKS: u32 = ticks(1.0);
    /// In m/s.
    pub const SPEED: f32 = 130.0;
    pub const MOST_CHARGES: u8 = 3;
    pub const QUARTERS: u8 = 4;

    pub fn is_on(self) -> bool {
        self.ticks_left > 0
    }

    pub fn charges(self) -> u8 {
        self.quarters / Self::QUARTERS
    }

    /// Lets a tick pass, and says whether a Dash began in it.
    pub fn tick(&mut self, is_pressed: bool) -> bool {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let is_new_press = !std::mem::replace(&mut self.was_pressed, is_pressed) && is_pressed;
        let begins = is_new_press && !self.is_on() && self.charges() > 0;
        if begins {
            (self.ticks_left, self.quarters) = (Self::TICKS, self.quarters - Self::QUARTERS);
        }
        begins
    }

    pub fn refill(&mut self, quarters: u8) {
        self.quarters =
            self.quarters.saturating_add(quarters).min(Self::MOST_CHARGES * Self::QUARTERS);
    }
}
