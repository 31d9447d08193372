//! `tiltwing fly`: flies a level without a window.

use super::error::CliError;
use super::print::print_json;
use super::{flags, outputs, script};
use crate::content::expedition::SECTORS;
use crate::content::{Difficulty, ShipKind};
use crate::input::{Controls, Scheme};
use crate::pilot;
use crate::platform::clock;
use crate::run::{Run, Trace};
use crate::settings::Settings;
use crate::sim::{Outcome, TICKS_PER_SECOND};
use crate::storage::{Recording, find_level};
use clap::Args;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The maximum duration of a flight that has neither `--input` nor `--seconds`, in seconds. An
/// Expedition has this time for each of its sectors.
const DEFAULT_SECONDS: f64 = 600.0;

#[derive(Args)]
pub struct FlyArgs {
    /// A built-in level's name, a level file or a share code
    level: PathBuf,
    /// A script of sensor readings, touches and keys, as JSON Lines
    #[arg(long, value_name = "FILE|-")]
    input: Option<PathBuf>,
    /// Let a simulated pilot fly
    #[arg(long, value_parser = flags::pilot_kind(), ignore_case = true)]
    pilot: Option<pilot::Kind>,
    /// The difficulty
    #[arg(long, value_parser = flags::difficulty(), default_value = "pilot", ignore_case = true)]
    difficulty: Difficulty,
    /// The ship to fly
    #[arg(long, value_parser = flags::ship(), default_value = "tiltwing", ignore_case = true)]
    ship: ShipKind,
    /// The control scheme
    #[arg(long, value_parser = ["tilt", "classic"], default_value = "tilt", ignore_case = true)]
    controls: String,
    /// The random seed for the enemies' patrols and the pilot's steering
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop after this many seconds of play
    #[arg(long, value_name = "N", value_parser = flags::seconds)]
    seconds: Option<f64>,
    /// Count hits, but take no damage
    #[arg(long)]
    invulnerable: bool,
    /// Write a line of JSON after each tick
    #[arg(long, value_name = "FILE|-")]
    trace: Option<PathBuf>,
    /// Save a recording, for `tiltwing replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

struct HeadlessFlight<'a> {
    run: Run,
    controls: Controls,
    trace: Option<(Trace, &'a Path)>,
    /// Whether the program that reads the trace has closed its pipe, which ends the flight.
    is_pipe_closed: bool,
}

pub fn run(args: &FlyArgs) -> Result<(), CliError> {
    let source = find_level(&args.level, clock::today())?;
    let stage = source.build()?;
    let record = ("--record", args.record.as_deref());
    let input = ("the script", args.input.as_deref());
    outputs::check(Some(&source), input, args.trace.as_deref(), record)?;
    let lines = args.input.as_deref().map(script::open).transpose()?;
    let trace = args.trace.as_deref().map(|path| {
        Trace::create(path)
            .map(|trace| (trace, path))
            .map_err(|error| CliError::unwritable(path, error))
    });
    let run = Run::new(Arc::new(source), Arc::new(stage), args.seed)
        .at(args.difficulty)
        .in_ship(args.ship)
        .piloted(args.pilot);
    let mut flight = HeadlessFlight {
        run: if args.record.is_some() { run.logged() } else { run },
        controls: args.settings().new_controls(),
        trace: trace.transpose()?,
        is_pipe_closed: false,
    };

    let sectors = if flight.run.plan().is_some() { SECTORS as f64 } else { 1.0 };
    let longest = if lines.is_some() { f64::INFINITY } else { DEFAULT_SECONDS * sectors };
    let end = args.seconds.unwrap_or(longest);
    for line in lines.into_iter().flatten() {
        let line = line?;
        flight.fly_until(line.t.min(end))?;
        if flight.is_over() || line.t >= end {
            break;
        }
        line.apply(&mut flight.controls);
    }
    if end.is_finite() {
        flight.fly_until(end)?;
    }
    if let Some((path, recording)) = args.record.as_ref().zip(Recording::of(&flight.run)) {
        recording.write(path).map_err(CliError::other)?;
    }
    print_json(&flight.run.summary())
}

impl FlyArgs {
    fn settings(&self) -> Settings {
        let mut settings = Settings { invulnerable: self.invulnerable, ..Settings::default() };
        if self.controls.eq_ignore_ascii_case("classic") {
            settings.controls.scheme = Scheme::Classic;
        }
        settings
    }
}

impl HeadlessFlight<'_> {
    fn is_over(&self) -> bool {
        self.is_pipe_closed || self.run.outcome() != Outcome::Running
    }

    fn fly_until(&mut self, seconds: f64) -> Result<(), CliError> {
        // Add a small tolerance, so that a rounded time such as 0.0833 (5/60) means tick 5 and not
        // tick 4.
        let last_tick = (seconds * f64::from(TICKS_PER_SECOND) + 0.01) as u32;
        while self.run.sim().state().tick < last_tick && !self.is_over() {
            self.run.tick(&mut self.controls);
            self.with_trace(Trace::write)?;
        }
        self.with_trace(|trace, _| trace.flush())
    }

    fn with_trace(
        &mut self,
        write: impl FnOnce(&mut Trace, &Run) -> io::Result<()>,
    ) -> Result<(), CliError> {
        let Some((trace, path)) = &mut self.trace else { return Ok(()) };
        match write(trace, &self.run) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_pipe_closed = true,
            Err(error) => return Err(CliError::unwritable(path, error)),
            Ok(()) => {}
        }
        Ok(())
    }
}
