//! Measures the game's frame rate, compared with the open-source game Neverball, and finds the
//! slowest frames of whole missions.

use super::environment::Environment;
use super::monitor::Measurement;
use super::report::{ROUNDS, list, median, median_of, number, print_header};
use crate::paths;
use crate::setup::Need;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::fs;
use std::time::Duration;

pub const NEVERBALL: Need = Need {
    packages: &["neverball"],
    program: None,
    purpose: "to measure the game beside another 3D game",
};
const NEVERBALL_TIME: Duration = Duration::from_secs(20);
const FLIGHT_TIMEOUT: Duration = Duration::from_secs(600);
/// The number of missions in the table of the game's own work.
const HEAVIEST_MISSIONS: usize = 5;
/// The number of missions in the table of the worst frames.
const UNEVEN_MISSIONS: usize = 3;
/// The Expedition that is measured, and for how many seconds. The flight enters new sectors.
const EXPEDITION: (&str, u32) = ("expedition-0", 110);

/// A 20 s part of a level that is measured.
struct Flight {
    level: String,
    /// The start of the part, in seconds into the flight.
    from: f64,
}

/// Runs one part of `tiltwing bench`, and returns its report of each mission, sorted with the largest
/// `key` first.
fn missions_by(environment: &Environment, part: &str, key: &str) -> Result<Vec<Value>> {
    let mut missions = list(&environment.report(part)?, part)?.clone();
    let weight = |mission: &Value| number(mission, key).unwrap_or_default();
    missions.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    Ok(missions)
}

fn level_of(report: &Value) -> Result<String> {
    Ok(report["level"].as_str().context("`tiltwing bench` named no level")?.to_owned())
}

pub fn own_work(environment: &Environment) -> Result<()> {
    print_header(&["Heaviest 20 s", "Mean frame, ms", "Median frame of the whole mission, ms"]);
    for mission in
        missions_by(environment, "processor", "heaviest_ms")?.iter().take(HEAVIEST_MISSIONS)
    {
        let [heaviest, median] = [number(mission, "heaviest_ms")?, number(mission, "median_ms")?];
        println!(
            "| `{}` from {} s | {heaviest:.2} | {median:.2} |",
            level_of(mission)?,
            mission["from"]
        );
    }
    Ok(())
}

pub fn rates(environment: &Environment) -> Result<()> {
    for folder in [".neverball", ".neverball-dev"] {
        let folder = paths::emptied(environment.home.join(folder))?;
        fs::write(folder.join("neverballrc"), "width 1280\nheight 720\nfullscreen 0\nvsync 0\n")?;
    }
    let title_scene = || {
        environment.measure(&mut environment.command("/usr/games/neverball", ""), NEVERBALL_TIME)
    };
    let flights = choose_flights(environment)?;
    let mut rows = Vec::from_iter(flights.iter().map(|flight| (flight, Vec::<Measurement>::new())));
    let mut neverball = Vec::new();
    for _ in 0..ROUNDS {
        // Neverball sometimes hangs at start-up, so retry once.
        neverball.push(title_scene().or_else(|_| title_scene())?);
        for (Flight { level, from }, rounds) in &mut rows {
            let flags = format!("--level {level} --from {from}");
            let mut game = environment.game(&format!("bench --only frames {flags}"));
            rounds.push(environment.measure(&mut game, FLIGHT_TIMEOUT)?);
        }
    }

    println!("\nNeverball's title scene: {} frames a second.", rate_and_range(&neverball));
    let counts = ["Median ms", "99th ms", "Draw calls", "Triangles"];
    print_header(&[&["Flight", "Frames a second", "× Neverball"][..], &counts].concat());
    for (Flight { level, from }, rounds) in &rows {
        let flown = |round: &Measurement| only_flight(serde_json::from_str(&round.printed)?);
        let flown: Vec<Value> = rounds.iter().map(flown).collect::<Result<_>>()?;
        println!(
            "| `{level}` from {from} s | {} | {:.1} | {:.1} | {:.1} | {} | {} |",
            rate_and_range(rounds),
            rate(rounds) / rate(&neverball),
            median_of(&flown, "median_ms")?,
            median_of(&flown, "p99_ms")?,
            median_of(&flown, "draw_calls")?,
            median_of(&flown, "triangles")?
        );
    }
    Ok(())
}

/// Chooses the 20 s sections of flight to measure: the section of the campaign with the slowest
/// frames, the slowest other section that is entirely a boss fight, and the default flights of
/// `tiltwing bench`.
fn choose_flights(environment: &Environment) -> Result<Vec<Flight>> {
    let parts = missions_by(environment, "campaign", "median_ms")?;
    let boss = parts.iter().skip(1).find(|part| part["is_boss_fight"] == true);
    let usual = environment.report("frames --seconds 0")?;
    let chosen = [&parts[0], boss.context("no mission is heaviest in its boss fight")?];
    let flight = |part: &Value| {
        Ok(Flight { level: level_of(part)?, from: part["from"].as_f64().unwrap_or(0.0) })
    };
    chosen.into_iter().chain(list(&usual, "flights")?).map(flight).collect()
}

fn only_flight(mut report: Value) -> Result<Value> {
    let flight = report["flights"][0].take();
    ensure!(flight["has_sound"] == true, "the game found no sound device");
    Ok(flight)
}

fn rate(rounds: &[Measurement]) -> f64 {
    median(rounds.iter().map(|round| round.rate).collect())
}

fn rate_and_range(rounds: &[Measurement]) -> String {
    let all = || rounds.iter().map(|round| round.rate);
    let least = all().fold(f64::MAX, f64::min);
    let most = all().fold(0.0, f64::max);
    format!("{:.1} ({least:.1}–{most:.1})", rate(rounds))
}

/// Prints the slowest frame of an Expedition, and of the missions in which one frame needs the most
/// work from the game. Every round draws the same frames, and a frame's time is its median over the
/// rounds. The median keeps delays that the game causes and removes those that the machine causes.
pub fn worst(environment: &Environment) -> Result<()> {
    print_header(&["Mission", "Frames", "Median ms", "Worst ms", "× the median"]);
    let missions = missions_by(environment, "processor", "worst_ms")?;
    let missions = missions.iter().take(UNEVEN_MISSIONS).map(|it| Ok((level_of(it)?, 600)));
    for flight in missions.chain([anyhow::Ok((EXPEDITION.0.to_owned(), EXPEDITION.1))]) {
        let (level, seconds) = flight?;
        let round = |_| {
            let report =
                environment.report(&format!("frames --level {level} --seconds {seconds} --each"));
            Ok(serde_json::from_value(only_flight(report?)?["each_ms"].take())?)
        };
        let rounds: Vec<Vec<f64>> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
        let frames = rounds[0].len();
        ensure!(rounds.iter().all(|round| round.len() == frames), "the flights of {level} differ");
        let time = |frame: usize| median(rounds.iter().map(|round| round[frame]).collect());
        let times: Vec<f64> = (0..frames).map(time).collect();
        let worst = times.iter().copied().fold(0.0, f64::max);
        let usual = median(times);
        println!("| `{level}` | {frames} | {usual:.1} | {worst:.1} | {:.1} |", worst / usual);
    }
    Ok(())
}
