//! Keeps a busy mix from clipping.

use kira::Frame;

/// The highest level that leaves the limiter (−1 dB).
pub const CEILING: f32 = 0.89;
/// The sound is held back by this many samples, so that it can be eased down before a peak.
const LOOKAHEAD: usize = 64;
/// What is left of a remembered peak one sample later. It halves in about 0.15 s.
const RECOVERY: f32 = 0.9999;
/// Peaks are remembered as this much higher, to make up for their fading during the lookahead.
const MARGIN: f32 = 1.01;

pub struct Limiter {
    /// The samples held back, each with the peak remembered when it came.
    held: [(Frame, f32); LOOKAHEAD],
    oldest: usize,
    peak: f32,
    sum_of_peaks: f64,
}

impl Limiter {
    pub fn new() -> Self {
        let sum_of_peaks = f64::from(CEILING) * LOOKAHEAD as f64;
        Self { held: [(Frame::ZERO, CEILING); LOOKAHEAD], oldest: 0, peak: CEILING, sum_of_peaks }
    }
}

impl kira::effect::Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], _dt: f64, _: &kira::info::Info) {
        for frame in frames {
            let level = frame.left.abs().max(frame.right.abs()) * MARGIN;
            self.peak = (self.peak * RECOVERY).max(level).max(CEILING);
            let mean_peak = (self.sum_of_peaks / LOOKAHEAD as f64) as f32;
            let (due, peak) = std::mem::replace(&mut self.held[self.oldest], (*frame, self.peak));
            self.sum_of_peaks += f64::from(self.peak) - f64::from(peak);
            self.oldest = (self.oldest + 1) % LOOKAHEAD;
            *frame = due * (CEILING / mean_peak);
        }
    }
}
