//! `cargo xtask bench`: measures the game on Mesa's software renderer, compares it with another
//! game, and prints Markdown tables.

mod environment;
mod frames;
mod heavy;
mod monitor;
mod report;
mod steps;
mod whole_game;

use crate::process::{Run, cargo};
use crate::setup::{self, needs};
use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use environment::Environment;

#[derive(Args)]
pub struct Bench {
    /// Run only these parts
    #[arg(value_name = "PART")]
    parts: Vec<Part>,
    /// Also build this commit, and compare its simulation step times with the checkout's
    #[arg(long, value_name = "COMMIT")]
    against: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Processor,
    Frames,
    WorstFrames,
    Steps,
    WholeGame,
    Endurance,
    Heavy,
    Web,
}

pub fn run(bench: &Bench) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "this task needs Linux; `tiltwing bench` runs anywhere");
    setup::require(&[
        needs::BUILD,
        needs::WINDOW,
        needs::XVFB,
        needs::WINDOW_TESTS,
        needs::FONTS,
        environment::SOUND,
        frames::NEVERBALL,
    ])?;
    let older = bench.against.as_deref().map(steps::build_commit).transpose()?;
    cargo("build --release --package tiltwing --bins --examples").run()?;
    let environment = Environment::open()?;
    let parts = if bench.parts.is_empty() { Part::value_variants() } else { &bench.parts };
    parts.iter().try_for_each(|part| match part {
        Part::Processor => frames::own_work(&environment),
        Part::Web => crate::web::browser::measure(),
        Part::Frames => frames::rates(&environment),
        Part::WorstFrames => frames::worst(&environment),
        Part::Steps => steps::print(&environment, older.as_deref()),
        Part::WholeGame => whole_game::print(&environment),
        Part::Heavy => heavy::print(&environment),
        Part::Endurance => whole_game::endurance(&environment),
    })
}
