//! When frames begin.

use crate::settings::FrameLimit;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// The limit runs a shade fast, so that on a display of the same rate it never makes a frame late.
const LIMIT_SLACK: f32 = 0.99;
/// How often the platform is asked for news while the picture is still.
const DOZE_SLICE: Duration = Duration::from_millis(16);

pub struct Pacing {
    last_frame: Instant,
    next_turn: Instant,
}

impl Default for Pacing {
    fn default() -> Self {
        Self { last_frame: Instant::now(), next_turn: Instant::now() }
    }
}

impl Pacing {
    pub fn wait_for_turn(&mut self, limit: FrameLimit) {
        if limit == FrameLimit::Uncapped {
            return;
        }
        let now = Instant::now();
        sleep(self.next_turn.saturating_duration_since(now));
        // A late frame may be made up for by the next, but by no more.
        self.next_turn =
            (self.next_turn + Duration::from_secs_f32(budget(limit) * LIMIT_SLACK)).max(now);
    }

    /// Gives the seconds since the last frame began.
    pub fn begin_frame(&mut self) -> f64 {
        let before = std::mem::replace(&mut self.last_frame, Instant::now());
        (self.last_frame - before).as_secs_f64()
    }
}

/// The seconds that a frame may take without being late.
pub fn budget(limit: FrameLimit) -> f32 {
    1.0 / limit.per_second().unwrap_or(60) as f32
}

/// Sleeps until `is_woken`, but for no longer than `longest`.
pub fn doze(longest: Duration, mut is_woken: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_woken() && began.elapsed() < longest {
        sleep(DOZE_SLICE);
    }
}
