//! The Auto quality: it falls while frames are late, and tries a step up after a long spell on time.

use crate::settings::Quality;

const STEPS: [Quality; 3] = [Quality::Low, Quality::Medium, Quality::High];
/// A frame that takes this many times its budget is late, and a second is late if this share of its frames are.
const LATE: f32 = 1.2;
const LATE_SHARE: f32 = 0.4;
/// In seconds. A longer frame counts as no more, so that one hitch is not a whole late second.
const LONGEST_FRAME: f32 = 0.25;
/// The late seconds in a row that bring it down from each step. From Medium, fewer pixels are tried first.
const LATE_SECONDS_TO_FALL: [u32; 3] = [u32::MAX, 6, 2];
/// The seconds on time, at full resolution, before it tries a step up. Each fall makes it wait four times as long.
const FIRST_WAIT: u32 = 20;
/// It never again tries a step that it has fallen from this often.
const MOST_FALLS: [u32; 3] = [0, 2, 1];

#[derive(Debug)]
pub struct AutoQuality {
    step: usize,
    falls: [u32; 3],
    second: FrameTally,
    late_seconds: u32,
    easy_seconds: u32,
}

/// The frames of the present second.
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
            easy_seconds: 0,
        }
    }
}

impl AutoQuality {
    pub fn quality(&self) -> Quality {
        STEPS[self.step]
    }

    /// `is_shrunk` says that the picture has been made smaller to keep up.
    pub fn note(&mut self, frame_seconds: f32, budget_seconds: f32, is_shrunk: bool) {
        let FrameTally { seconds, frames, late } = &mut self.second;
        *seconds += frame_seconds.min(LONGEST_FRAME);
        *frames += 1;
        *late += u32::from(frame_seconds > budget_seconds * LATE);
        if *seconds < 1.0 {
            return;
        }
        let FrameTally { frames, late, .. } = std::mem::take(&mut self.second);
        let is_late = late as f32 > frames as f32 * LATE_SHARE
            || (is_shrunk && self.quality() == Quality::High);
        self.late_seconds = if is_late { self.late_seconds.saturating_add(1) } else { 0 };
        self.easy_seconds =
            if is_late || is_shrunk { 0 } else { self.easy_seconds.saturating_add(1) };
        if self.step > 0 && self.late_seconds >= LATE_SECONDS_TO_FALL[self.step] {
            self.falls[self.step] += 1;
            (self.step, self.late_seconds) = (self.step - 1, 0);
        }
    }

    /// Call it between flights, so that the picture never changes in flight without need.
    pub fn rise_if_earned(&mut self) {
        let Some(&falls) = self.falls.get(self.step + 1) else { return };
        if falls < MOST_FALLS[self.step + 1] && self.easy_seconds >= FIRST_WAIT << (2 * falls) {
            (self.step, self.easy_seconds) = (self.step + 1, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Quality::{High, Low, Medium};

    const BUDGET: f32 = 1.0 / 60.0;

    /// The qualities drawn in an hour of one-minute flights, on a device whose frames take this many ms at each.
    fn qualities(milliseconds: [f32; 3]) -> Vec<Quality> {
        let (mut auto, mut drawn) = (AutoQuality::default(), Vec::new());
        for frame in 0..3600 * 60 {
            let hitch = if frame % 45 == 0 { 0.3 } else { 0.0 };
            drawn.push(auto.quality());
            auto.note((milliseconds[auto.step] / 1000.0).max(BUDGET) + hitch, BUDGET, false);
            if frame % 3600 == 0 {
                auto.rise_if_earned();
            }
        }
        drawn.dedup();
        drawn
    }

    #[test]
    fn it_finds_what_a_device_can_do_and_then_stays_there() {
        assert_eq!(qualities([3.0, 6.0, 12.0]), [Medium, High]);
        assert_eq!(qualities([6.0, 12.0, 30.0]), [Medium, High, Medium]);
        assert_eq!(qualities([14.0, 28.0, 70.0]), [Medium, Low, Medium, Low]);
        assert_eq!(qualities([40.0, 80.0, 200.0]), [Medium, Low]);
    }
}
