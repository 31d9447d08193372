//! `tiltwing bench`: measures the game's speed. `docs/performance.md` describes the method.

mod campaign;
mod editor;
mod endurance;
mod frames;
mod heavy;
mod processor;
mod replay;
mod response;
mod steps;

use super::error::CliError;
use super::flags;
use crate::app::{Options, SteppedWindow};
use crate::content::campaign::MISSIONS;
use crate::content::expedition::Plan;
use crate::pilot;
use crate::platform::clock;
use crate::settings::{Quality, Settings};
use crate::storage::find_level;
use clap::{Args, ValueEnum};
use frames::Flight;
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, process};

#[derive(Args)]
pub struct Bench {
    /// Run only one measurement. `steps` needs no window; `campaign`, `editor`, `endurance`,
    /// `heavy`, `processor` and `replay` run only if named here
    #[arg(long)]
    only: Option<BenchKind>,
    /// Draw this level instead of the default levels
    #[arg(long)]
    level: Option<String>,
    /// The seconds of play to skip before measuring
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds, default_value_t = 0.0)]
    from: f64,
    /// The seconds of play to draw, unless the flight ends first
    #[arg(long, value_parser = flags::seconds, default_value_t = frames::DEFAULT_SECONDS)]
    seconds: f64,
    /// Also list the time of each frame
    #[arg(long)]
    each: bool,
    #[arg(long, value_parser = ["low", "medium", "high"], default_value = "medium")]
    quality: String,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = flags::size, default_value = "1280x720")]
    size: (u32, u32),
    /// The seed of the first heavy level
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// How many heavy levels to generate
    #[arg(long, value_name = "N", default_value_t = 100)]
    count: u32,
    /// Save the heavy levels in this folder
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum BenchKind {
    Steps,
    Frames,
    Campaign,
    Editor,
    Endurance,
    Heavy,
    Processor,
    Replay,
}

#[derive(Default, Serialize)]
struct Report {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    steps: Vec<steps::StepCost>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    loads: Vec<steps::LoadCost>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flights: Vec<frames::FrameCost>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    campaign: Vec<campaign::HeaviestPart>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    heavy: Vec<heavy::HeavyCost>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    processor: Vec<processor::OwnCost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    editor: Option<editor::EditorCosts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<replay::ReplayCost>,
    /// The resident memory, in MB, after every ten minutes of a one-hour flight of Endless.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    endless_megabytes: Vec<f64>,
    /// The resident memory, in MB, during a second one-hour flight of Endless. Growth during this
    /// second flight means a leak.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    endless_again_megabytes: Vec<f64>,
    /// The resident memory, in MB, after each world of two flights of one Expedition.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    expedition_megabytes: Vec<Vec<f64>>,
}

pub fn run(bench: Bench) -> Result<(), CliError> {
    let mut report = Report::default();
    let flights = bench.flights()?;
    if matches!(bench.only, None | Some(BenchKind::Steps)) {
        report.steps = steps::scattered()?;
        report.loads = steps::loads()?;
    }
    let is_heavy = bench.only == Some(BenchKind::Heavy);
    if bench.only == Some(BenchKind::Steps) {
        return super::print_json(&report);
    }
    let quality = match bench.quality.as_str() {
        "low" => Quality::Low,
        "high" => Quality::High,
        _ => Quality::Medium,
    };
    // The benchmark saves its flights as the game does, but in a temporary folder.
    let saves = env::temp_dir().join(format!("tiltwing-bench-{}", process::id()));
    let options = Options {
        pilot: (!is_heavy).then_some(pilot::Kind::Ace),
        size: Some(bench.size),
        data_dir: Some(saves.clone()),
        ..Options::default()
    };
    let mut settings = Settings { quality, invulnerable: true, ..Settings::default() };
    settings.controls.auto_fire = is_heavy;
    SteppedWindow::open(options, settings, async move |window| {
        let measured = bench.draw(&flights, window, &saves, &mut report).await;
        fs::remove_dir_all(saves).ok();
        if let Err(error) = measured.and_then(|()| super::print_json(&report)) {
            super::print_error(error);
            process::exit(1);
        }
    });
    Ok(())
}

impl Bench {
    fn flights(&self) -> Result<Vec<Flight>, CliError> {
        let names = match (self.only, &self.level) {
            (
                Some(BenchKind::Steps | BenchKind::Editor | BenchKind::Heavy | BenchKind::Replay),
                _,
            ) => &[][..],
            (Some(BenchKind::Endurance), _) => &["endless", "expedition-0"],
            (_, Some(level)) => &[level.as_str()],
            (Some(BenchKind::Campaign | BenchKind::Processor), None) => &MISSIONS,
            (_, None) => &frames::LEVELS,
        };
        let flight = |name: &&str| {
            let level = Arc::new(find_level(name, clock::today())?);
            let stage = level.build()?;
            let world = stage.biome.name();
            let offers_upgrades = stage.offers_upgrades();
            Ok(Flight { level, world, offers_upgrades, from: self.from, seconds: self.seconds })
        };
        names.iter().map(flight).collect()
    }

    async fn heavy_levels(
        &self,
        window: &mut SteppedWindow,
    ) -> Result<Vec<heavy::HeavyCost>, CliError> {
        if let Some(name) = &self.level {
            return Ok(vec![
                heavy::measure([find_level(name, clock::today())?], None, window).await?,
            ]);
        }
        let mut costs = Vec::new();
        for seed in (u64::from(self.seed)..).take(self.count as usize) {
            costs.push(heavy::of_seed(seed, self.keep.as_deref(), window).await?);
        }
        Ok(costs)
    }

    async fn draw(
        &self,
        flights: &[Flight],
        mut window: SteppedWindow,
        saves: &Path,
        report: &mut Report,
    ) -> Result<(), CliError> {
        let window = &mut window;
        if self.only == Some(BenchKind::Heavy) {
            report.heavy = self.heavy_levels(window).await?;
        }
        if self.only == Some(BenchKind::Editor) {
            let size = glam::UVec2::from(self.size).as_vec2();
            report.editor = Some(editor::measure(window, saves, size).await?);
        }
        if self.only == Some(BenchKind::Replay) {
            report.replay = Some(replay::measure(window).await?);
        }
        for flight in flights {
            match self.only {
                Some(BenchKind::Endurance) if Plan::named(&flight.level.name).is_some() => {
                    for _ in 0..2 {
                        report
                            .expedition_megabytes
                            .push(endurance::by_world(flight, window).await?);
                    }
                }
                Some(BenchKind::Endurance) => {
                    report.endless_megabytes = endurance::measure(flight, window).await?;
                    report.endless_again_megabytes = endurance::measure(flight, window).await?;
                }
                Some(BenchKind::Campaign) => {
                    report.campaign.push(campaign::heaviest_part(flight, window).await)
                }
                Some(BenchKind::Processor) => {
                    report.processor.push(processor::measure(flight, window).await)
                }
                _ => report.flights.push(flight.measure(window, self.each).await),
            }
        }
        Ok(())
    }
}
