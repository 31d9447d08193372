//! Measures frame times. The best simulated pilot flies, and frames are drawn at full resolution
//! with no frame limit.

use crate::app::SteppedWindow;
use crate::level::Source;
use crate::percentile::{milliseconds, percentile};
use crate::sim::TICKS_PER_SECOND;
use serde::Serialize;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The default levels: Swarm, and one busy mission from each of four landscapes.
pub const LEVELS: [&str; 5] = ["reef-raiders", "river-run", "slalom", "firewalk", "swarm"];
pub const DEFAULT_SECONDS: f64 = 20.0;
/// The play time that each frame advances: two ticks, in seconds.
pub const FRAME_SECONDS: f64 = 2.0 / TICKS_PER_SECOND as f64;
/// The number of frames that are drawn before measuring, while the driver compiles its shaders. In
/// normal play the countdown hides that delay.
const WARM_UP_FRAMES: usize = 3;

/// The part of a flight to measure. `from` and `seconds` are its start and its duration, in
/// seconds.
pub struct Flight {
    pub level: Arc<Source>,
    pub world: &'static str,
    pub offers_upgrades: bool,
    pub from: f64,
    pub seconds: f64,
}

#[derive(Serialize)]
pub struct FrameCost {
    level: String,
    world: &'static str,
    frames: usize,
    median_ms: f64,
    p99_ms: f64,
    worst_ms: f64,
    /// The greatest number of draw calls in any frame, including the HUD.
    draw_calls: usize,
    /// The greatest number of triangles in any frame, including the HUD.
    triangles: usize,
    has_sound: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    each_ms: Vec<f64>,
}

impl Flight {
    pub async fn begin(&self, window: &mut SteppedWindow) {
        // A flight that keeps records counts as a real player's flight, and would pause at each
        // choice of an upgrade.
        window.start(&self.level, self.from as f32, !self.offers_upgrades);
        let mut drawn = 0;
        while drawn < WARM_UP_FRAMES {
            window.show().await;
            drawn += usize::from(!window.is_warming_up());
        }
    }

    pub async fn measure(&self, window: &mut SteppedWindow, lists_each: bool) -> FrameCost {
        self.begin(window).await;
        let mut times = Vec::<Duration>::new();
        let mut draw_calls = 0;
        let mut triangles = 0;
        while window.run().is_some() && (times.len() as f64 + 0.5) * FRAME_SECONDS < self.seconds {
            let began = Instant::now();
            window.update(FRAME_SECONDS);
            let stats = window.show().await;
            times.push(began.elapsed());
            draw_calls = draw_calls.max(stats.draw_calls);
            triangles = triangles.max(stats.triangles);
        }
        let each_ms =
            if lists_each { times.iter().copied().map(milliseconds).collect() } else { Vec::new() };
        FrameCost {
            each_ms,
            level: self.level.name.clone(),
            world: self.world,
            frames: times.len(),
            median_ms: percentile(&mut times, 50),
            p99_ms: percentile(&mut times, 99),
            worst_ms: percentile(&mut times, 100),
            draw_calls,
            triangles,
            has_sound: window.has_sound(),
        }
    }
}
