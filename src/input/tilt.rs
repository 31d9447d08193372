//! Validates and smooths the samples of one motion sensor, and measures them against the neutral
//! pose.

use super::filter::OneEuro;
use super::history::History;
use super::pose::Neutral;
use super::shake::ShakeFilter;
use super::{ControlSettings, Reading, Scheme, Tip, response};
use crate::sim::{TICKS_PER_SECOND, ticks};
use glam::{Vec2, Vec3};
use std::ops::RangeInclusive;

/// The valid lengths of a reading, in g. A shorter reading means a falling phone or a dead sensor,
/// and a longer reading means a knock.
const PLAUSIBLE_GRAVITY: RangeInclusive<f32> = 0.3..=3.0;
/// A reading expires after this many ticks.
const FRESH_TICKS: u32 = TICKS_PER_SECOND / 2;
/// After a bad sample, the last good sample stays valid for this many ticks, so that a single
/// glitch has no effect.
const GLITCH_TICKS: u32 = 2;
/// Replaces `GLITCH_TICKS` while the phone is shaken, because the phone is nearly weightless for up
/// to this long in each stride.
const WEIGHTLESS_TICKS: u32 = ticks(0.2);
/// The weight of each sample in the running estimate of the sensor's noise.
const NOISE_WEIGHT: f32 = 0.05;
/// The change between two samples is clamped to this value, in g, for the noise estimate. A larger
/// change is movement, not noise.
const NOISE_LIMIT: f32 = 0.06;
/// The phone has moved if a sample differs from the smoothed pose by more than this multiple of the
/// noise.
const MOVED_BEYOND_NOISE: f32 = 2.5;

#[derive(Clone, Copy, Debug)]
struct Signal {
    latest: Vec3,
    /// The sum of the samples since the last tick.
    pending_sum: Vec3,
    /// The number of samples since the last tick.
    pending_count: u32,
    smoothed: OneEuro,
    shake: ShakeFilter,
    /// The mean change from one sample to the next, in g.
    noise: f32,
    /// The ticks until the signal expires, unless a new sample arrives.
    ticks_left: u32,
}

impl Signal {
    fn gravity(&self) -> Vec3 {
        self.shake.blend(self.smoothed.value())
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tilt {
    signal: Option<Signal>,
    history: History,
    neutral: Neutral,
}

impl Tilt {
    pub fn sample(&mut self, reading: Reading) {
        let gravity = reading.gravity();
        if !PLAUSIBLE_GRAVITY.contains(&gravity.length()) {
            if let Some(signal) = &mut self.signal {
                let grace = if signal.shake.is_shaken() { WEIGHTLESS_TICKS } else { GLITCH_TICKS };
                signal.ticks_left = signal.ticks_left.min(grace);
            }
            return;
        }
        let signal = self.signal.get_or_insert(Signal {
            latest: gravity,
            pending_sum: Vec3::ZERO,
            pending_count: 0,
            smoothed: OneEuro::resting_at(gravity),
            shake: ShakeFilter::resting_at(gravity),
            noise: 0.0,
            ticks_left: 0,
        });
        let change = gravity.distance(signal.latest).min(NOISE_LIMIT);
        signal.noise += (change - signal.noise) * NOISE_WEIGHT;
        signal.latest = gravity;
        signal.pending_sum += gravity;
        signal.pending_count = signal.pending_count.saturating_add(1);
        signal.ticks_left = FRESH_TICKS;
    }

    /// Advances the filters by one tick. Their input is the mean of this tick's samples, or the
    /// latest sample if none arrived, so they behave the same at any sensor rate.
    pub fn tick(&mut self) {
        self.signal = self.signal.filter(|signal| signal.ticks_left > 0);
        let Some(signal) = &mut self.signal else { return self.forget_history() };
        let sum = std::mem::take(&mut signal.pending_sum);
        let count = std::mem::take(&mut signal.pending_count);
        let sample = if count == 0 { signal.latest } else { sum / count as f32 };
        signal.smoothed.step(sample);
        signal.shake.step(sample);
        signal.ticks_left -= 1;
        self.history.push(signal.smoothed.value(), signal.shake.slow());
    }

    /// Clears the recorded poses, so that they do not affect the next calibration.
    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// Makes the current pose neutral, or the mean recent pose if the hand sways. Does nothing if
    /// there is no fresh reading.
    pub fn calibrate(&mut self) {
        let Some(signal) = &mut self.signal else { return };
        let is_unsteady = signal.shake.is_shaken() || self.history.is_swaying();
        if let Some(mean) = self.history.mean().filter(|_| is_unsteady) {
            self.neutral = Neutral::of_gravity(mean);
            return;
        }
        // The smoothed pose is more accurate, unless the phone has just moved.
        let smoothed = signal.smoothed.value();
        let moved = signal.latest.distance(smoothed) > MOVED_BEYOND_NOISE * signal.noise;
        let gravity = if moved { signal.latest } else { smoothed };
        signal.smoothed = OneEuro::resting_at(gravity);
        signal.pending_sum = Vec3::ZERO;
        signal.pending_count = 0;
        self.neutral = Neutral::of_gravity(gravity);
    }

    /// How far the phone is from the scheme's neutral pose, if there is a fresh reading.
    pub fn tip(&self, scheme: Scheme) -> Option<Tip> {
        let neutral = match scheme {
            Scheme::Tilt => self.neutral,
            Scheme::Classic => Neutral::default(),
        };
        Some(neutral.tip_to(self.signal?.gravity()))
    }

    /// The deflection that this sensor adds to the steering and thrust. See `response`.
    pub fn deflection(&self, settings: &ControlSettings) -> Vec2 {
        let gain = settings.gains();
        match settings.scheme {
            Scheme::Tilt => self.tip(Scheme::Tilt).map(|tip| response::tilt(tip, gain)),
            Scheme::Classic => self.signal.map(|signal| response::classic(signal.gravity(), gain)),
        }
        .unwrap_or_default()
    }
}
