//! Frame rates: the game's flights beside its peers.

use super::monitor::{Environment, Measurement, median};
use super::{built, number, report};
use crate::paths;
use crate::setup::Need;
use anyhow::{Context, Result};
use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

pub const PEERS: Need = Need {
    packages: &["neverball", "supertuxkart"],
    program: None,
    purpose: "to measure the game beside other 3D games",
};
const RACE: &str = "--windowed --screensize=1280x720 --disable-dynamic-lights --no-sound --track=hacienda --profile-time=600";
/// A shared machine's speed drifts from minute to minute, so Neverball and the flights take turns.
const ROUNDS: usize = 3;
const FLIGHT_TIMEOUT_SECONDS: u64 = 600;

/// Prints the peers' table and the flights', and gives the empty window's memory in MB.
pub fn compare(environment: &Environment) -> Result<f64> {
    for folder in [".neverball", ".neverball-dev"] {
        let folder = paths::emptied(environment.home.join(folder))?;
        fs::write(folder.join("neverballrc"), "width 1280\nheight 720\nfullscreen 0\nvsync 0\n")?;
    }
    let measure = |program: PathBuf, arguments: &str, seconds: u64| {
        environment
            .measure(&mut environment.command(program, arguments), Duration::from_secs(seconds))
    };
    let empty = measure(built("examples/empty_window"), "", 8)?;
    let kart = measure("/usr/games/supertuxkart".into(), RACE, 45)?;

    let levels = levels(environment)?;
    let mut flights: Vec<(&str, &str, Vec<Measurement>)> = ["medium", "low"]
        .into_iter()
        .flat_map(|quality| levels.iter().map(move |level| (quality, level.as_str(), Vec::new())))
        .collect();
    let mut neverball = Vec::new();
    for _ in 0..ROUNDS {
        // Now and then it stalls as it starts.
        let title = || measure("/usr/games/neverball".into(), "", 25);
        neverball.push(title().or_else(|_| title())?);
        for (quality, level, rounds) in &mut flights {
            let arguments = format!("bench --only frames --quality {quality} --level {level}");
            rounds.push(measure(built("tiltwing"), &arguments, FLIGHT_TIMEOUT_SECONDS)?);
        }
    }

    println!("| Program | Frames a second | Peak MB |\n|---|---|---|");
    print_peer("An empty macroquad window", std::slice::from_ref(&empty));
    print_peer("Neverball, title scene", &neverball);
    print_peer("SuperTuxKart, a race", &[kart]);
    println!(
        "\n| Quality | Flight | Frames a second | × Neverball | Median ms | 99th ms | Draw calls | Triangles |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (quality, level, rounds) in &flights {
        print_flight(quality, level, rounds, rate(&neverball))?;
    }
    Ok(empty.megabytes)
}

/// The levels that the game's own benchmark flies.
fn levels(environment: &Environment) -> Result<Vec<String>> {
    let report = report(environment, "frames --quality low --size 320x180")?;
    let names = report["flights"].as_array().and_then(|flights| {
        flights.iter().map(|flight| flight["level"].as_str().map(str::to_owned)).collect()
    });
    names.context("`tiltwing bench` printed no flights")
}

fn rate(rounds: &[Measurement]) -> f64 {
    median(rounds.iter().map(|round| round.rate).collect())
}

/// The median rate, and the range of the rounds if there are several.
fn rates(rounds: &[Measurement]) -> String {
    let all = || rounds.iter().map(|round| round.rate);
    let (least, most) = (all().fold(f64::MAX, f64::min), all().fold(0.0, f64::max));
    match rounds {
        [only] => format!("{:.1}", only.rate),
        _ => format!("{:.1} ({least:.1}–{most:.1})", rate(rounds)),
    }
}

fn print_peer(name: &str, rounds: &[Measurement]) {
    let megabytes = rounds.iter().map(|round| round.megabytes).fold(0.0, f64::max);
    println!("| {name} | {} | {megabytes:.0} |", rates(rounds));
}

fn print_flight(quality: &str, level: &str, rounds: &[Measurement], neverball: f64) -> Result<()> {
    let flight = |round: &Measurement| {
        Ok(serde_json::from_str::<Value>(&round.printed)?["flights"][0].take())
    };
    let flights: Vec<Value> = rounds.iter().map(flight).collect::<Result<_>>()?;
    let figure = |key: &str| -> Result<f64> {
        flights.iter().map(|flight| number(flight, key)).collect::<Result<_>>().map(median)
    };
    println!(
        "| {quality} | `{level}`, {} | {} | {:.1} | {:.1} | {:.1} | {} | {} |",
        flights[0]["world"].as_str().unwrap_or_default(),
        rates(rounds),
        rate(rounds) / neverball,
        figure("median_ms")?,
        figure("p99_ms")?,
        figure("draw_calls")?,
        figure("triangles")?
    );
    Ok(())
}
