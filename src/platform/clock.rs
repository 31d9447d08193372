//! The time.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

/// The time since the first call. It never goes back.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// The time since 1970 began in UTC, by a clock that the player can set. Before that it is zero.
pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
