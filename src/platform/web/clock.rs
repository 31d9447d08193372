//! The clocks on the web, which the page provides.

use jiff::civil::{Date, date};
use std::time::Duration;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn seconds_running() -> f64;
    safe fn seconds_at_frame() -> f64;
    safe fn seconds_since_1970() -> f64;
    safe fn seconds_ahead_of_utc() -> f64;
}

/// The time since the page opened. This clock never goes backwards.
pub fn now() -> Duration {
    Duration::try_from_secs_f64(seconds_running()).unwrap_or_default()
}

/// The time of the display refresh that began this frame, on the same clock as `now`. Unlike `now`,
/// it advances in even steps.
pub fn frame_began() -> Duration {
    Duration::try_from_secs_f64(seconds_at_frame()).unwrap_or_default()
}

/// The time since the start of 1970 in UTC, from a clock that the player can change. Returns zero
/// for an earlier date.
pub fn since_1970() -> Duration {
    Duration::try_from_secs_f64(seconds_since_1970()).unwrap_or_default()
}

/// Today's date in the player's time zone.
pub fn today() -> Date {
    let local = Duration::try_from_secs_f64(seconds_since_1970() + seconds_ahead_of_utc());
    date(1970, 1, 1).saturating_add(local.unwrap_or_default())
}
