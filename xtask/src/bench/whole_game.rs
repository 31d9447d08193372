//! Measures the whole game as a player runs it: launch time, memory use and the time to pause.

use super::environment::{Environment, release_binary};
use super::monitor::{Process, seconds_to_run};
use super::report::{list, print_header};
use crate::process::Run;
use anyhow::{Context, Result};
use serde_json::Value;
use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// The launches to time, as (name in the table, the game's flags).
const LAUNCHES: [(&str, &str); 4] = [
    ("the title", ""),
    ("the title in Japanese", "--language ja"),
    ("`firewalk`", "--level firewalk"),
    ("`swarm`", "--level swarm"),
];

/// A level with the maximum number of enemies. All of them chase the ship, but `leash` limits how
/// far they can fly, so they stop just before they reach it.
const HEAVY_LEVEL: &str = "format = 2\nhalf_size = 2000\nterrain.kind = 'flat'\n[[enemies]]\n\
    position = [0, 0, 900]\ncount = 50000\nspread = 300\nleash = 600\nsight = 2000\n";

pub fn print(environment: &Environment) -> Result<()> {
    print_header(&["The whole game", "Measured"]);
    let empty_window =
        |arguments| environment.command(release_binary("examples/empty_window"), arguments);
    let mut commands = vec![empty_window("once")];
    for (_, flags) in LAUNCHES {
        let mut game = environment.game(flags);
        game.arg("--screenshot").arg(environment.home.join("frame.png"));
        commands.push(game);
    }
    let seconds = seconds_to_run(&mut commands)?;
    for ((name, _), launch) in LAUNCHES.iter().zip(&seconds[1..]) {
        let empty = seconds[0];
        let seconds = launch - empty;
        println!("| Launch to {name}, over an empty window's {empty:.2} s | {seconds:.2} s |");
    }

    // Mesa's frame counter uses memory too, so it is turned on for both the empty window and the
    // game.
    let empty = environment.measure(&mut empty_window(""), Duration::from_secs(5))?.megabytes;
    let mut game = environment.game("--level swarm --pilot ace");
    let game = Process::start(game.env("GALLIUM_HUD", "fps"))?;
    sleep(Duration::from_secs(6));
    let playing = game.cores_over(Duration::from_secs(10))?;
    press(environment, "Escape")?;
    sleep(Duration::from_secs(3));
    let share = 100.0 * game.cores_over(Duration::from_secs(10))? / playing;
    println!("| Processor time when paused, as a share of play's | {share:.1}% |");
    let megabytes = game.peak_megabytes()? - empty;
    println!(
        "| Peak memory in `swarm`, over an empty window's {empty:.0} MB | {megabytes:.0} MB |"
    );
    drop(game);

    let level = environment.home.join("heavy.toml");
    fs::write(&level, HEAVY_LEVEL)?;
    let seconds = slowest_pause(environment, &level)?;
    println!("| From Esc to the pause among 50,000 enemies, the worst of five | {seconds:.2} s |");
    Ok(())
}

/// Returns the seconds from pressing Esc to the pause screen in `level`, as the worst of five
/// tries.
pub fn slowest_pause(environment: &Environment, level: &Path) -> Result<f64> {
    let (_game, mut log) = Process::start_logged(environment.game("--level").arg(level))?;
    let mut wait_for = |line: &str| log.find(|it| it == line).context("the game has ended");
    let mut slowest = 0.0_f64;
    for _ in 0..5 {
        wait_for("screen flight")?;
        sleep(Duration::from_secs(2));
        let began = Instant::now();
        press(environment, "Escape")?;
        wait_for("screen pause")?;
        slowest = slowest.max(began.elapsed().as_secs_f64());
        sleep(Duration::from_secs(1));
        press(environment, "Return")?;
    }
    Ok(slowest)
}

fn press(environment: &Environment, key: &str) -> Result<()> {
    environment.command("xdotool", "search --name Tiltwing windowfocus key").arg(key).run()
}

pub fn endurance(environment: &Environment) -> Result<()> {
    let report = environment.report("endurance")?;
    print_header(&["Endless, MB after", "10 min", "20", "30", "40", "50", "60"]);
    for (hour, key) in [("First", "endless_megabytes"), ("Second", "endless_again_megabytes")] {
        let megabytes = Vec::from_iter(list(&report, key)?.iter().map(Value::to_string));
        println!("| {hour} hour | {} |", megabytes.join(" | "));
    }
    print_header(&["Expedition, MB after world", "1", "2", "3", "4", "5"]);
    for (number, flight) in (1..).zip(list(&report, "expedition_megabytes")?) {
        let megabytes = flight.as_array().into_iter().flatten().map(Value::to_string);
        println!("| Flight {number} | {} |", Vec::from_iter(megabytes).join(" | "));
    }
    Ok(())
}
