//! A look-ahead limiter, which keeps a loud mix from clipping.

use kira::Frame;

/// The highest amplitude that the limiter outputs (−1 dB).
pub const CEILING: f32 = 0.89;
/// The output's delay, in samples. The delay lets the limiter lower the gain smoothly before a peak
/// arrives.
const LOOKAHEAD: usize = 64;
/// The factor by which the tracked peak decays in each sample. The peak halves in about 0.15 s.
const PEAK_DECAY: f32 = 0.9999;
/// Peaks are multiplied by this factor, to make up for their decay during the look-ahead delay.
const MARGIN: f32 = 1.01;

pub struct Limiter {
    /// A ring buffer of the delayed samples, each with the tracked peak at the time that it
    /// arrived.
    delayed: [(Frame, f32); LOOKAHEAD],
    oldest: usize,
    peak: f32,
    sum_of_peaks: f64,
}

impl Limiter {
    pub fn new() -> Self {
        let sum_of_peaks = f64::from(CEILING) * LOOKAHEAD as f64;
        Self {
            delayed: [(Frame::ZERO, CEILING); LOOKAHEAD],
            oldest: 0,
            peak: CEILING,
            sum_of_peaks,
        }
    }
}

impl kira::effect::Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], _dt: f64, _: &kira::info::Info) {
        for frame in frames {
            let level = frame.left.abs().max(frame.right.abs()) * MARGIN;
            self.peak = (self.peak * PEAK_DECAY).max(level).max(CEILING);
            let mean_peak = (self.sum_of_peaks / LOOKAHEAD as f64) as f32;
            let (due, peak) =
                std::mem::replace(&mut self.delayed[self.oldest], (*frame, self.peak));
            self.sum_of_peaks += f64::from(self.peak) - f64::from(peak);
            self.oldest = (self.oldest + 1) % LOOKAHEAD;
            *frame = due * (CEILING / mean_peak);
        }
    }
}
