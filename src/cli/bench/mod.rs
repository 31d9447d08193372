//! `tiltwing bench`. `docs/performance.md` gives the method.

mod endurance;
mod frames;
mod steps;
mod window;

use crate::cli::error::CliError;
use crate::settings::Quality;
use clap::{Args, ValueEnum};
use serde::Serialize;

#[derive(Args)]
pub struct Bench {
    /// Run one part alone. Steps need no window; endurance runs only when named
    #[arg(long)]
    only: Option<Measure>,
    /// Draw this level in place of one from each world and Swarm
    #[arg(long)]
    level: Option<String>,
    #[arg(long, value_parser = ["low", "medium", "high"], default_value = "medium")]
    quality: String,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = super::size, default_value = "1280x720")]
    size: (u32, u32),
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Measure {
    Steps,
    Frames,
    Endurance,
}

#[derive(Default, Serialize)]
struct Report {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    steps: Vec<steps::StepCost>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flights: Vec<frames::FrameCost>,
    /// Resident memory, in MB, after each ten minutes of an hour of Endless.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    endless_megabytes: Vec<f64>,
    /// The same for a second hour from the first wave, in which only a leak could add to it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    endless_again_megabytes: Vec<f64>,
}

pub fn run(bench: &Bench) -> Result<(), CliError> {
    let mut report = Report::default();
    if matches!(bench.only, None | Some(Measure::Steps)) {
        report.steps = steps::measure()?;
    }
    let flights = match (bench.only, &bench.level) {
        (Some(Measure::Steps), _) => return super::print_json(&report),
        (Some(Measure::Endurance), _) => Vec::new(),
        (_, Some(level)) => vec![frames::Flight::record(level)?],
        (_, None) => {
            frames::LEVELS.into_iter().map(frames::Flight::record).collect::<Result<_, _>>()?
        }
    };
    let quality = match bench.quality.as_str() {
        "low" => Quality::Low,
        "high" => Quality::High,
        _ => Quality::Medium,
    };
    window::in_window(bench.size, quality, async move |window| {
        if flights.is_empty() {
            report.endless_megabytes = endurance::measure(window).await?;
            report.endless_again_megabytes = endurance::measure(window).await?;
        }
        for flight in flights {
            report.flights.push(flight.measure(window).await);
        }
        super::print_json(&report)
    });
    Ok(())
}
