//! Keeping to a limit on the frame rate.

use super::clock;
use std::time::Duration;

/// The limit runs a shade fast, so that on a display of the same rate it never makes a frame late.
const LIMIT_SLACK: f32 = 0.99;

/// For how many refreshes each frame stays on a display of this rate, in Hz. Only a whole number
/// moves evenly, so a limit that does not divide the rate gives way upwards: 60 at 90 Hz is 90.
pub fn refreshes_per_frame(refresh_rate: f32, limit: Option<u32>) -> u32 {
    // A display of 119.88 Hz counts as one of 120.
    const TOLERANCE: f32 = 1.02;
    limit.map_or(1, |limit| (refresh_rate * TOLERANCE / limit as f32) as u32).max(1)
}

/// Spaces frames out by sleeping.
#[derive(Default)]
pub struct FrameLimiter {
    next_frame: Duration,
}

impl FrameLimiter {
    /// Waits until a frame is due at this many a second, and gives its time.
    pub fn wait(&mut self, per_second: Option<f32>) -> Duration {
        if let Some(per_second) = per_second {
            let now = clock::now();
            std::thread::sleep(self.next_frame.saturating_sub(now));
            // A late frame may be made up for by the next, but by no more.
            self.next_frame =
                (self.next_frame + Duration::from_secs_f32(LIMIT_SLACK / per_second)).max(now);
        }
        clock::now()
    }
}

#[cfg(test)]
mod tests {
    use super::refreshes_per_frame;

    #[test]
    fn a_frame_lasts_whole_refreshes_and_never_falls_under_the_limit() {
        let rates = [30.0, 59.94, 90.0, 119.88, 144.0];
        let refreshes = |limit| rates.map(|rate| refreshes_per_frame(rate, limit));
        assert_eq!(refreshes(Some(30)), [1, 2, 3, 4, 4]);
        assert_eq!(refreshes(Some(60)), [1, 1, 1, 2, 2]);
        assert_eq!(refreshes(None), [1; 5]);
    }
}
