//! Times how long the game takes to show the result of an input.

use crate::app::SteppedWindow;
use std::time::{Duration, Instant};

/// The time between two refreshes of a 60 Hz display.
pub const REFRESH_SECONDS: f64 = 1.0 / 60.0;

/// The time for `input` and for the frame after it.
pub async fn timed(window: &mut SteppedWindow, input: impl FnOnce(&mut SteppedWindow)) -> Duration {
    let began = Instant::now();
    input(window);
    window.update(REFRESH_SECONDS);
    window.show().await;
    began.elapsed()
}
