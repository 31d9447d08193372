//! One motion sensor: its samples checked, smoothed and measured from the neutral pose.

use super::filter::OneEuro;
use super::history::History;
use super::pose::Neutral;
use super::shake::ShakeFilter;
use super::{ControlSettings, Reading, Scheme, Tip, response};
use crate::sim::{TICKS_PER_SECOND, ticks};
use glam::{Vec2, Vec3};
use std::ops::RangeInclusive;

/// Under this many g the phone is falling or the sensor is dead; over it, it was knocked.
const PLAUSIBLE_GRAVITY: RangeInclusive<f32> = 0.3..=3.0;
/// A reading goes stale after half a second.
const FRESH_TICKS: u32 = TICKS_PER_SECOND / 2;
/// After a bad sample, the last good one stands for this long, so a lone glitch is never felt.
const GLITCH_TICKS: u32 = 2;
/// A shaken phone is nearly weightless for up to this long at the top of each stride.
const WEIGHTLESS_TICKS: u32 = ticks(0.2);
/// The weight of each sample in the running estimate of the sensor's noise.
const NOISE_WEIGHT: f32 = 0.05;
/// A change between samples beyond this, in g, is movement and adds no more to that estimate.
const NOISE_LIMIT: f32 = 0.06;
/// A sample this many times the noise from the smoothed pose shows that the phone has moved.
const MOVED_BEYOND_NOISE: f32 = 2.5;

#[derive(Clone, Copy, Debug)]
struct Signal {
    latest: Vec3,
    /// The sum and the count of the samples since the last tick.
    pending: (Vec3, u32),
    smoothed: OneEuro,
    shake: ShakeFilter,
    /// The usual change from one sample to the next, in g.
    noise: f32,
    ticks_left: u32,
}

impl Signal {
    fn gravity(&self) -> Vec3 {
        self.shake.calmed(self.smoothed.value())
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
            pending: (Vec3::ZERO, 0),
            smoothed: OneEuro::resting_at(gravity),
            shake: ShakeFilter::resting_at(gravity),
            noise: 0.0,
            ticks_left: 0,
        });
        let change = gravity.distance(signal.latest).min(NOISE_LIMIT);
        signal.noise += (change - signal.noise) * NOISE_WEIGHT;
        signal.latest = gravity;
        signal.pending = (signal.pending.0 + gravity, signal.pending.1.saturating_add(1));
        signal.ticks_left = FRESH_TICKS;
    }

    /// Smooths the mean of this tick's samples, or the latest again if none came. The filter so
    /// behaves the same whatever the sensor's rate.
    pub fn tick(&mut self) {
        self.signal = self.signal.filter(|signal| signal.ticks_left > 0);
        let Some(signal) = &mut self.signal else { return self.forget_history() };
        let (sum, count) = std::mem::take(&mut signal.pending);
        let sample = if count == 0 { signal.latest } else { sum / count as f32 };
        signal.smoothed.step(sample);
        signal.shake.step(sample);
        signal.ticks_left -= 1;
        self.history.push(signal.smoothed.value(), signal.shake.slow());
    }

    /// How the phone was held until now will have no part in the next neutral pose.
    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// Takes the present pose as neutral, or the mean one if the hand sways. With no fresh reading
    /// there is none, and the old one stays.
    pub fn calibrate(&mut self) {
        let Some(signal) = &mut self.signal else { return };
        let is_unsteady = signal.shake.is_shaken() || self.history.is_swaying();
        if let Some(mean) = self.history.mean().filter(|_| is_unsteady) {
            self.neutral = Neutral::of_gravity(mean);
            return;
        }
        // The smoothed pose is the truer, unless the phone has only just moved.
        let smoothed = signal.smoothed.value();
        let moved = signal.latest.distance(smoothed) > MOVED_BEYOND_NOISE * signal.noise;
        let gravity = if moved { signal.latest } else { smoothed };
        signal.smoothed = OneEuro::resting_at(gravity);
        signal.pending = (Vec3::ZERO, 0);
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

    /// This sensor's share of the stick: see `response`.
    pub fn deflection(&self, settings: &ControlSettings) -> Vec2 {
        let gain = settings.gains();
        match settings.scheme {
            Scheme::Tilt => self.tip(Scheme::Tilt).map(|tip| response::tilt(tip, gain)),
            Scheme::Classic => self.signal.map(|signal| response::classic(signal.gravity(), gain)),
        }
        .unwrap_or_default()
    }
}
