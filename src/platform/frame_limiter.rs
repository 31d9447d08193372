//! Limits the frame rate.

use super::clock;
use std::time::Duration;

/// The limiter multiplies each frame's duration by this factor. It therefore runs slightly fast,
/// and never makes a frame miss a refresh when the limit equals the display's rate.
const LIMIT_SLACK: f32 = 0.99;

/// Returns how many refreshes each frame is shown for on a display of `refresh_rate` Hz. Motion is
/// smooth only with a whole number of refreshes, so the frame rate may be higher than `limit`: a
/// limit of 60 at 90 Hz gives 90 frames a second.
pub fn refreshes_per_frame(refresh_rate: f32, limit: Option<u32>) -> u32 {
    // The tolerance makes a display of 119.88 Hz count as 120 Hz.
    const TOLERANCE: f32 = 1.02;
    limit.map_or(1, |limit| (refresh_rate * TOLERANCE / limit as f32) as u32).max(1)
}

/// Limits the frame rate by sleeping between frames.
#[derive(Default)]
pub struct FrameLimiter {
    next_frame: Duration,
}

impl FrameLimiter {
    /// Sleeps until the next frame is due at this many frames a second, and returns the current
    /// time.
    pub fn wait(&mut self, per_second: Option<f32>) -> Duration {
        if let Some(per_second) = per_second {
            let now = clock::now();
            std::thread::sleep(self.next_frame.saturating_sub(now));
            // After a late frame, the next frame may start at once. Later frames keep the normal
            // spacing, and do not hurry to make up the lost time.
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
