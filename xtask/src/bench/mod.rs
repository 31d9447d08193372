//! `cargo xtask bench`: the game beside its peers, on Mesa's software renderer. It prints Markdown.

mod probe;

use crate::paths;
use crate::process::{Run, cargo};
use crate::setup::{self, Need, needs};
use anyhow::{Context, Result, ensure};
use probe::{Lab, Subject, seconds_to_run};
use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

const PEERS: Need = Need {
    packages: &["neverball", "supertuxkart"],
    program: None,
    purpose: "to measure the game beside other 3D games",
};
const LEVELS: [&str; 5] = ["reef-raiders", "river-run", "slalom", "firewalk", "swarm"];
const NO_HURRY: Duration = Duration::from_secs(600);

fn built(name: &str) -> PathBuf {
    paths::target().join("release").join(name)
}

pub fn run() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "the peers are measured on Linux; `tiltwing bench` runs anywhere"
    );
    setup::require(&[needs::BUILD, needs::WINDOW, needs::XVFB, needs::WINDOW_TESTS, PEERS])?;
    cargo("build --release --package tiltwing --bins --examples").run()?;
    let lab = Lab::open()?;
    let (neverball, empty_megabytes) = peers(&lab)?;
    frames(&lab, neverball)?;
    steps(&lab)?;
    whole_game(&lab, empty_megabytes)
}

/// Gives Neverball's frame rate and the empty window's memory.
fn peers(lab: &Lab) -> Result<(f64, f64)> {
    const RACE: &str = "--windowed --screensize=1280x720 --disable-dynamic-lights --no-sound --track=hacienda --profile-time=600";
    for folder in [".neverball", ".neverball-dev"] {
        let folder = paths::emptied(lab.home.join(folder))?;
        fs::write(folder.join("neverballrc"), "width 1280\nheight 720\nfullscreen 0\nvsync 0\n")?;
    }
    println!("| Program | Frames a second | Peak MB |\n|---|---|---|");
    let watch =
        |name: &str, program: PathBuf, arguments: &str, seconds: u64| -> Result<probe::Watched> {
            let watched =
                lab.watch(&mut lab.command(program, arguments), Duration::from_secs(seconds))?;
            println!("| {name} | {:.1} | {:.0} |", watched.rate, watched.megabytes);
            Ok(watched)
        };
    let empty = watch("An empty macroquad window", built("examples/empty_window"), "", 8)?;
    let neverball = watch("Neverball, title scene", "/usr/games/neverball".into(), "", 25)?;
    watch("SuperTuxKart, a race", "/usr/games/supertuxkart".into(), RACE, 45)?;
    Ok((neverball.rate, empty.megabytes))
}

fn number(object: &Value, key: &str) -> Result<f64> {
    object[key].as_f64().with_context(|| format!("`tiltwing bench` printed no {key}"))
}

fn frames(lab: &Lab, neverball: f64) -> Result<()> {
    println!(
        "\n| Quality | Flight | Frames a second | × Neverball | Median ms | 99th ms | Draw calls | Triangles |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for quality in ["medium", "low"] {
        for level in LEVELS {
            let arguments = format!("bench --only frames --quality {quality} --level {level}");
            let watched = lab.watch(&mut lab.command(built("tiltwing"), &arguments), NO_HURRY)?;
            let flight = &serde_json::from_str::<Value>(&watched.printed)?["flights"][0];
            let (rate, world) = (watched.rate, flight["world"].as_str().unwrap_or_default());
            let (median, slowest) = (number(flight, "median_ms")?, number(flight, "p99_ms")?);
            println!(
                "| {quality} | `{level}`, {world} | {rate:.1} | {:.1} | {median:.1} | {slowest:.1} | {} | {} |",
                rate / neverball,
                flight["draw_calls"],
                flight["triangles"]
            );
        }
    }
    Ok(())
}

fn report(lab: &Lab, part: &str) -> Result<Value> {
    Ok(serde_json::from_str(&lab.command(built("tiltwing"), "bench --only").arg(part).read()?)?)
}

fn steps(lab: &Lab) -> Result<()> {
    println!("\n| Enemies | Step, ms | All pairs, ms | Times faster |\n|---|---|---|---|");
    for cost in
        report(lab, "steps")?["steps"].as_array().context("`tiltwing bench` printed no steps")?
    {
        let (step, all_pairs) = (number(cost, "median_ms")?, number(cost, "all_pairs_ms")?);
        println!("| {} | {step:.3} | {all_pairs:.3} | {:.1} |", cost["enemies"], all_pairs / step);
    }
    Ok(())
}

fn whole_game(lab: &Lab, empty_megabytes: f64) -> Result<()> {
    println!("\n| The whole game | Measured |\n|---|---|");
    let empty = seconds_to_run(&mut lab.command(built("examples/empty_window"), "once"))?;
    for (name, level) in
        [("the title", ""), ("`firewalk`", "--level firewalk"), ("`swarm`", "--level swarm")]
    {
        let mut game = lab.command(built("tiltwing"), level);
        let seconds = seconds_to_run(game.arg("--screenshot").arg(lab.home.join("frame.png")))?;
        println!(
            "| Launch to a saved frame of {name}, over an empty window's {empty:.2} s | {:.2} s |",
            seconds - empty
        );
    }

    // With Mesa's counter on, as it was for the empty window, since that takes memory too.
    let game = Subject::start(
        lab.command(built("tiltwing"), "--level swarm --pilot ace").env("GALLIUM_HUD", "fps"),
    )?;
    sleep(Duration::from_secs(6));
    let playing = game.cores_over(Duration::from_secs(10))?;
    lab.command("xdotool", "search --name Tiltwing windowfocus key Escape").run()?;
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

    println!(
        "| MB after each ten minutes of an hour of Endless | {} |",
        report(lab, "endurance")?["endless_megabytes"]
    );
    Ok(())
}
