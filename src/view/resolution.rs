//! Dynamic resolution: lowers the render scale while frames are late, and tries to raise the scale
//! again when frames are on time.

const SCALES: [f32; 5] = [1.0, 0.85, 0.72, 0.6, 0.5];
/// Frame times are evaluated in intervals of this many seconds.
const INTERVAL: f32 = 1.0;
/// A frame is late if it takes longer than its time budget multiplied by this factor.
const LATE: f32 = 1.2;
/// An interval is bad if more than this fraction of its frames are late. A single slow frame
/// therefore has no effect.
const BAD_FRACTION: f32 = 0.4;
/// The number of consecutive intervals with few late frames that must pass before the first attempt
/// to raise the render scale again.
const FIRST_WAIT: u32 = 5;
/// Lowering the resolution counts as useful only if the frame time at the lowest scale is below
/// this fraction of the frame time at full scale. If the two times are about equal, the pixel count
/// is not the bottleneck, and full scale is restored.
const USEFUL_SPEED_UP: f32 = 0.8;
/// A scale above this value is rounded up to 1, because upscaling would cost more time than it
/// saves and would blur the picture.
const NEARLY_FULL: f32 = 0.9;
/// The range of frame times, in seconds, that counts as about 30 frames a second.
const HALVED_RATE_SECONDS: std::ops::Range<f32> = 0.031..0.036;

/// Chooses the render scale from recent frame times. `step` is the index of the current scale in
/// `SCALES`.
#[derive(Clone, Copy, Debug, Default)]
pub struct DynamicResolution {
    step: usize,
    frames: u32,
    late_frames: u32,
    seconds: f32,
    good_intervals: u32,
    /// The number of attempts to raise the scale. Each attempt doubles the wait before the next
    /// attempt, which keeps the scale from oscillating.
    tries: u32,
    /// The mean frame time, in seconds, of the last interval that had too many late frames at full
    /// resolution.
    seconds_at_full: f32,
    /// A frame time, in seconds, that a lower resolution failed to shorten, as on a 30 Hz screen.
    /// Frames of this length do not count as late.
    unavoidable_seconds: f32,
}

impl DynamicResolution {
    /// The 3D picture's size as a fraction of the screen's size, limited so that the picture has
    /// between `min_lines` and `max_lines` rows of pixels. The result is never above 1.
    pub fn render_scale(&self, min_lines: f32, max_lines: f32, screen_lines: f32) -> f32 {
        let least = min_lines / screen_lines;
        let most = max_lines / screen_lines;
        let scale = (self.scale() * most.min(1.0)).max(least);
        if scale > NEARLY_FULL { 1.0 } else { scale }
    }

    pub fn scale(&self) -> f32 {
        SCALES[self.step]
    }

    /// The frame time in seconds, if the screen was found to be limited to about 30 Hz, as in
    /// Safari's Low Power Mode. Lowering the quality cannot speed up such frames.
    pub fn halved_rate_seconds(&self) -> Option<f32> {
        Some(self.unavoidable_seconds).filter(|seconds| HALVED_RATE_SECONDS.contains(seconds))
    }

    pub fn note(&mut self, frame_seconds: f32, budget_seconds: f32) {
        self.frames += 1;
        if frame_seconds > budget_seconds.max(self.unavoidable_seconds) * LATE {
            self.late_frames += 1;
        }
        self.seconds += frame_seconds.min(INTERVAL / 4.0);
        if self.seconds >= INTERVAL {
            self.judge_interval();
            self.frames = 0;
            self.late_frames = 0;
            self.seconds = 0.0;
        }
    }

    fn judge_interval(&mut self) {
        let mean = self.seconds / self.frames as f32;
        if self.late_frames as f32 <= self.frames as f32 * BAD_FRACTION {
            self.good_intervals = self.good_intervals.saturating_add(1);
            if self.step > 0 && self.good_intervals >= FIRST_WAIT << self.tries.min(5) {
                self.step -= 1;
                self.good_intervals = 0;
                self.tries += 1;
            }
            return;
        }
        self.good_intervals = 0;
        if self.step == 0 {
            self.seconds_at_full = mean;
        }
        if self.step + 1 < SCALES.len() {
            self.step += 1;
        } else if (USEFUL_SPEED_UP..1.0 / USEFUL_SPEED_UP).contains(&(mean / self.seconds_at_full))
        {
            self.step = 0;
            self.unavoidable_seconds = mean;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BUDGET: f32 = 1.0 / 60.0;

    fn play(
        resolution: &mut DynamicResolution,
        seconds: f32,
        frame_time: impl Fn(f32) -> f32,
    ) -> u32 {
        let mut elapsed = 0.0;
        let mut changes = 0;
        while elapsed < seconds {
            let scale = resolution.scale();
            let frame = frame_time(scale).max(BUDGET);
            resolution.note(frame, BUDGET);
            if resolution.scale() != scale {
                changes += 1;
            }
            elapsed += frame;
        }
        changes
    }

    #[test]
    fn the_scale_falls_until_frames_are_on_time_and_rises_when_the_load_ends() {
        let mut resolution = DynamicResolution::default();
        play(&mut resolution, 4.0, |scale| 0.033 * scale * scale);
        assert_eq!(resolution.scale(), 0.72);
        play(&mut resolution, 30.0, |_| 0.005);
        assert_eq!(resolution.scale(), 1.0);
    }

    #[test]
    fn a_steady_load_does_not_make_the_scale_oscillate() {
        let mut resolution = DynamicResolution::default();
        play(&mut resolution, 200.0, |scale| 0.033 * scale * scale);
        assert!(play(&mut resolution, 300.0, |scale| 0.033 * scale * scale) <= 4);
    }

    #[test]
    fn a_scale_over_nine_tenths_is_rounded_up_to_full() {
        let full = DynamicResolution::default();
        let scales = [720.0, 1284.0, 1440.0].map(|screen| full.render_scale(540.0, 1200.0, screen));
        assert_eq!(scales, [1.0, 1.0, 1200.0 / 1440.0]);
        let slowest = DynamicResolution { step: SCALES.len() - 1, ..full };
        let scales =
            [480.0, 580.0, 720.0].map(|screen| slowest.render_scale(540.0, 1200.0, screen));
        assert_eq!(scales, [1.0, 1.0, 0.75]);
    }

    #[test]
    fn occasional_slow_frames_do_not_change_the_scale() {
        let mut resolution = DynamicResolution::default();
        for frame in 0..600 {
            resolution.note(if frame % 30 == 0 { 0.4 } else { BUDGET }, BUDGET);
            assert_eq!(resolution.scale(), 1.0);
        }
    }

    #[test]
    fn full_scale_returns_when_a_lower_scale_is_no_faster() {
        let mut resolution = DynamicResolution::default();
        play(&mut resolution, 10.0, |_| 1.0 / 30.0);
        assert_eq!(play(&mut resolution, 60.0, |_| 1.0 / 30.0), 0);
        assert_eq!(resolution.scale(), 1.0);
    }

    /// The halved rate must be detected within six seconds, because the Auto quality setting lowers
    /// the quality after six seconds of late frames.
    #[test]
    fn a_30_hz_screen_is_detected_within_six_seconds_but_a_slow_processor_is_not() {
        for (frame_seconds, is_halved) in [(1.0 / 30.0, true), (1.0 / 20.0, false)] {
            let mut resolution = DynamicResolution::default();
            play(&mut resolution, 5.5, |_| frame_seconds);
            assert_eq!(resolution.halved_rate_seconds().is_some(), is_halved);
        }
    }
}
