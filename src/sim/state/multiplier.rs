//! The score multiplier, which rises during a flight as the player collects rings, kills and feats
//! (skilful moves).

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Multiplier {
    /// The factor for points, from 1 to `CAP`.
    value: u32,
    /// How many rings, feats and kills the player has collected towards the next value.
    progress: u32,
}

impl Default for Multiplier {
    fn default() -> Self {
        Self::at(1)
    }
}

impl Multiplier {
    pub const CAP: u32 = 10;
    /// A hit lowers the multiplier by this much.
    const HIT_PENALTY: u32 = 2;

    pub fn at(value: u32) -> Self {
        Self { value: value.clamp(1, Self::CAP), progress: 0 }
    }

    pub fn value(self) -> u32 {
        self.value.clamp(1, Self::CAP)
    }

    /// The progress towards the multiplier's next value, from 0 to 1. `step` is the number of
    /// scoring actions that raise the multiplier by 1.
    pub fn fraction(self, step: u32) -> f32 {
        if self.value >= Self::CAP { 1.0 } else { (self.progress as f32 / step as f32).min(1.0) }
    }

    /// Counts one ring, feat or kill. The multiplier rises after every `step` of them.
    pub fn build(&mut self, step: u32) {
        self.progress = self.progress.saturating_add(1);
        if self.progress >= step {
            *self = Self::at(self.value() + 1);
        }
    }

    pub fn take_hit(&mut self) {
        *self = Self::at(self.value().saturating_sub(Self::HIT_PENALTY));
    }
}
