//! Stops the second tap of a double tap from pressing a button on the screen that the first tap
//! opened.

use glam::Vec2;

/// The longest time between the two taps of a double tap, in seconds.
const LONGEST_GAP_SECONDS: f32 = 0.45;
/// The longest distance between the two taps of a double tap, in dp.
const LONGEST_DISTANCE: f32 = 40.0;

#[derive(Default)]
pub struct DoubleTap {
    last: Option<Tap>,
}

struct Tap {
    /// The tap's position, in dp.
    at: Vec2,
    seconds_ago: f32,
    /// Identifies the screen that was tapped: the value of `Stack::changes` at that time.
    screen: u64,
}

impl DoubleTap {
    pub fn advance(&mut self, seconds: f32) {
        if let Some(tap) = &mut self.last {
            tap.seconds_ago += seconds;
        }
    }

    /// Records a new touch. Returns true if the touch is the second half of a double tap that began
    /// on an earlier screen.
    pub fn is_stray(&mut self, at: Vec2, screen: u64) -> bool {
        let is_stray = self.last.as_ref().is_some_and(|tap| {
            tap.screen != screen
                && tap.seconds_ago < LONGEST_GAP_SECONDS
                && tap.at.distance(at) < LONGEST_DISTANCE
        });
        if !is_stray {
            self.last = Some(Tap { at, seconds_ago: 0.0, screen });
        }
        is_stray
    }

    /// Restarts the double-tap timer. A button acts when it is released, so the time is measured
    /// from the release.
    pub fn record_release(&mut self) {
        if let Some(tap) = &mut self.last {
            tap.seconds_ago = 0.0;
        }
    }
}
