//! Helpers that run the game's binary as a user does.

use serde_json::Value;
use std::path::Path;
use std::process::{Command, Output};

pub fn tiltwing(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tiltwing"));
    command.current_dir(folder);
    command
}

fn run(folder: &Path, arguments: &str) -> Output {
    tiltwing(folder).args(arguments.split(' ')).output().unwrap()
}

/// Runs a command that must succeed, and returns its standard output.
pub fn output(folder: &Path, arguments: &str) -> String {
    let output = run(folder, arguments);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Runs a command, and parses each line of its standard output as JSON.
pub fn json_lines(folder: &Path, arguments: &str) -> Vec<Value> {
    output(folder, arguments).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Asserts that a command exits with status 2, and prints one error line that contains all of
/// `words`.
pub fn assert_refused(folder: &Path, arguments: &str, words: &[&str]) {
    let output = run(folder, arguments);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), message.lines().count()),
        (Some(2), 1),
        "{words:?}: {message}"
    );
    assert!(words.iter().all(|word| message.contains(word)), "{words:?}: {message}");
}
