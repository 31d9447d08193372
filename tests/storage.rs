//! Tests recordings and stored formats through the command line.

use serde_json::Value;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

const LEVEL: &str = "tests/fixtures/level-1.toml";
const SCRIPT: &str = "tests/fixtures/script-1.jsonl";

fn tiltwing(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tiltwing")).args(arguments).output().unwrap()
}

/// Runs a command that must succeed, and returns the lines of JSON that it prints.
fn printed(arguments: &[&str]) -> Vec<Value> {
    let output = tiltwing(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

fn assert_refused(arguments: &[&str], file: &str, cause: &str) {
    let output = tiltwing(arguments);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{message}");
    assert!(message.contains(file) && message.contains(cause), "{message}");
    assert!(output.stdout.is_empty());
}

fn within(folder: &Path, name: &str) -> String {
    folder.join(name).into_os_string().into_string().unwrap()
}

/// Replaces the checksum at the end of an edited file with the correct checksum.
fn with_correct_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

#[test]
fn a_replay_prints_the_summary_of_the_flight_that_made_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = within(folder.path(), "vol d'été");
    let flights: [&[&str]; 3] = [
        &["classic", "--pilot", "ace", "--seed", "3"],
        &[LEVEL, "--input", SCRIPT, "--seconds", "20", "--invulnerable"],
        &[LEVEL, "--seconds", "0"],
    ];
    for flight in flights {
        let summary = printed(&[&["fly"], flight, &["--record", &file]].concat());
        assert_eq!(printed(&["replay", &file]), summary);
        assert!(tiltwing(&["replay", &file]).stderr.is_empty(), "the replay must be verified");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_recording_outlives_its_levels_files() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["level-1-image.toml", "level-1-image.png"];
    let copies = names.map(|name| within(folder.path(), name));
    for (name, copy) in names.iter().zip(&copies) {
        fs::copy(Path::new("tests/fixtures").join(name), copy).unwrap();
    }
    let file = within(folder.path(), "flight");
    let summary = printed(&["fly", &copies[0], "--seconds", "5", "--record", &file]);
    for copy in &copies {
        fs::remove_file(copy).unwrap();
    }
    assert_eq!(printed(&["replay", &file]), summary);
}

#[test]
fn a_recording_from_other_rules_keeps_its_score_and_says_that_it_is_unverified() {
    let arguments = ["replay", "tests/fixtures/recording-1.recording"];
    let summary = &printed(&arguments)[0];
    assert!(summary["score"] == 3485 && summary["checksum"] == "7abd13f2663e0aab", "{summary}");
    assert!(String::from_utf8(tiltwing(&arguments).stderr).unwrap().contains("not verified"));
}

#[test]
fn a_bad_recording_is_refused_with_its_name_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let file = within(folder.path(), "flight");
    assert_refused(&["replay", &file], &file, "cannot be read");
    let nowhere = within(folder.path(), "missing/flight");
    assert_refused(
        &["fly", LEVEL, "--seconds", "1", "--record", &nowhere],
        &nowhere,
        "cannot be written",
    );

    printed(&["fly", LEVEL, "--seconds", "1", "--record", &file]);
    let valid = fs::read(&file).unwrap();
    let edited = |from: &[u8], to: &[u8]| {
        let at = valid.windows(from.len()).position(|bytes| bytes == from).unwrap();
        with_correct_checksum([&valid[..at], to, &valid[at + from.len()..]].concat())
    };
    let cases = [
        (Vec::new(), "not a Tiltwing recording"),
        (fs::read("tests/fixtures/profile-1.save").unwrap(), "not a Tiltwing recording"),
        (valid[..valid.len() / 2].to_vec(), "cut short"),
        (edited(b"RECD\x03", b"RECD\xff"), "newer version"),
        (edited(b"summary", b"summery"), "missing field `summary`"),
        (edited(b"half_size = 700", b"half_size = -70"), "half_size"),
        (edited(b"yaw = 10", b"yaw = 20"), "but replaying its commands gives"),
    ];
    for (bytes, cause) in cases {
        fs::write(&file, bytes).unwrap();
        assert_refused(&["replay", &file], &file, cause);
    }
}

#[test]
fn script_1_operates_each_control() {
    let trace = printed(&["fly", LEVEL, "--input", SCRIPT, "--trace", "-"]);
    let at = |seconds: f64| &trace[(seconds * 60.0) as usize - 1];
    let steer = |seconds| at(seconds)["steer"].as_f64().unwrap();
    let held = |seconds| ["climb", "fire"].map(|control| at(seconds)[control] == true);
    assert_eq!(trace.len(), 150 + 1);
    assert!(steer(0.15) == 0.0 && steer(0.5) > 0.3 && steer(1.95) < -0.3);
    assert_eq!(
        [0.4, 0.9, 1.4, 1.9].map(held),
        [[false; 2], [true, false], [false, true], [false; 2]]
    );
}
