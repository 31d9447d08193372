//! Runs a program in a window and watches its frame rate, memory and processor time from outside.

use crate::paths;
use crate::process::{Run, VirtualDisplay, command};
use anyhow::{Context, Result, ensure};
use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Linux counts processor time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;

/// A display and a home folder of their own, for the programs that are measured.
pub struct Environment {
    display: VirtualDisplay,
    /// Replaces the home folder, so that no program reads or writes the user's own settings.
    pub home: PathBuf,
}

impl Environment {
    pub fn open() -> Result<Self> {
        Ok(Self {
            display: VirtualDisplay::start()?,
            home: paths::emptied(paths::target().join("bench"))?,
        })
    }

    pub fn command(&self, program: impl AsRef<OsStr>, arguments: &str) -> Command {
        let mut command = command(program);
        command
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display.name)
            .env("HOME", &self.home);
        command.env("LIBGL_ALWAYS_SOFTWARE", "1").env("SDL_AUDIODRIVER", "dummy");
        for folder in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
            command.env_remove(folder);
        }
        command
    }

    /// Runs a program under Mesa's frame counter, for `timeout` or until it ends by itself.
    pub fn measure(&self, command: &mut Command, timeout: Duration) -> Result<Measurement> {
        let dump = paths::emptied(self.home.join("counter"))?;
        command
            .env("GALLIUM_HUD", "fps")
            .env("GALLIUM_HUD_PERIOD", "1")
            .env("GALLIUM_HUD_DUMP_DIR", &dump);
        let printed = self.home.join("printed");
        let mut process = Process::start(command.stdout(fs::File::create(&printed)?))?;
        let (began, mut megabytes) = (Instant::now(), 0.0);
        while began.elapsed() < timeout && process.0.try_wait()?.is_none() {
            megabytes = process.peak_megabytes().unwrap_or(megabytes);
            sleep(Duration::from_millis(200));
        }
        drop(process);
        let counted = fs::read_to_string(dump.join("fps")).unwrap_or_default();
        // The first two seconds are the program's start, not its pace.
        let rates: Vec<f64> =
            counted.lines().skip(2).filter_map(|line| line.trim().parse().ok()).collect();
        ensure!(!rates.is_empty(), "Mesa counted no frames of {:?}", command.get_program());
        Ok(Measurement { rate: median(rates), megabytes, printed: fs::read_to_string(printed)? })
    }
}

pub struct Measurement {
    /// Frames a second: the median of Mesa's counts.
    pub rate: f64,
    pub megabytes: f64,
    pub printed: String,
}

/// A running program, which is stopped when this is dropped.
pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        command
            .stderr(Stdio::null())
            .spawn()
            .map(Self)
            .with_context(|| format!("cannot start {:?}", command.get_program()))
    }

    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .context("the program has ended")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1000.0)
    }

    /// The cores that it keeps busy over the next while.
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

/// The median of five runs from start to exit. The first also fills the driver's shader cache.
pub fn seconds_to_run(command: &mut Command) -> Result<f64> {
    let run = |_| {
        let began = Instant::now();
        command.read().map(|_| began.elapsed().as_secs_f64())
    };
    Ok(median((0..5).map(run).collect::<Result<_>>()?))
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
