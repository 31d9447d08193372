//! The command line. `docs/command-line.md` is its manual.

mod bench;
mod fly;
mod replay;
pub mod script;
mod survey;

use crate::level::{self, Error};
use crate::{app, pilot};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The longest flight that a flag or a script may ask for: a day.
const MOST_SECONDS: f64 = 86_400.0;

/// A 3D spaceship flight game that you steer by tilting your phone. With no command, it opens in a window.
#[derive(Parser)]
#[command(name = "tiltwing", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: Window,
}

#[derive(Args)]
struct Window {
    /// Skip the menus and fly this built-in level or level file
    #[arg(long)]
    level: Option<String>,
    /// Let a simulated pilot fly
    #[arg(long, value_parser = pilot_kind(), ignore_case = true)]
    pilot: Option<pilot::Kind>,
    /// The window's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(u32, u32)>,
    /// Keep the profile and recordings here
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Save one frame and exit
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// The seconds of play to jump to for the screenshot
    #[arg(long, value_name = "SECONDS", requires = "screenshot", value_parser = seconds)]
    at: Option<f64>,
    /// Write a line of JSON after each tick
    #[arg(long, value_name = "FILE|-")]
    trace: Option<PathBuf>,
    /// Lay the window out as a phone with a cut-out, with the mouse for a finger
    #[arg(long)]
    phone: bool,
}

#[derive(Subcommand)]
enum Command {
    /// List the built-in levels
    Levels,
    /// Check a level file
    Check { file: PathBuf },
    /// Fly a level with no window, as fast as possible, and print its summary
    Fly(fly::Flight),
    /// Measure the cost of a step and of a frame, and print it as JSON
    Bench(bench::Bench),
    /// Fly a recording again with no window, verify it and print its summary
    Replay { file: PathBuf },
    /// Print a table of how the simulated pilots fare
    Survey(survey::Request),
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command {
        None => return app::launch(arguments.window.into()),
        Some(Command::Levels) => level::names().try_for_each(print),
        Some(Command::Bench(options)) => bench::run(&options),
        Some(Command::Check { file }) => check(&file),
        Some(Command::Fly(flight)) => fly::run(&flight),
        Some(Command::Replay { file }) => replay::run(&file),
        Some(Command::Survey(request)) => survey::run(&request),
    };
    result.map_or_else(|error| app::refuse(&error).into(), |()| ExitCode::SUCCESS)
}

impl From<Window> for app::Options {
    fn from(window: Window) -> Self {
        let Window { level, pilot, size, data_dir, screenshot, at, trace, phone } = window;
        Self {
            level,
            pilot,
            size,
            data_dir,
            screenshot,
            at: at.unwrap_or(0.0) as f32,
            trace,
            phone,
        }
    }
}

fn check(file: &Path) -> Result<(), Error> {
    let stage = level::find(file)?.build()?;
    let (title, rings, enemies) = (&stage.title, stage.rings.len(), stage.spawns.len());
    print(format_args!("{}: ok: {title:?}, rings: {rings}, enemies: {enemies}", file.display()))
}

/// Prints a line. A reader that has stopped listening, as `head` does, is no error.
fn print(line: impl Display) -> Result<(), Error> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::in_file("standard output", error))
        }
        _ => Ok(()),
    }
}

fn print_json(value: &impl serde::Serialize) -> Result<(), Error> {
    print(serde_json::to_string(value).map_err(|error| Error::in_file("standard output", error))?)
}

fn pilot_kind() -> impl TypedValueParser<Value = pilot::Kind> {
    let kind = |name: String| {
        if name.eq_ignore_ascii_case("ace") { pilot::Kind::Ace } else { pilot::Kind::Novice }
    };
    PossibleValuesParser::new(["ace", "novice"]).map(kind)
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (64..=8192).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| "give a width and a height from 64 to 8192, such as 1280x720".into())
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("give a number of seconds from 0 to {MOST_SECONDS}"))
}
