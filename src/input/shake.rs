//! Smooths an accelerometer that has no gyroscope while the phone is shaken, as on a walk or a bus.
//!
//! Tilting a phone rotates the reading but does not change its length, so a length that keeps
//! changing means shaking. Shaking averages to zero over a stride, so a slow low-pass filter
//! removes it. The slow filter adds lag, so it is used only while the phone shakes.

use super::filter::low_pass_weight;
use crate::sim::math::ramp;
use glam::Vec3;

/// The slow filter starts to blend in when the reading's length changes by this much per tick on
/// average, in g. A cheap sensor's noise stays below this.
const SHAKE_THRESHOLD: f32 = 0.03;
/// Only the slow filter is used when the reading's length changes by this much per tick on average,
/// in g. A slow walk exceeds this.
const FULL_SHAKE: f32 = 0.05;
/// The change of length in one tick is clamped to this value, in g, so that a single knock does not
/// count as shaking.
const MAX_CHANGE: f32 = 0.15;
/// The cutoff of the estimate of shaking, in Hz.
const ESTIMATE_CUTOFF: f32 = 0.4;
/// The cutoff of each of the slow filter's two stages, in Hz. Steps come at about 2 Hz.
const SLOW_CUTOFF: f32 = 1.5;

#[derive(Clone, Copy, Debug)]
pub(super) struct ShakeFilter {
    last_length: f32,
    mean_change: f32,
    stages: [Vec3; 2],
}

impl ShakeFilter {
    pub fn resting_at(gravity: Vec3) -> Self {
        Self { last_length: gravity.length(), mean_change: 0.0, stages: [gravity; 2] }
    }

    /// Advances the filter by one tick, with `sample` as its input.
    pub fn step(&mut self, sample: Vec3) {
        let before = std::mem::replace(&mut self.last_length, sample.length());
        let change = (self.last_length - before).abs().min(MAX_CHANGE);
        self.mean_change += (change - self.mean_change) * low_pass_weight(ESTIMATE_CUTOFF);
        let mut input = sample;
        for stage in &mut self.stages {
            *stage = stage.lerp(input, low_pass_weight(SLOW_CUTOFF));
            input = *stage;
        }
    }

    pub fn is_shaken(&self) -> bool {
        self.mean_change > SHAKE_THRESHOLD
    }

    pub fn slow(&self) -> Vec3 {
        self.stages[1]
    }

    /// Interpolates from `quick`, a lightly smoothed reading, to the output of the slow filter. The
    /// more the phone shakes, the more the slow filter counts.
    pub fn blend(&self, quick: Vec3) -> Vec3 {
        quick.lerp(self.slow(), ramp(SHAKE_THRESHOLD, FULL_SHAKE, self.mean_change))
    }
}
