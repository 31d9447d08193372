//! One motion sensor: its samples checked, smoothed and measured from the neutral pose.

use super::filter::OneEuro;
use super::pose::Pose;
use super::{ControlSettings, Reading, Scheme, Tip, response};
use crate::sim::TICKS_PER_SECOND;
use glam::{Vec2, Vec3};
use std::ops::RangeInclusive;

/// Under this many g the phone is falling or the sensor is dead; over it, it was knocked.
const PLAUSIBLE_GRAVITY: RangeInclusive<f32> = 0.3..=3.0;
/// A reading goes stale after half a second.
const FRESH_TICKS: u32 = TICKS_PER_SECOND / 2;
/// After a bad sample, the last good one stands for this long, so a lone glitch is never felt.
const GLITCH_TICKS: u32 = 2;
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
    /// The usual change from one sample to the next, in g.
    noise: f32,
    ticks_left: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tilt {
    signal: Option<Signal>,
    neutral: Pose,
}

impl Default for Tilt {
    fn default() -> Self {
        Self { signal: None, neutral: Pose::DEFAULT_NEUTRAL }
    }
}

impl Tilt {
    pub fn sample(&mut self, reading: Reading) {
        let gravity = reading.gravity();
        if !PLAUSIBLE_GRAVITY.contains(&gravity.length()) {
            if let Some(signal) = &mut self.signal {
                signal.ticks_left = signal.ticks_left.min(GLITCH_TICKS);
            }
            return;
        }
        let signal = self.signal.get_or_insert(Signal {
            latest: gravity,
            pending: (Vec3::ZERO, 0),
            smoothed: OneEuro::resting_at(gravity),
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
        let Some(signal) = &mut self.signal else { return };
        let (sum, count) = std::mem::take(&mut signal.pending);
        signal.smoothed.step(if count == 0 { signal.latest } else { sum / count as f32 });
        signal.ticks_left -= 1;
    }

    /// Takes the present pose as neutral. With no fresh reading there is none, and the old one stays.
    pub fn calibrate(&mut self) {
        let Some(signal) = &mut self.signal else { return };
        // The smoothed pose is the truer, unless the phone has only just moved.
        let smoothed = signal.smoothed.value();
        let moved = signal.latest.distance(smoothed) > MOVED_BEYOND_NOISE * signal.noise;
        let gravity = if moved { signal.latest } else { smoothed };
        signal.smoothed = OneEuro::resting_at(gravity);
        signal.pending = (Vec3::ZERO, 0);
        self.neutral = Pose::of_gravity(gravity);
    }

    /// How far the phone is from the scheme's neutral pose, if there is a fresh reading.
    pub fn tip(&self, scheme: Scheme) -> Option<Tip> {
        let neutral = match scheme {
            Scheme::Tilt => self.neutral,
            Scheme::Classic => Pose::DEFAULT_NEUTRAL,
        };
        Some(Pose::of_gravity(self.signal?.smoothed.value()).tip_from(neutral))
    }

    /// This sensor's share of the stick: see `response`.
    pub fn deflection(&self, settings: &ControlSettings) -> Vec2 {
        let gain = Vec2::new(settings.steer.gain(), settings.thrust.gain());
        match settings.scheme {
            Scheme::Tilt => self.tip(Scheme::Tilt).map(|tip| response::tilt(tip, gain)),
            Scheme::Classic => {
                self.signal.map(|signal| response::classic(signal.smoothed.value(), gain))
            }
        }
        .unwrap_or_default()
    }
}
