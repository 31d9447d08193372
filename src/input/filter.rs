//! A 1€ filter (Casiez, Roussel and Vogel, 2012): a low-pass filter whose cutoff rises with speed.
//! The filter smooths a steady hand strongly, and adds little lag to a moving hand.

use crate::sim::DT;
use glam::Vec3;
use std::f32::consts::TAU;

/// The cutoff for a hand at rest, in Hz.
const RESTING_CUTOFF: f32 = 1.0;
/// The cutoff of the speed estimate, in Hz.
const SPEED_CUTOFF: f32 = 1.0;
/// The apparent speed that a cheap sensor's noise causes, in g/s. Only speed above this raises the
/// cutoff.
const NOISE_SPEED: f32 = 0.4;
/// How the cutoff rises with speed, in Hz for each g/s.
const CUTOFF_PER_SPEED: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct OneEuro {
    value: Vec3,
    velocity: Vec3,
}

impl OneEuro {
    pub fn resting_at(value: Vec3) -> Self {
        Self { value, velocity: Vec3::ZERO }
    }

    pub fn value(&self) -> Vec3 {
        self.value
    }

    /// Advances the filter by one tick, with `sample` as its input.
    pub fn step(&mut self, sample: Vec3) {
        self.velocity =
            self.velocity.lerp((sample - self.value) / DT, low_pass_weight(SPEED_CUTOFF));
        let speed = (self.velocity.length() - NOISE_SPEED).max(0.0);
        self.value =
            self.value.lerp(sample, low_pass_weight(RESTING_CUTOFF + CUTOFF_PER_SPEED * speed));
    }
}

/// The weight that a low-pass filter with this cutoff, in Hz, gives to a new sample in one tick.
pub(super) fn low_pass_weight(cutoff: f32) -> f32 {
    let step = TAU * cutoff * DT;
    step / (1.0 + step)
}
