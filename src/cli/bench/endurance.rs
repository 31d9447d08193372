//! Memory through a long flight.

use super::window::{BenchWindow, start};
use crate::cli::error::CliError;
use crate::pilot;
use crate::sim::ticks;

/// Flies an hour of Endless, drawing one frame for each second of it. Gives the MB in use after
/// each ten minutes.
pub async fn measure(window: &mut BenchWindow) -> Result<Vec<f64>, CliError> {
    let mut run = start("endless")?.piloted(Some(pilot::Kind::Ace));
    let mut megabytes = Vec::new();
    for second in 1..=3600 {
        for _ in 0..ticks(1.0) {
            run.tick(&mut window.controls);
            window.observe(&run);
        }
        window.draw(&run).await;
        if second % 600 == 0 {
            megabytes.push(resident_megabytes()?);
        }
    }
    Ok(megabytes)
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
