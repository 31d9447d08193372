//! `cargo xtask bench`: the game beside its peers, on Mesa's software renderer. It prints Markdown.

mod frames;
mod monitor;

use crate::paths;
use crate::process::{Run, cargo};
use crate::setup::{self, needs};
use anyhow::{Context, Result, ensure};
use monitor::{Environment, Process, seconds_to_run};
use serde_json::Value;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

fn built(name: &str) -> PathBuf {
    paths::target().join("release").join(name)
}

pub fn run() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "the peers are measured on Linux; `tiltwing bench` runs anywhere"
    );
    setup::require(&[
        needs::BUILD,
        needs::WINDOW,
        needs::XVFB,
        needs::WINDOW_TESTS,
        frames::PEERS,
    ])?;
    cargo("build --release --package tiltwing --bins --examples").run()?;
    let environment = Environment::open()?;
    let empty_megabytes = frames::compare(&environment)?;
    steps(&environment)?;
    whole_game(&environment, empty_megabytes)
}

fn number(object: &Value, key: &str) -> Result<f64> {
    object[key].as_f64().with_context(|| format!("`tiltwing bench` printed no {key}"))
}

fn report(environment: &Environment, part: &str) -> Result<Value> {
    let arguments = format!("bench --only {part}");
    Ok(serde_json::from_str(&environment.command(built("tiltwing"), &arguments).read()?)?)
}

fn steps(environment: &Environment) -> Result<()> {
    println!("\n| Enemies | Step, ms | All pairs, ms | Times faster |\n|---|---|---|---|");
    for cost in report(environment, "steps")?["steps"]
        .as_array()
        .context("`tiltwing bench` printed no steps")?
    {
        let (step, all_pairs) = (number(cost, "median_ms")?, number(cost, "all_pairs_ms")?);
        println!("| {} | {step:.3} | {all_pairs:.3} | {:.1} |", cost["enemies"], all_pairs / step);
    }
    Ok(())
}

fn whole_game(environment: &Environment, empty_megabytes: f64) -> Result<()> {
    println!("\n| The whole game | Measured |\n|---|---|");
    let empty = seconds_to_run(&mut environment.command(built("examples/empty_window"), "once"))?;
    for (name, level) in
        [("the title", ""), ("`firewalk`", "--level firewalk"), ("`swarm`", "--level swarm")]
    {
        let mut game = environment.command(built("tiltwing"), level);
        let seconds =
            seconds_to_run(game.arg("--screenshot").arg(environment.home.join("frame.png")))?;
        println!(
            "| Launch to a saved frame of {name}, over an empty window's {empty:.2} s | {:.2} s |",
            seconds - empty
        );
    }

    // With Mesa's counter on, as it was for the empty window, since that takes memory too.
    let game = Process::start(
        environment
            .command(built("tiltwing"), "--level swarm --pilot ace")
            .env("GALLIUM_HUD", "fps"),
    )?;
    sleep(Duration::from_secs(6));
    let playing = game.cores_over(Duration::from_secs(10))?;
    environment.command("xdotool", "search --name Tiltwing windowfocus key Escape").run()?;
    sleep(Duration::from_secs(3));
    let paused = game.cores_over(Duration::from_secs(10))?;
    println!(
        "| Processor time when paused, as a share of play's | {:.1}% |",
        100.0 * paused / playing
    );
    println!(
        "| Peak memory in `swarm`, over an empty window's | {:.0} MB |",
        game.peak_megabytes()? - empty_megabytes
    );
    drop(game);

    let memory = report(environment, "endurance")?;
    println!(
        "| MB after each ten minutes of an hour of Endless | {} |",
        memory["endless_megabytes"]
    );
    println!(
        "| The same, flown again from its first wave | {} |",
        memory["endless_again_megabytes"]
    );
    Ok(())
}
