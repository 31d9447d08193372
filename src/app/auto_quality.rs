//! The Auto quality setting. Quality is lowered while frames are late, and raised after a long
//! period with no late frames.

use crate::settings::Quality;

const STEPS: [Quality; 3] = [Quality::Low, Quality::Medium, Quality::High];
/// A frame is late if it takes more than this many times its time budget.
const LATE_FRAME_FACTOR: f32 = 1.2;
/// A second is late if more than this fraction of its frames are late.
const LATE_FRACTION: f32 = 0.4;
/// Frame times are clamped to this many seconds, so that one long hitch does not make a whole
/// second late.
const LONGEST_FRAME: f32 = 0.25;
/// For Low, Medium and High, the number of consecutive seconds with many late frames after which
/// quality is lowered. Medium waits longer than High, so that a lower resolution is tried first.
const LATE_SECONDS_TO_FALL: [u32; 3] = [u32::MAX, 6, 2];
/// How many consecutive seconds on time, at full resolution, are needed before quality is raised.
/// The wait is multiplied by four for each time that the higher quality has already proved too
/// slow.
const FIRST_WAIT: u32 = 20;
/// For Low, Medium and High, how many times that quality may prove too slow before it is never
/// tried again.
const MOST_FALLS: [u32; 3] = [0, 2, 1];

#[derive(Debug)]
pub struct AutoQuality {
    /// The current quality, as an index into `STEPS`.
    step: usize,
    /// For each quality step, how many times quality has been lowered from that step.
    falls: [u32; 3],
    second: FrameTally,
    late_seconds: u32,
    on_time_seconds: u32,
}

/// The frame counts of the current second.
#[derive(Debug, Default)]
struct FrameTally {
    seconds: f32,
    frames: u32,
    late: u32,
}

impl Default for AutoQuality {
    fn default() -> Self {
        Self {
            step: 1,
            falls: [0; 3],
            second: FrameTally::default(),
            late_seconds: 0,
            on_time_seconds: 0,
        }
    }
}

impl AutoQuality {
    pub fn quality(&self) -> Quality {
        STEPS[self.step]
    }

    /// Records one frame's time, and lowers the quality if frames have been late for too long.
    /// `is_shrunk` is true if the render resolution has been reduced to keep the frame rate.
    pub fn record_frame(&mut self, frame_seconds: f32, budget_seconds: f32, is_shrunk: bool) {
        let FrameTally { seconds, frames, late } = &mut self.second;
        *seconds += frame_seconds.min(LONGEST_FRAME);
        *frames += 1;
        if frame_seconds > budget_seconds * LATE_FRAME_FACTOR {
            *late += 1;
        }
        if *seconds < 1.0 {
            return;
        }
        let FrameTally { frames, late, .. } = std::mem::take(&mut self.second);
        let is_late = late as f32 > frames as f32 * LATE_FRACTION
            || (is_shrunk && self.quality() == Quality::High);
        self.late_seconds = if is_late { self.late_seconds.saturating_add(1) } else { 0 };
        self.on_time_seconds =
            if is_late || is_shrunk { 0 } else { self.on_time_seconds.saturating_add(1) };
        if self.step > 0 && self.late_seconds >= LATE_SECONDS_TO_FALL[self.step] {
            self.falls[self.step] += 1;
            self.step -= 1;
            self.late_seconds = 0;
        }
    }

    /// Raises the quality by one step if frames have been on time for long enough. Call it between
    /// flights, so that quality never rises during a flight.
    pub fn rise_if_earned(&mut self) {
        let Some(&falls) = self.falls.get(self.step + 1) else { return };
        if falls < MOST_FALLS[self.step + 1] && self.on_time_seconds >= FIRST_WAIT << (2 * falls) {
            self.step += 1;
            self.on_time_seconds = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Quality::{High, Low, Medium};

    const BUDGET: f32 = 1.0 / 60.0;

    /// Simulates an hour of one-minute flights, and returns the sequence of qualities.
    /// `milliseconds` is the device's frame time at each quality step.
    fn qualities(milliseconds: [f32; 3]) -> Vec<Quality> {
        let mut auto = AutoQuality::default();
        let mut drawn = Vec::new();
        for frame in 0..3600 * 60 {
            let hitch = if frame % 45 == 0 { 0.3 } else { 0.0 };
            drawn.push(auto.quality());
            auto.record_frame(
                (milliseconds[auto.step] / 1000.0).max(BUDGET) + hitch,
                BUDGET,
                false,
            );
            if frame % 3600 == 0 {
                auto.rise_if_earned();
            }
        }
        drawn.dedup();
        drawn
    }

    #[test]
    fn quality_settles_at_the_highest_step_that_a_device_can_draw_on_time() {
        assert_eq!(qualities([3.0, 6.0, 12.0]), [Medium, High]);
        assert_eq!(qualities([6.0, 12.0, 30.0]), [Medium, High, Medium]);
        assert_eq!(qualities([14.0, 28.0, 70.0]), [Medium, Low, Medium, Low]);
        assert_eq!(qualities([40.0, 80.0, 200.0]), [Medium, Low]);
    }
}
