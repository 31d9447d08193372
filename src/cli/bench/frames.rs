//! The cost of a frame: recorded flights, drawn with their HUD at full scale as fast as they can be.

use super::window::{BenchWindow, settings, start};
use crate::cli::error::CliError;
use crate::percentile::percentile;
use crate::pilot;
use crate::run::Run;
use crate::settings::Quality;
use crate::sim::{Command, Outcome, ticks};
use serde::Serialize;
use std::time::Instant;

/// A busy mission from each world, and Swarm.
pub const LEVELS: [&str; 5] = ["reef-raiders", "river-run", "slalom", "firewalk", "swarm"];
const FLIGHT_TICKS: u32 = ticks(20.0);
const TICKS_PER_FRAME: usize = 2;
/// The driver compiles its shaders during these, as it does behind the countdown in play.
const WARM_UP_FRAMES: usize = 3;

/// A run at its start, and the commands that `ace` gave on it with seed 0.
pub struct Flight {
    run: Run,
    commands: Vec<Command>,
}

#[derive(Serialize)]
pub struct FrameCost {
    level: String,
    world: &'static str,
    frames: usize,
    median_ms: f64,
    p99_ms: f64,
    /// The most in any frame, HUD included.
    draw_calls: usize,
    triangles: usize,
}

impl Flight {
    pub fn record(level: &str) -> Result<Self, CliError> {
        let run = start(level)?;
        let mut rehearsal = Run::new(run.source().clone(), run.world().stage().clone(), 0)
            .logged()
            .piloted(Some(pilot::Kind::Ace));
        let mut controls = settings(Quality::Medium).new_controls();
        while rehearsal.world().state().tick < FLIGHT_TICKS
            && rehearsal.outcome() == Outcome::Running
        {
            rehearsal.tick(&mut controls);
        }
        Ok(Self { run, commands: rehearsal.log().map_or(Vec::new(), |log| log.commands.clone()) })
    }

    pub async fn measure(self, window: &mut BenchWindow) -> FrameCost {
        let Self { mut run, commands } = self;
        window.clear_hud();
        for _ in 0..WARM_UP_FRAMES {
            window.draw(&run).await;
        }
        let (mut times, mut draw_calls, mut triangles) = (Vec::new(), 0, 0);
        for commands in commands.chunks(TICKS_PER_FRAME) {
            let began = Instant::now();
            for command in commands {
                run.step(*command);
                window.observe(&run);
            }
            let stats = window.draw(&run).await;
            times.push(began.elapsed());
            draw_calls = draw_calls.max(stats.draw_calls);
            triangles = triangles.max(stats.triangles);
        }
        FrameCost {
            level: run.source().name.clone(),
            world: run.world().stage().biome.name(),
            frames: times.len(),
            median_ms: percentile(&mut times, 50),
            p99_ms: percentile(&mut times, 99),
            draw_calls,
            triangles,
        }
    }
}
