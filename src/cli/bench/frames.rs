//! The cost of a frame: the ace's flights, at full scale and as fast as they can be drawn.

use crate::app::SteppedWindow;
use crate::level::Source;
use crate::percentile::{milliseconds, percentile};
use crate::sim::{TICKS_PER_SECOND, WinCondition};
use serde::Serialize;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A busy mission from each of four worlds, and Swarm.
pub const LEVELS: [&str; 5] = ["reef-raiders", "river-run", "slalom", "firewalk", "swarm"];
pub const USUAL_SECONDS: f64 = 20.0;
/// The play in each frame, which is two ticks.
const FRAME_SECONDS: f64 = 2.0 / TICKS_PER_SECOND as f64;
/// The driver compiles its shaders during these, as it does behind the countdown in play.
const WARM_UP_FRAMES: usize = 3;

/// Part of a flight, in seconds.
pub struct Flight {
    pub level: Arc<Source>,
    pub world: &'static str,
    pub objective: WinCondition,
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
    /// The most in any frame, HUD included.
    draw_calls: usize,
    triangles: usize,
    has_sound: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    each_ms: Vec<f64>,
}

impl Flight {
    pub async fn begin(&self, window: &mut SteppedWindow) {
        // A player's flight of Endless stops for each choice of upgrade.
        window.start(&self.level, self.from as f32, self.objective != WinCondition::Endless);
        for _ in 0..WARM_UP_FRAMES {
            window.show().await;
        }
    }

    pub async fn measure(&self, window: &mut SteppedWindow, lists_each: bool) -> FrameCost {
        self.begin(window).await;
        let (mut times, mut draw_calls, mut triangles) = (Vec::<Duration>::new(), 0, 0);
        while window.run().is_some() && (times.len() as f64 + 0.5) * FRAME_SECONDS < self.seconds {
            let began = Instant::now();
            window.update(FRAME_SECONDS);
            let stats = window.show().await;
            times.push(began.elapsed());
            draw_calls = draw_calls.max(stats.draw_calls);
            triangles = triangles.max(stats.triangles);
        }
        FrameCost {
            each_ms: times.iter().filter(|_| lists_each).copied().map(milliseconds).collect(),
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
