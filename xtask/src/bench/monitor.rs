//! Runs a program in a window and measures its frame rate, memory and processor time from outside.

use super::report::median;
use crate::paths;
use crate::process::Run;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Linux counts processor time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;
const TIMED_RUNS: usize = 11;

/// Runs a program with Mesa's frame counter turned on, until it exits or `timeout` passes.
/// Temporary files are written to `folder`.
pub fn measure(folder: &Path, command: &mut Command, timeout: Duration) -> Result<Measurement> {
    let dump = paths::emptied(folder.join("counter"))?;
    command
        .env("GALLIUM_HUD", "fps")
        .env("GALLIUM_HUD_PERIOD", "1")
        .env("GALLIUM_HUD_DUMP_DIR", &dump);
    let printed = folder.join("printed");
    let mut process = Process::start(command.stdout(fs::File::create(&printed)?))?;
    let began = Instant::now();
    let mut megabytes = 0.0;
    while began.elapsed() < timeout && process.0.try_wait()?.is_none() {
        megabytes = process.peak_megabytes().unwrap_or(megabytes);
        sleep(Duration::from_millis(200));
    }
    drop(process);
    let counted = fs::read_to_string(dump.join("fps")).unwrap_or_default();
    // Skip the first two seconds, in which the program is still starting.
    let rates: Vec<f64> =
        counted.lines().skip(2).filter_map(|line| line.trim().parse().ok()).collect();
    ensure!(!rates.is_empty(), "Mesa counted no frames of {:?}", command.get_program());
    Ok(Measurement { rate: median(rates), megabytes, printed: fs::read_to_string(printed)? })
}

pub struct Measurement {
    /// Frames per second: the median of Mesa's one-second counts.
    pub rate: f64,
    /// The peak resident memory.
    pub megabytes: f64,
    /// The program's standard output.
    pub printed: String,
}

/// A running program. The program is killed when this value is dropped.
pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        Self::spawn(command.stderr(Stdio::null()))
    }

    /// Starts a program, and also returns an iterator over the lines of its standard error.
    pub fn start_logged(
        command: &mut Command,
    ) -> Result<(Self, impl Iterator<Item = String> + use<>)> {
        let mut process = Self::spawn(command.stderr(Stdio::piped()))?;
        let log = process.0.stderr.take().context("the program has no log")?;
        Ok((process, BufReader::new(log).lines().map_while(Result::ok)))
    }

    fn spawn(command: &mut Command) -> Result<Self> {
        let child = command.spawn();
        child.map(Self).with_context(|| format!("cannot start {:?}", command.get_program()))
    }

    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .context("the program has ended")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1000.0)
    }

    /// Waits for `time` and returns the average number of cores that the program used meanwhile.
    pub fn cores_over(&self, time: Duration) -> Result<f64> {
        let before = self.processor_seconds()?;
        sleep(time);
        Ok((self.processor_seconds()? - before) / time.as_secs_f64())
    }

    fn processor_seconds(&self) -> Result<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id()))?;
        let user_and_system =
            stat.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2);
        Ok(user_and_system.map(str::parse::<f64>).sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.0.kill().is_ok() {
            self.0.wait().ok();
        }
    }
}

/// Returns each command's median time from start to exit. The commands take turns. A command's
/// first run also fills the driver's shader cache.
pub fn seconds_to_run(commands: &mut [Command]) -> Result<Vec<f64>> {
    let mut runs = vec![Vec::new(); commands.len()];
    for _ in 0..TIMED_RUNS {
        for (command, runs) in commands.iter_mut().zip(&mut runs) {
            let began = Instant::now();
            command.read()?;
            runs.push(began.elapsed().as_secs_f64());
        }
    }
    Ok(runs.into_iter().map(median).collect())
}
