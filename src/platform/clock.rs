//! The monotonic clock and the wall clock.

use jiff::civil::{Date, date};
use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

/// The time since the first call of this function. The value never decreases.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// The time since the start of 1970 in UTC, from the system clock, which the player can change.
/// Returns zero if that clock is set before 1970.
pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// Today's date in UTC.
pub fn today() -> Date {
    date(1970, 1, 1).saturating_add(since_1970())
}
