//! Turns frames of any length into whole ticks.

use crate::sim::TICKS_PER_SECOND;

/// A longer frame than this, in seconds, slows the game, rather than have it leap ahead unseen.
const LONGEST_FRAME: f64 = 0.25;
/// Keeps rounding from holding back a tick that is exactly due.
const SLACK: f64 = 1e-6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// The part of a tick that has passed since the last whole one.
    owed: f64,
}

impl Clock {
    /// The ticks to run for a frame that took `seconds`.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        if seconds > 0.0 {
            self.owed += seconds.min(LONGEST_FRAME) * f64::from(TICKS_PER_SECOND);
        }
        let ticks = (self.owed + SLACK) as u32;
        self.owed -= f64::from(ticks);
        ticks
    }

    /// How far to blend from the last tick but one to the last, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed.max(0.0) as f32
    }
}
