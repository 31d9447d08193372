//! Runs two groups of steps in parallel. Cargo allows one build at a time in each profile, and
//! much of a build uses only one core, so the desktop's steps and the phones' steps overlap well.

use super::steps::{Group, Step};
use crate::process::command;
use anyhow::{Result, ensure};
use std::io::{self, BufRead, BufReader};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;
use std::{env, thread};

/// Runs each group's steps in order, and prints a summary. After a failure no new step starts.
pub fn run(steps: &[&Step]) -> Result<()> {
    let failed = AtomicBool::new(false);
    let run_step = |step: &Step| {
        let start = Instant::now();
        if !step.can_run_here() {
            "NOT RUN: it needs Linux on x86-64".to_owned()
        } else if failed.load(Relaxed) {
            "not started".to_owned()
        } else if let Err(error) = in_own_process(step.name) {
            failed.store(true, Relaxed);
            format!("FAILED: {error:#}")
        } else {
            format!("passed in {} s", start.elapsed().as_secs())
        }
    };
    let run_group = |group| -> String {
        let own = steps.iter().filter(|step| step.group == group);
        own.map(|step| format!("{:<16} {}\n", step.name, run_step(step))).collect()
    };
    let report = thread::scope(|scope| {
        let phones = scope.spawn(|| run_group(Group::Phones));
        run_group(Group::Desktop) + &phones.join().expect("a group reports its failures")
    });
    eprint!("\n{report}");
    ensure!(!failed.into_inner(), "the check failed");
    Ok(())
}

/// Runs one step in a child process. Each line of output is prefixed with the step's name, because
/// the output of the two groups is interleaved.
fn in_own_process(name: &str) -> Result<()> {
    let (output, input) = io::pipe()?;
    let mut step = command(env::current_exe()?)
        .args(["test", name])
        .stdout(input.try_clone()?)
        .stderr(input)
        .spawn()?;
    for line in BufReader::new(output).split(b'\n') {
        println!("{name} | {}", String::from_utf8_lossy(&line?));
    }
    ensure!(step.wait()?.success(), "see the lines that begin `{name} |`");
    Ok(())
}
