//! Finds the heaviest part of a mission, by drawing one frame for each second of it.

use super::frames::{Flight, USUAL_SECONDS};
use crate::app::SteppedWindow;
use crate::percentile::percentile;
use crate::sim::{DT, TICKS_PER_SECOND};
use serde::Serialize;
use std::time::{Duration, Instant};

/// No mission lasts as long, but a level of the player's may never end.
const MOST_SECONDS: usize = 600;

#[derive(Serialize)]
pub struct HeaviestPart {
    level: String,
    /// In seconds.
    from: usize,
    median_ms: f64,
    is_boss_fight: bool,
}

pub async fn heaviest_part(flight: &Flight, window: &mut SteppedWindow) -> HeaviestPart {
    flight.begin(window).await;
    let mut samples: Vec<(Duration, bool)> = Vec::new();
    while let Some(run) = window.run().filter(|_| samples.len() < MOST_SECONDS) {
        let is_boss_fight = run.sim().boss().is_some();
        (1..TICKS_PER_SECOND).for_each(|_| window.update(DT.into()));
        // This one makes the land that has come into view, which in play is spread over many.
        window.show().await;
        let began = Instant::now();
        window.update(DT.into());
        window.show().await;
        samples.push((began.elapsed(), is_boss_fight));
    }
    let part = |(from, samples): (usize, &[(Duration, bool)])| HeaviestPart {
        level: flight.level.name.clone(),
        from,
        median_ms: percentile(&mut Vec::from_iter(samples.iter().map(|sample| sample.0)), 50),
        is_boss_fight: samples.iter().all(|sample| sample.1),
    };
    let parts = samples.windows(USUAL_SECONDS as usize).enumerate().map(part);
    parts.max_by(|a, b| a.median_ms.total_cmp(&b.median_ms)).unwrap_or_else(|| part((0, &samples)))
}
