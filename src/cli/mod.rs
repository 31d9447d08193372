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
mod window;

use crate::content::ShipKind;
use crate::platform::clock;
use crate::storage::find_level;
use crate::text::Language;
use crate::{app, level};
use clap::{Parser, Subcommand};
use error::CliError;
use print::{print, print_error, print_json};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use window::WindowArgs;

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

fn share(level: &Path) -> Result<(), CliError> {
    let level = find_level(level, clock::today())?;
    level.build()?;
    let code = level::code::write(&level, &level::Dare::default());
    print(code.map_err(|fault| level::LevelError::in_file(&level.name, fault))?)
}
