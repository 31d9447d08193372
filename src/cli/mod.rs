//! The command line. `docs/command-line.md` is its manual.

mod bench;
mod check;
mod error;
mod flags;
mod fly;
mod outputs;
mod print;
mod progress;
mod replay;
pub mod script;
mod survey;

use crate::content::{Difficulty, ShipKind};
use crate::level;
use crate::platform::clock;
use crate::storage::find_level;
use crate::text::Language;
use crate::{app, pilot};
use clap::{Args, Parser, Subcommand};
use error::CliError;
use flags::{pilot_kind, seconds, size};
use print::{print, print_error, print_json};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const BAD_INPUT: u8 = 2;

/// A 3D spaceship flight game that you steer by tilting your phone. With no command, it opens in a window.
#[derive(Parser)]
#[command(name = "tiltwing", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Args)]
struct WindowArgs {
    /// Skip the menus and fly this built-in level, level file, share code or link
    #[arg(long)]
    level: Option<String>,
    /// Open this level file in the editor, or a copy of this built-in level, share code or link
    #[arg(long, value_name = "LEVEL", conflicts_with_all = ["level", "open"])]
    edit: Option<String>,
    /// Add a friend's level or recording to My levels, and show it
    #[arg(long, value_name = "FILE", conflicts_with = "level")]
    open: Option<PathBuf>,
    /// Let a simulated pilot fly
    #[arg(long, value_parser = pilot_kind(), ignore_case = true)]
    pilot: Option<pilot::Kind>,
    /// Fly at this difficulty, whatever the settings say
    #[arg(long, value_parser = flags::difficulty(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Fly this ship, whatever the hangar says
    #[arg(long, value_parser = flags::ship(), ignore_case = true)]
    ship: Option<ShipKind>,
    /// Show the game in this language, whatever the settings say
    #[arg(long, value_name = "TAG", value_parser = flags::language)]
    language: Option<Language>,
    /// The window's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(u32, u32)>,
    /// Keep the profile and recordings here
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Save one frame and exit
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// The seconds of play to jump to for the screenshot. A list such as 3,6,9 saves numbered files
    #[arg(long, value_name = "SECONDS", requires = "screenshot", value_parser = seconds)]
    #[arg(value_delimiter = ',')]
    at: Vec<f64>,
    /// Leave the HUD out of the screenshot
    #[arg(long, requires = "screenshot")]
    no_hud: bool,
    /// Write a line of JSON after each tick
    #[arg(long, value_name = "FILE|-")]
    trace: Option<PathBuf>,
    /// Lay the window out as a phone with a cut-out, with the mouse for a finger
    #[arg(long)]
    phone: bool,
}

#[derive(Subcommand)]
enum CliCommand {
    /// List the built-in levels
    Levels,
    /// List the ships, the default first
    Ships,
    /// List the languages, as BCP 47 tags
    Languages,
    /// Check a level file, and have a simulated pilot prove that it can be won
    Check { file: PathBuf },
    /// Print a level's share code
    Share { level: PathBuf },
    /// Fly a level with no window, as fast as possible, and print its summary
    Fly(fly::FlyArgs),
    /// Measure the cost of a step and of a frame, and print it as JSON
    Bench(bench::Bench),
    /// Fly a recording again with no window, verify it and print its summary
    Replay { file: PathBuf },
    /// Print a table of how the simulated pilots fare
    Survey(survey::SurveyArgs),
    /// Write all progress to a new file
    Export(progress::ProgressArgs),
    /// Merge a file of progress into this machine's
    Import(progress::ProgressArgs),
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command {
        None => match arguments.window.check_outputs() {
            Ok(()) => return app::launch(arguments.window.into()),
            refused => refused,
        },
        Some(CliCommand::Levels) => level::names().chain([level::daily::NAME]).try_for_each(print),
        Some(CliCommand::Ships) => ShipKind::ALL.map(ShipKind::id).into_iter().try_for_each(print),
        Some(CliCommand::Languages) => Language::all().map(Language::tag).try_for_each(print),
        Some(CliCommand::Export(args)) => progress::export(&args),
        Some(CliCommand::Import(args)) => progress::import(&args),
        Some(CliCommand::Bench(options)) => bench::run(options),
        Some(CliCommand::Check { file }) => check::run(&file),
        Some(CliCommand::Share { level }) => share(&level),
        Some(CliCommand::Fly(args)) => fly::run(&args),
        Some(CliCommand::Replay { file }) => replay::run(&file),
        Some(CliCommand::Survey(args)) => survey::run(&args),
    };
    result.map_or_else(|error| refuse(&error), |()| ExitCode::SUCCESS)
}

fn refuse(error: &CliError) -> ExitCode {
    print_error(error);
    ExitCode::from(BAD_INPUT)
}

impl WindowArgs {
    fn check_outputs(&self) -> Result<(), CliError> {
        let level = self
            .level
            .as_ref()
            .or(self.edit.as_ref())
            .map(|name| find_level(name, clock::today()))
            .transpose()?;
        let screenshots = self.screenshots();
        let check = |path| {
            outputs::check(level.as_ref(), None, self.trace.as_deref(), ("--screenshot", path))
        };
        check(None)?;
        screenshots.iter().try_for_each(|(path, _)| check(Some(path.as_path())))
    }

    /// The file and the time of each screenshot, earliest first.
    fn screenshots(&self) -> Vec<(PathBuf, f32)> {
        let Some(path) = &self.screenshot else { return Vec::new() };
        let mut times = Vec::from_iter(self.at.iter().map(|&seconds| seconds as f32));
        times.sort_by(f32::total_cmp);
        if times.len() < 2 {
            return vec![(path.clone(), times.pop().unwrap_or(0.0))];
        }
        let numbered = |number: u32| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number:03}.png"));
            path.with_file_name(name)
        };
        (1..).map(numbered).zip(times).collect()
    }
}

impl From<WindowArgs> for app::Options {
    fn from(window: WindowArgs) -> Self {
        Self {
            screenshots: window.screenshots(),
            hides_hud: window.no_hud,
            edits_level: window.edit.is_some(),
            level: window.level.or(window.edit),
            open: window.open,
            pilot: window.pilot,
            difficulty: window.difficulty,
            ship: window.ship,
            language: window.language,
            size: window.size,
            data_dir: window.data_dir,
            trace: window.trace,
            phone: window.phone,
        }
    }
}

fn share(level: &Path) -> Result<(), CliError> {
    let level = find_level(level, clock::today())?;
    level.build()?;
    let code = level::code::write(&level, &level::Dare::default());
    print(code.map_err(|fault| level::LevelError::in_file(&level.name, fault))?)
}
