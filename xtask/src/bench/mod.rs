//! `cargo xtask bench`: measures the game on Mesa's software renderer, compares it with another
//! game, and prints Markdown tables.

mod environment;
mod frames;
mod heavy;
mod monitor;
mod steps;
mod whole_game;

use crate::paths;
use crate::process::{Run, cargo};
use crate::setup::{self, needs};
use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use environment::Environment;
use serde_json::Value;
use std::path::PathBuf;

/// How often each measurement is repeated. A shared machine's speed drifts from minute to minute,
/// so the programs that are compared take turns in each round.
const ROUNDS: usize = 3;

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
    Frames,
    WorstFrames,
    Steps,
    WholeGame,
    Endurance,
    Heavy,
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
        frames::PEER,
    ])?;
    let older = bench.against.as_deref().map(steps::build_commit).transpose()?;
    cargo("build --release --package tiltwing --bins --examples").run()?;
    let environment = Environment::open()?;
    let parts = if bench.parts.is_empty() { Part::value_variants() } else { &bench.parts };
    parts.iter().try_for_each(|part| match part {
        Part::Frames => frames::rates(&environment),
        Part::WorstFrames => frames::worst(&environment),
        Part::Steps => steps::print(&environment, older.as_deref()),
        Part::WholeGame => whole_game::print(&environment),
        Part::Heavy => heavy::print(&environment),
        Part::Endurance => whole_game::endurance(&environment),
    })
}

fn built(name: &str) -> PathBuf {
    paths::target().join("release").join(name)
}

fn number(object: &Value, key: &str) -> Result<f64> {
    object[key].as_f64().with_context(|| format!("`tiltwing bench` printed no {key}"))
}

fn list<'a>(object: &'a Value, key: &str) -> Result<&'a Vec<Value>> {
    object[key].as_array().with_context(|| format!("`tiltwing bench` printed no {key}"))
}

/// Returns the median of the number named `key` in the reports of several rounds.
fn median_of<'a>(rounds: impl IntoIterator<Item = &'a Value>, key: &str) -> Result<f64> {
    rounds.into_iter().map(|round| number(round, key)).collect::<Result<_>>().map(median)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn print_header(columns: &[&str]) {
    println!("\n| {} |\n{}|", columns.join(" | "), "|---".repeat(columns.len()));
}
