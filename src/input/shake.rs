//! Calms a bare accelerometer that is being shaken, as by a walk or a bus.
//!
//! Tipping a phone turns its reading but leaves the length alone, so a length that keeps changing
//! tells shaking from steering. Shaking adds up to nothing over a stride, so a slow filter takes it
//! out. That filter lags, and is used only for as long as it is needed.

use super::filter::low_pass_weight;
use crate::sim::math::ramp;
use glam::Vec3;

/// The usual change of length in a tick, in g, at which calming begins and at which it is whole.
/// A cheap sensor's noise stays under the first, and a stroll passes the second.
const SHAKEN: (f32, f32) = (0.03, 0.05);
/// A larger change in one tick, in g, counts as no more, so that one knock calms nothing.
const LARGEST_CHANGE: f32 = 0.15;
/// The cutoff of the estimate of shaking, in Hz.
const ESTIMATE_CUTOFF: f32 = 0.4;
/// The cutoff of each of the slow filter's two stages, in Hz. Steps come at about 2 Hz.
const CALM_CUTOFF: f32 = 1.5;

#[derive(Clone, Copy, Debug)]
pub(super) struct ShakeFilter {
    last_length: f32,
    usual_change: f32,
    stages: [Vec3; 2],
}

impl ShakeFilter {
    pub fn resting_at(gravity: Vec3) -> Self {
        Self { last_length: gravity.length(), usual_change: 0.0, stages: [gravity; 2] }
    }

    /// Follows `sample` for one tick.
    pub fn step(&mut self, sample: Vec3) {
        let before = std::mem::replace(&mut self.last_length, sample.length());
        let change = (self.last_length - before).abs().min(LARGEST_CHANGE);
        self.usual_change += (change - self.usual_change) * low_pass_weight(ESTIMATE_CUTOFF);
        let mut input = sample;
        for stage in &mut self.stages {
            *stage = stage.lerp(input, low_pass_weight(CALM_CUTOFF));
            input = *stage;
        }
    }

    pub fn is_shaken(&self) -> bool {
        self.usual_change > SHAKEN.0
    }

    pub fn slow(&self) -> Vec3 {
        self.stages[1]
    }

    /// `quick`, or as much of the slow filter's value as the shaking calls for.
    pub fn calmed(&self, quick: Vec3) -> Vec3 {
        quick.lerp(self.slow(), ramp(SHAKEN.0, SHAKEN.1, self.usual_change))
    }
}
