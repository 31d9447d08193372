//! Measures the game's own work in each frame of a whole flight: the ticks, the scene and the HUD.
//! Nothing is drawn, so the graphics driver adds no time.

use super::campaign::MAX_SECONDS;
use super::frames::{DEFAULT_SECONDS, FRAME_SECONDS, Flight};
use crate::app::SteppedWindow;
use crate::percentile::{milliseconds, percentile};
use serde::Serialize;
use std::time::{Duration, Instant};

#[derive(Serialize)]
pub struct OwnCost {
    level: String,
    /// The start of the 20 s that take the most time, in seconds.
    from: usize,
    /// The mean time of a frame in those 20 s.
    heaviest_ms: f64,
    median_ms: f64,
    worst_ms: f64,
}

pub async fn measure(flight: &Flight, window: &mut SteppedWindow) -> OwnCost {
    flight.begin(window).await;
    let mut times = Vec::<Duration>::new();
    while window.run().is_some() && times.len() as f64 * FRAME_SECONDS < MAX_SECONDS as f64 {
        let began = Instant::now();
        window.update(FRAME_SECONDS);
        window.compose();
        times.push(began.elapsed());
    }
    let frames_per_second = FRAME_SECONDS.recip().round() as usize;
    let length = (DEFAULT_SECONDS as usize * frames_per_second).min(times.len()).max(1);
    let means = times.windows(length).map(|part| part.iter().sum::<Duration>() / length as u32);
    let heaviest = means.step_by(frames_per_second).enumerate().max_by_key(|&(_, mean)| mean);
    let (from, mean) = heaviest.unwrap_or_default();
    OwnCost {
        level: flight.level.name.clone(),
        from,
        heaviest_ms: milliseconds(mean),
        median_ms: percentile(&mut times, 50),
        worst_ms: percentile(&mut times, 100),
    }
}
