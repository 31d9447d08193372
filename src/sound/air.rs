//! The ambient sound of the time of day or of the weather: band-pass filtered noise whose volume
//! slowly rises and falls.

use super::synth::{Band, Filter, Noise, Phase, approach};
use crate::content::climate::AirSound;
use kira::Frame;

/// Controls how fast the ambient sound fades in or out, in seconds. The exponential fade's time
/// constant is half of this value.
const FADE_SECONDS: f32 = 0.5;
/// How far the pitch rises and falls with the volume, as a fraction of the frequency.
const PITCH_SWELL: f32 = 0.18;

#[derive(Default)]
pub struct AirVoice {
    playing: Option<AirSound>,
    gain: f32,
    swell: Phase,
    noise: Noise,
    filters: [Filter; 2],
}

impl AirVoice {
    /// Adds the ambient sound to `block`. When `wanted` changes, the old sound fades out before the
    /// new sound fades in.
    pub fn add_to(&mut self, block: &mut [Frame], wanted: AirSound, dt: f32) {
        let elapsed = dt * block.len() as f32;
        if self.gain < 1e-4 {
            self.playing = Some(wanted).filter(|sound| sound.gain > 0.0);
        }
        let Some(sound) = self.playing else { return };
        self.gain = approach(
            self.gain,
            if sound == wanted { sound.gain } else { 0.0 },
            FADE_SECONDS / 2.0,
            elapsed,
        );
        for filter in &mut self.filters {
            filter.tune(sound.hertz * (1.0 + PITCH_SWELL * self.swell.sine()), sound.resonance, dt);
        }
        for frame in block {
            self.swell = self.swell.plus(sound.swell_hertz * dt);
            let gain = self.gain * (1.0 - sound.swell_depth * (0.5 - 0.5 * self.swell.sine()));
            let [left, right] = self
                .filters
                .each_mut()
                .map(|filter| filter.pass(Band::Middle, self.noise.sample()));
            *frame += Frame::new(left, right) * gain;
        }
    }
}
