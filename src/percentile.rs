//! Sums up a set of timings, for the benchmark and for the figures in the game.

use std::time::Duration;

/// A percentile by nearest rank, in milliseconds. With no times it is 0.
pub fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    let rank = (times.len() * percent).div_ceil(100);
    times.get(rank.saturating_sub(1)).copied().map_or(0.0, milliseconds)
}

/// To four places.
pub fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e7).round() / 1e4
}
