//! Tests of the real window, under Xvfb. Every step waits for the game's trace or log, and never
//! for a fixed time.
#![cfg(target_os = "linux")]

mod desktop;
mod layouts;

use desktop::Desktop;
use serde_json::Value;
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

/// Returns a level with a wall of rings at the ceiling, far to the ship's left. The ship starts low
/// and faces +X, so it must both turn and climb to take a ring.
fn wall_of_rings() -> String {
    let level = "format = 1\nname = \"Wall\"\nhalf_size = 2000\nceiling = 60\n\
        [terrain]\nkind = \"flat\"\n[start]\nposition = [0, 0, 3]\n";
    let ring = |n: i32| format!("[[rings]]\nposition = [{}, 420, 60]\n", n * 8);
    level.to_owned() + &(-200..200).map(ring).collect::<String>()
}

fn ship(line: &Value, field: &str, axis: usize) -> f64 {
    line["ship"][field][axis].as_f64().unwrap()
}

fn status_and_stderr(output: &Output) -> (Option<i32>, String) {
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
}

#[test]
fn real_keys_turn_the_ship_climb_and_take_a_ring() {
    let mut desktop = Desktop::new(480, 270);
    fs::write(desktop.path("wall.toml"), wall_of_rings()).unwrap();
    desktop.launch(&["--level", "wall.toml", "--trace", "trace"]);
    let start = desktop.wait_for_trace("the flight begin", |_| true);
    assert!(ship(&start, "angles", 1) == 0.0 && ship(&start, "position", 2) < 10.0);

    desktop.xdotool("keydown space");
    desktop.wait_for_trace("a climb", |line| ship(line, "position", 2) > 55.0);
    // The key's release can be late, so the heading is checked afterwards and the turn is repeated
    // if necessary.
    let faces_the_wall = |line: &Value| (40.0..140.0).contains(&ship(line, "angles", 1));
    loop {
        desktop.xdotool("keydown Left");
        desktop.wait_for_trace("a turn", |line| line["steer"] == -1.0 && faces_the_wall(line));
        desktop.xdotool("keyup Left");
        if faces_the_wall(&desktop.wait_for_trace("the turn end", |line| line["steer"] == 0.0)) {
            break;
        }
    }
    desktop.xdotool("keydown Up keydown f");
    let end = desktop.wait_for_trace("a ring taken", |line| line["rings_taken"] != 0);
    assert!(end["thrust"] == 1.0 && end["shots_fired"] != 0 && end["score"] != 0, "{end}");
}

#[test]
fn a_paused_flight_is_continued_after_the_process_is_killed() {
    let mut desktop = Desktop::new(480, 270);
    desktop.launch(&["--level", "classic", "--trace", "trace"]);
    desktop.wait_for_trace("a second of flight", |line| line["t"].as_f64() > Some(1.0));
    desktop.xdotool("key Escape");
    desktop.wait_for_screen("pause");
    // The save can appear after the pause screen does, because a worker thread writes it.
    desktop.wait("a save as new as the last tick", |desktop| {
        let written = |file: &Path| file.metadata().and_then(|file| file.modified()).ok();
        let files = fs::read_dir(desktop.path("data/suspended")).ok()?.flatten();
        let mut saves =
            files.map(|file| file.path()).filter(|it| it.extension() == Some("save".as_ref()));
        saves.find(|save| written(save) >= written(&desktop.path("trace")))
    });
    let paused = desktop.wait_for_trace("the last tick", |_| true);

    desktop.launch(&["--trace", "trace"]);
    desktop.wait_for_screen("title");
    desktop.xdotool("mousemove 240 167 click 1");
    desktop.wait_for_trace("the flight go on", |_| true);
    let trace = fs::read_to_string(desktop.path("trace")).unwrap();
    let resumed: Value = serde_json::from_str(trace.lines().next().unwrap()).unwrap();
    let tick = |line: &Value| (line["t"].as_f64().unwrap() * 60.0).round();
    assert_eq!(tick(&resumed), tick(&paused) + 1.0);
}

#[test]
fn a_screenshot_is_of_the_size_and_the_moment_asked_for() {
    let desktop = Desktop::new(640, 360);
    let flags = "--level classic --pilot ace --at 2.5 --trace trace --screenshot";
    let shoot = |file: &str| desktop.tiltwing().args(flags.split(' ')).arg(file).output().unwrap();
    assert!(shoot("shot.png").status.success());
    let shot = image::open(desktop.path("shot.png")).unwrap().into_rgb8();
    assert_eq!(shot.dimensions(), (640, 360));
    assert!(shot.pixels().collect::<HashSet<_>>().len() > 500);
    assert_eq!(fs::read_to_string(desktop.path("trace")).unwrap().lines().count(), 150);

    let flags = "--level classic --pilot ace --at 2,1 --no-hud --trace trace --screenshot bare.png";
    assert!(desktop.tiltwing().args(flags.split(' ')).status().unwrap().success());
    let [first, second] = ["bare-001.png", "bare-002.png"].map(|it| fs::read(desktop.path(it)));
    assert_ne!(first.unwrap(), second.unwrap());
    assert_eq!(fs::read_to_string(desktop.path("trace")).unwrap().lines().count(), 120);

    let (status, message) = status_and_stderr(&shoot("no/such/folder.png"));
    assert!(status == Some(2) && message.contains("no/such/folder.png"), "{message}");
}

#[test]
fn with_no_display_or_no_such_level_the_game_says_so() {
    let run = |arguments: &[&str]| {
        let mut game = Command::new(env!("CARGO_BIN_EXE_tiltwing"));
        status_and_stderr(
            &game
                .args(arguments)
                .env_remove("DISPLAY")
                .env_remove("WAYLAND_DISPLAY")
                .output()
                .unwrap(),
        )
    };
    let (status, message) = run(&[]);
    assert!(
        status == Some(1) && message.contains("no display") && !message.contains("panic"),
        "{message}"
    );
    let (status, message) = run(&["--level", "nowhere.toml"]);
    assert!(status == Some(2) && message.contains("nowhere.toml"), "{message}");
}

#[test]
fn the_benchmark_draws_the_frames_asked_for_and_leaves_no_saves() {
    let desktop = Desktop::new(320, 180);
    let home = desktop.path("home");
    let scratch = desktop.path("scratch");
    fs::create_dir(&home).and_then(|()| fs::create_dir(&scratch)).unwrap();
    let mut bench = Command::new(env!("CARGO_BIN_EXE_tiltwing"));
    bench.envs(desktop.tiltwing().get_envs().filter_map(|(name, value)| Some((name, value?))));
    bench.env("XDG_DATA_HOME", &home).env("TMPDIR", &scratch);
    let flags = "bench --only frames --level slalom --from 4 --seconds 0.5 --each --size 320x180";
    let output = bench.args(flags.split(' ')).output().unwrap();
    let flight = &serde_json::from_slice::<Value>(&output.stdout).unwrap()["flights"][0];
    assert_eq!(flight["each_ms"].as_array().unwrap().len(), 15);
    assert!(flight["world"] == "Glacier" && flight["triangles"].as_u64() > Some(5_000), "{flight}");
    assert_eq!([home, scratch].map(|folder| fs::read_dir(folder).unwrap().count()), [0, 0]);
}
