//! Percentiles of timings, for the benchmark and for the performance figures in the game.

use std::time::Duration;

/// Returns a percentile of `times` by the nearest-rank method, in milliseconds, or 0 if `times` is
/// empty. Sorts `times`.
pub fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    let rank = (times.len() * percent).div_ceil(100);
    times.get(rank.saturating_sub(1)).copied().map_or(0.0, milliseconds)
}

/// Converts a duration to milliseconds, rounded to four decimal places.
pub fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e7).round() / 1e4
}
