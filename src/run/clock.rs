//! Converts frames of any length into whole ticks.

use crate::sim::TICKS_PER_SECOND;

/// The most time that one frame can add, in seconds. A longer frame slows the game down, so that
/// the simulation never jumps ahead where the player cannot see it.
const MAX_FRAME_SECONDS: f64 = 0.25;
/// A tolerance, in ticks, so that a rounding error does not delay a tick that is exactly due.
const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// The fraction of a tick that has passed since the last whole tick.
    partial_tick: f64,
}

impl Clock {
    /// Returns the number of ticks to run for a frame that took `seconds`.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        if seconds > 0.0 {
            self.partial_tick += seconds.min(MAX_FRAME_SECONDS) * f64::from(TICKS_PER_SECOND);
        }
        let ticks = (self.partial_tick + TOLERANCE) as u32;
        self.partial_tick -= f64::from(ticks);
        ticks
    }

    /// Returns the fraction, from 0 to 1, by which to interpolate from the previous tick to the
    /// latest tick.
    pub fn blend(&self) -> f32 {
        self.partial_tick.max(0.0) as f32
    }
}
