//! Searches for levels that freeze the game. `docs/performance.md` describes the method.

mod generator;

use crate::app::SteppedWindow;
use crate::cli::error::CliError;
use crate::level::Source;
use crate::percentile::{milliseconds, percentile};
use crate::sim::{DT, ticks};
use serde::Serialize;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A rejected level is generated again with half as many solids, up to this many times. The level
/// that finally loads is therefore close to a limit.
const HALVINGS: usize = 14;
const PLAYED_TICKS: u32 = ticks(3.0);
const TICKS_PER_FRAME: u32 = 15;
/// The timeout for flying one level.
const FLIGHT_TIMEOUT: Duration = Duration::from_secs(10);

/// The measurements for one generated level. All times are in milliseconds.
#[derive(Default, Serialize)]
pub struct HeavyCost {
    level: String,
    /// The longest time that the game took to reject a version of this level.
    refusal_ms: f64,
    /// The error message of the last rejected version.
    #[serde(skip_serializing_if = "Option::is_none")]
    refusal: Option<String>,
    /// The measurements of the flight, or None if every version was rejected.
    #[serde(flatten)]
    flight: Option<HeavyFlight>,
}

#[derive(Serialize)]
struct HeavyFlight {
    /// The time from the start of loading to the first drawn frame.
    load_ms: f64,
    median_tick_ms: f64,
    worst_tick_ms: f64,
    median_picture_ms: f64,
    worst_picture_ms: f64,
}

/// Measures the heaviest version of the level for `seed` that loads. If `keep` is given, that
/// version and the last rejected version are saved in that folder.
pub async fn of_seed(
    seed: u64,
    keep: Option<&Path>,
    window: &mut SteppedWindow,
) -> Result<HeavyCost, CliError> {
    let fractions =
        std::iter::successors(Some(1.0), |fraction| Some(fraction / 2.0)).take(HALVINGS + 1);
    let name = format!("heavy-{seed}.toml");
    let levels =
        fractions.map(|fraction| Source::new(name.clone(), generator::level(seed, fraction)));
    measure(levels, keep, window).await
}

/// Tries to build each of `levels` in turn, and measures a flight of the first level that builds.
pub async fn measure(
    levels: impl IntoIterator<Item = Source>,
    keep: Option<&Path>,
    window: &mut SteppedWindow,
) -> Result<HeavyCost, CliError> {
    let mut cost = HeavyCost::default();
    for level in levels {
        cost.level.clone_from(&level.name);
        let watch = Stopwatch::start();
        let refusal = level.build().err();
        let building_ms = milliseconds(watch.elapsed());
        if let Some(folder) = keep {
            let prefix = if refusal.is_some() { "refused-" } else { "" };
            let file = folder.join(format!("{prefix}{}", level.name));
            fs::write(&file, &level.text).map_err(|cause| CliError::unwritable(&file, cause))?;
        }
        let Some(error) = refusal else {
            cost.flight = Some(fly(level, window).await);
            break;
        };
        cost.refusal_ms = cost.refusal_ms.max(building_ms);
        cost.refusal = Some(error.without_file());
    }
    Ok(cost)
}

async fn fly(level: Source, window: &mut SteppedWindow) -> HeavyFlight {
    // Use wall-clock time here, because another thread builds the level.
    let began = Instant::now();
    window.start(&Arc::new(level), 0.0, true);
    window.show().await;
    let load_ms = milliseconds(began.elapsed());

    let mut steps = Vec::new();
    let mut pictures = Vec::new();
    let flight = Stopwatch::start();
    for tick in (1..=PLAYED_TICKS).take_while(|_| flight.elapsed() < FLIGHT_TIMEOUT) {
        let watch = Stopwatch::start();
        window.update(DT.into());
        steps.push(watch.elapsed());
        if tick % TICKS_PER_FRAME == 0 {
            let watch = Stopwatch::start();
            window.show().await;
            pictures.push(watch.elapsed());
        }
    }
    HeavyFlight {
        load_ms,
        median_tick_ms: percentile(&mut steps, 50),
        worst_tick_ms: percentile(&mut steps, 100),
        median_picture_ms: percentile(&mut pictures, 50),
        worst_picture_ms: percentile(&mut pictures, 100),
    }
}

/// Measures this thread's CPU time, so that other programs do not disturb the results. Falls back
/// to wall-clock time on systems that do not report CPU time.
struct Stopwatch {
    wall: Instant,
    processor: Option<Duration>,
}

impl Stopwatch {
    fn start() -> Self {
        Self { wall: Instant::now(), processor: processor_time() }
    }

    fn elapsed(&self) -> Duration {
        let times = processor_time().zip(self.processor);
        times.map_or(self.wall.elapsed(), |(now, began)| now.saturating_sub(began))
    }
}

/// This thread's CPU time, on Linux only. The kernel updates the value every few milliseconds.
fn processor_time() -> Option<Duration> {
    let figures = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(figures.split(' ').next()?.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_deterministic_and_its_levels_fail_only_for_density_or_overlap() {
        let causes = ["too dense", "too many", "buried", "inside"];
        let mut loaded = 0;
        for seed in 0..12 {
            let text = generator::level(seed, 0.01);
            assert_eq!(text, generator::level(seed, 0.01));
            match Source::new("heavy", text).build() {
                Ok(_) => loaded += 1,
                Err(error) => {
                    let is_expected = causes.iter().any(|cause| error.cause.contains(cause));
                    assert!(is_expected && error.line.is_some(), "seed {seed}: {error}");
                }
            }
        }
        assert!(loaded >= 6, "{loaded}");
    }
}
