//! Finds the part of a mission that is slowest to draw, by timing one frame for each second of the
//! flight.

use super::frames::{DEFAULT_SECONDS, Flight};
use crate::app::SteppedWindow;
use crate::percentile::percentile;
use crate::sim::{DT, TICKS_PER_SECOND};
use serde::Serialize;
use std::time::{Duration, Instant};

/// The longest flight that is measured, in seconds. Every mission is shorter, but a player's level
/// may never end.
pub const MAX_SECONDS: usize = 600;

#[derive(Serialize)]
pub struct HeaviestPart {
    level: String,
    /// The time at which the slowest part starts, in seconds.
    from: usize,
    median_ms: f64,
    is_boss_fight: bool,
}

/// The frame that was timed for one second of the flight.
struct TimedFrame {
    time: Duration,
    is_boss_fight: bool,
}

pub async fn heaviest_part(flight: &Flight, window: &mut SteppedWindow) -> HeaviestPart {
    flight.begin(window).await;
    let mut samples: Vec<TimedFrame> = Vec::new();
    while let Some(run) = window.run().filter(|_| samples.len() < MAX_SECONDS) {
        let is_boss_fight = run.sim().boss().is_some();
        (1..TICKS_PER_SECOND).for_each(|_| window.update(DT.into()));
        // Draw one untimed frame first. That frame builds all the terrain that has come into view,
        // which normal play spreads over many frames.
        window.show().await;
        let began = Instant::now();
        window.update(DT.into());
        window.show().await;
        samples.push(TimedFrame { time: began.elapsed(), is_boss_fight });
    }
    let part = |(from, samples): (usize, &[TimedFrame])| HeaviestPart {
        level: flight.level.name.clone(),
        from,
        median_ms: percentile(&mut Vec::from_iter(samples.iter().map(|sample| sample.time)), 50),
        is_boss_fight: samples.iter().all(|sample| sample.is_boss_fight),
    };
    let parts = samples.windows(DEFAULT_SECONDS as usize).enumerate().map(part);
    parts.max_by(|a, b| a.median_ms.total_cmp(&b.median_ms)).unwrap_or_else(|| part((0, &samples)))
}
