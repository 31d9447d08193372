//! The time, from the page.

use std::time::Duration;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn seconds_running() -> f64;
    safe fn seconds_at_frame() -> f64;
    safe fn seconds_since_1970() -> f64;
}

/// The time since the page opened. It never goes back.
pub fn now() -> Duration {
    Duration::try_from_secs_f64(seconds_running()).unwrap_or_default()
}

/// When the display began this frame, as `now` counts. Unlike `now`, it moves in even steps.
pub fn frame_began() -> Duration {
    Duration::try_from_secs_f64(seconds_at_frame()).unwrap_or_default()
}

/// The time since 1970 began in UTC, by a clock that the player can set. Before that it is zero.
pub fn since_1970() -> Duration {
    Duration::try_from_secs_f64(seconds_since_1970()).unwrap_or_default()
}
