//! Measures the time of a simulation step, optionally compared with an older commit.

use super::environment::{Environment, release_binary};
use super::report::{ROUNDS, list, median_of, print_header};
use crate::paths;
use crate::process::{Run, cargo, command};
use anyhow::Result;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// Builds the game at `commit` and returns the binary's path. The build uses the checkout's target
/// folder, so build the checkout afterwards.
pub fn build_commit(commit: &str) -> Result<PathBuf> {
    let folder = paths::emptied(paths::target().join("older"))?;
    let archive = folder.join("source.tar");
    let game = folder.join("tiltwing");
    command("git").args(["archive", commit, "--output"]).arg(&archive).run()?;
    command("tar").arg("-xf").arg(archive).current_dir(&folder).run()?;
    let mut build = cargo("build --release --locked --bin tiltwing --target-dir");
    build.arg(paths::target()).current_dir(&folder).run()?;
    fs::rename(release_binary("tiltwing"), &game)?;
    Ok(game)
}

pub fn print(environment: &Environment, older: Option<&Path>) -> Result<()> {
    let (mut rounds, mut older_rounds) = (Vec::new(), Vec::<Value>::new());
    for _ in 0..ROUNDS {
        rounds.push(environment.report("steps")?);
        if let Some(older) = older {
            let printed = environment.command(older, "bench --only steps").read()?;
            older_rounds.push(serde_json::from_str(&printed)?);
        }
    }
    let figure = |rounds: &[Value], table: &str, row: usize, key: &str| {
        median_of(rounds.iter().map(|round| &round[table][row]), key)
    };

    print_header(&[
        "Scattered enemies",
        "Step, ms",
        "All pairs, ms",
        "The older commit's step, ms",
    ]);
    for (row, cost) in list(&rounds[0], "steps")?.iter().enumerate() {
        let older = older.map(|_| figure(&older_rounds, "steps", row, "median_ms")).transpose()?;
        println!(
            "| {} | {:.3} | {:.3} | {} |",
            cost["enemies"],
            figure(&rounds, "steps", row, "median_ms")?,
            figure(&rounds, "steps", row, "all_pairs_ms")?,
            older.map_or("not built".into(), |older| format!("{older:.3}"))
        );
    }
    print_header(&["Load", "Step, ms", "Enemies roused"]);
    for (row, cost) in list(&rounds[0], "loads")?.iter().enumerate() {
        let step = figure(&rounds, "loads", row, "median_ms")?;
        let load = format!("{} {}", cost["count"], cost["load"].as_str().unwrap_or_default());
        println!("| {load} | {step:.3} | {} |", cost["roused"]);
    }
    Ok(())
}
