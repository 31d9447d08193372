//! Oscillators, noise, a filter and an echo: the building blocks of every sound.

use crate::content::audio::Band;
use kira::Frame;
use std::f32::consts::PI;

/// The number of samples between updates of envelopes, pitches and filters. A block lasts about a
/// millisecond.
pub const BLOCK: usize = 64;

/// Converts a MIDI pitch to a frequency. Pitch 60 is middle C, and a step of 1 is a semitone.
pub fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

/// Moves `value` exponentially toward `target` for `elapsed` seconds. `time` is the time constant,
/// in which 63% of the gap closes.
pub fn approach(value: f32, target: f32, time: f32, elapsed: f32) -> f32 {
    let gap = (value - target) * (-elapsed / time).exp();
    // Snap to the target, so that the gap never becomes a denormal number. Denormals are slow.
    if gap.abs() < 1e-6 { target } else { target + gap }
}

/// A position in a wave's cycle. One cycle spans the whole range of the integer, so overflow wraps
/// the phase.
#[derive(Clone, Copy, Default)]
pub struct Phase(u32);

impl Phase {
    const TURN: f32 = 4_294_967_296.0;

    #[inline]
    pub fn plus(self, turns: f32) -> Self {
        Self(self.0.wrapping_add((turns * Self::TURN) as i64 as u32))
    }

    /// A sawtooth wave: rises from 0 to 1 in the first half of the cycle, and from −1 to 0 in the
    /// second.
    #[inline]
    fn ramp(self) -> f32 {
        self.0 as i32 as f32 * (2.0 / Self::TURN)
    }

    #[inline]
    pub fn sine(self) -> f32 {
        let x = self.ramp();
        let x2 = x * x;
        x * (1.0 - x2) * (PI + x2 * (-2.0258 + x2 * (0.5205 - x2 * 0.0655)))
    }

    /// A sawtooth wave with its jump smoothed, to reduce aliasing. `step` is the phase advance per
    /// sample, in cycles.
    #[inline]
    pub fn saw(self, step: f32) -> f32 {
        let x = self.ramp();
        let to_jump = 1.0 - x.abs();
        if to_jump >= 2.0 * step {
            return x;
        }
        let nearness = 1.0 - to_jump / (2.0 * step);
        x - (nearness * nearness).copysign(x)
    }

    #[inline]
    pub fn square(self, step: f32) -> f32 {
        self.saw(step) - self.plus(0.5).saw(step)
    }
}

/// White noise from −1 to 1.
#[derive(Clone, Copy, Default)]
pub struct Noise(pub u32);

impl Noise {
    #[inline]
    pub fn sample(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Phase(self.0).ramp()
    }
}

/// A two-pole state-variable filter, which stays stable while its cutoff sweeps.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    rate: f32,
    damping: f32,
    scale: f32,
    middle: f32,
    low: f32,
}

impl Filter {
    /// Sets the cutoff frequency. A `resonance` of 0.7 gives a flat response, and a higher value
    /// gives a peak at the cutoff. `dt` is the length of one sample, in seconds.
    pub fn tune(&mut self, hertz: f32, resonance: f32, dt: f32) {
        self.rate = (PI * (hertz * dt).min(0.45)).tan();
        self.damping = resonance.recip();
        self.scale = (1.0 + self.rate * (self.rate + self.damping)).recip();
    }

    #[inline]
    pub fn pass(&mut self, band: Band, input: f32) -> f32 {
        let high = (input - (self.damping + self.rate) * self.middle - self.low) * self.scale;
        let middle = self.middle + self.rate * high;
        let low = self.low + self.rate * middle;
        self.middle = middle + self.rate * high;
        self.low = low + self.rate * middle;
        match band {
            Band::Low => low,
            Band::Middle => middle * self.damping,
            Band::High => high,
        }
    }
}

/// A ping-pong echo: the repeats alternate between left and right, and lose high frequencies.
pub struct Echo {
    line: Vec<Frame>,
    length: usize,
    position: usize,
    dulled: f32,
}

impl Echo {
    const LONGEST_SECONDS: f32 = 0.6;
    const FEEDBACK: f32 = 0.55;
    /// The coefficient of the low-pass filter on the repeats. A lower value sounds duller.
    const BRIGHTNESS: f32 = 0.4;
    /// An inaudible offset that is added to the signal. The offset keeps the delay line, and any
    /// reverb after it, from decaying into slow denormal numbers.
    const FLOOR: f32 = 1e-12;

    pub fn new(sample_rate: u32) -> Self {
        let line = vec![Frame::ZERO; (Self::LONGEST_SECONDS * sample_rate as f32) as usize + 1];
        Self { length: line.len(), line, position: 0, dulled: 0.0 }
    }

    /// Clears the echo, and sets the time between repeats.
    pub fn restart(&mut self, seconds: f32) {
        let fraction = seconds / Self::LONGEST_SECONDS;
        self.length = ((self.line.len() as f32 * fraction) as usize).clamp(1, self.line.len());
        self.position = 0;
        self.line.fill(Frame::ZERO);
    }

    /// Feeds `input` into the delay line, and adds the delayed repeats to `out`.
    pub fn add_to(&mut self, out: &mut [Frame], input: &[f32]) {
        for (out, input) in out.iter_mut().zip(input) {
            let due = self.line[self.position];
            let fed = input + due.right * Self::FEEDBACK + Self::FLOOR;
            self.dulled += (fed - self.dulled) * Self::BRIGHTNESS;
            self.line[self.position] = Frame::new(self.dulled, due.left * Self::FEEDBACK);
            self.position = if self.position + 1 == self.length { 0 } else { self.position + 1 };
            *out += due;
        }
    }
}
