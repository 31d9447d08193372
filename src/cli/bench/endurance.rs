//! Measures memory use during a long flight.

use super::frames::Flight;
use crate::app::SteppedWindow;
use crate::cli::error::CliError;
use crate::content::expedition::SECTORS_PER_WORLD;
use crate::sim::{DT, TICKS_PER_SECOND};

/// Flies for one hour of play time, and draws one frame per second of play. Returns the resident
/// memory, in MB, after every ten minutes.
pub async fn measure(flight: &Flight, window: &mut SteppedWindow) -> Result<Vec<f64>, CliError> {
    flight.begin(window).await;
    let mut megabytes = Vec::new();
    for second in 1..=3600 {
        play_one_second(window).await;
        if second % 600 == 0 {
            megabytes.push(resident_megabytes()?);
        }
    }
    Ok(megabytes)
}

/// Flies an Expedition to its end in the same way. Returns the resident memory, in MB, after each
/// world.
pub async fn by_world(flight: &Flight, window: &mut SteppedWindow) -> Result<Vec<f64>, CliError> {
    flight.begin(window).await;
    let mut megabytes = Vec::new();
    while let Some(sectors) = window.run().and_then(|run| run.sim().sectors_finished()) {
        if usize::from(sectors) / SECTORS_PER_WORLD > megabytes.len() {
            megabytes.push(resident_megabytes()?);
        }
        play_one_second(window).await;
    }
    Ok(megabytes)
}

async fn play_one_second(window: &mut SteppedWindow) {
    (0..TICKS_PER_SECOND).for_each(|_| window.update(DT.into()));
    window.show().await;
}

fn resident_megabytes() -> Result<f64, CliError> {
    const STATUS: &str = "/proc/self/status";
    let status = std::fs::read_to_string(STATUS).unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
    });
    kilobytes
        .map(|kilobytes| (kilobytes / 100.0).round() / 10.0)
        .ok_or_else(|| CliError::other(format!("{STATUS}: memory can be measured only on Linux")))
}
