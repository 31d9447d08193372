//! Measures jumps in the replay of a whole Expedition, which is the longest kind of flight.

use super::response::timed;
use crate::app::SteppedWindow;
use crate::cli::error::CliError;
use crate::percentile::percentile;
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::{DT, Outcome};
use crate::{level, pilot};
use serde::Serialize;
use std::sync::Arc;
use std::time::Instant;

/// The flight is divided into this many equal parts, and one jump goes to the start of each part.
const JUMPS: u32 = 41;
/// Each jump goes this many parts ahead, and wraps round at the end of the flight. A jump of this
/// length nearly always lands in another world.
const STRIDE: u32 = 17;

#[derive(Serialize)]
pub struct ReplayCost {
    minutes: f32,
    /// The processor time until every moment of the replay can be reached.
    load_seconds: f32,
    /// The time from a jump to the end of the frame that shows its result.
    median_jump_ms: f64,
    worst_jump_ms: f64,
}

pub async fn measure(window: &mut SteppedWindow) -> Result<ReplayCost, CliError> {
    let level = Arc::new(level::find("expedition-0")?);
    let mut run = Run::new(level.clone(), Arc::new(level.build()?), 0).logged();
    run = run.piloted(Some(pilot::Kind::Ace));
    let mut controls = Settings { invulnerable: true, ..Settings::default() }.new_controls();
    while run.outcome() == Outcome::Running {
        run.tick(&mut controls);
    }
    window.watch(&run);
    while window.playback().is_none() && window.screen() == "replay" {
        timed(window, |_| {}).await;
    }
    let began = Instant::now();
    while window.playback().is_some_and(|playback| playback.load()) {}
    let load_seconds = began.elapsed().as_secs_f32();
    let length = window.playback().expect("the flight has just been stored").length();
    let mut times = Vec::new();
    for jump in 1..=JUMPS {
        let tick = length / JUMPS * (jump * STRIDE % JUMPS);
        times.push(timed(window, |window| _ = window.playback().map(|it| it.seek(tick))).await);
    }
    Ok(ReplayCost {
        minutes: length as f32 * DT / 60.0,
        load_seconds,
        median_jump_ms: percentile(&mut times, 50),
        worst_jump_ms: percentile(&mut times, 100),
    })
}
