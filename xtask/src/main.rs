//! The project's build and test tasks. A task first installs the tools that it needs.

mod android;
mod bench;
mod check;
mod gallery;
mod icon;
mod imports;
mod ios;
mod locales;
mod notices;
mod paths;
mod process;
mod setup;
mod smoke_test;
mod stores;
mod survey;
mod version;
mod virtual_display;
mod web;
mod windows;

use android::abi::{ABIS, X86_64};
use anyhow::{Result, ensure};
use clap::{CommandFactory, Parser, Subcommand};
use process::{Run, cargo};
use setup::needs;
use std::ffi::OsString;
use std::process::ExitCode;

/// Builds, checks and measures Tiltwing. A task first installs the tools that it needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", subcommand_value_name = "TASK")]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Build and run the game. All further arguments go to the game
    #[command(disable_help_flag = true)]
    Play {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Run rustfmt, clippy, the tests and the campaign, or the steps that you choose
    Test(check::Selection),
    /// Build target/tiltwing.apk
    Apk {
        /// Also install and start the APK on the phone that is connected to adb
        #[arg(long)]
        install: bool,
    },
    /// Build target/tiltwing.aab, the App Bundle for Google Play
    Aab,
    /// Run the Android build against fakes of Android
    Rig {
        /// Run only the scenarios whose name contains this text
        name: Option<String>,
    },
    /// On a Mac, run the game in the iOS simulator
    Ios {
        /// Build target/tiltwing.ipa for a device instead. Works on Linux too
        #[arg(long)]
        ipa: bool,
    },
    /// Build target/web, the game as a static site
    Web {
        /// Also serve the site on localhost. Needs Node.js
        #[arg(long)]
        serve: bool,
    },
    /// Build the Windows game on Linux, and play Classic with it under Wine
    Windows,
    /// Measure the game's performance, and compare it with another 3D game
    Bench(bench::Bench),
    /// Regenerate the pictures in the docs, and the app stores' listings
    Gallery,
    /// Regenerate the app's icons
    Icons,
    /// Regenerate assets/notices.txt, after a change of dependencies
    Notices,
    /// Regenerate the pilots' table in docs/campaign.md
    Survey,
}

fn main() -> ExitCode {
    let result = match Arguments::parse().task {
        Some(task) => run(task),
        None => Arguments::command().print_help().map_err(Into::into),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Play { arguments } => play(&arguments),
        Task::Test(selection) => check::run(&selection),
        Task::Apk { install } => apk(install),
        Task::Aab => android::bundle::build(&ABIS, android::bundle::NAME).map(drop),
        Task::Rig { name } => rig(&name.unwrap_or_default()),
        Task::Ios { ipa: true } => ios::pack(),
        Task::Ios { ipa: false } => ios::simulate(),
        Task::Web { serve: false } => web::site::build().map(drop),
        Task::Web { serve: true } => web::site::serve(),
        Task::Windows => windows::run(),
        Task::Bench(options) => bench::run(&options),
        Task::Gallery => gallery::write(),
        Task::Icons => icon::write(),
        Task::Notices => notices::write(),
        Task::Survey => survey::write(),
    }
}

fn play(arguments: &[OsString]) -> Result<()> {
    setup::require(&[needs::BUILD, needs::WINDOW])?;
    // The game runs in the user's current folder, so that relative paths in the arguments work.
    cargo("run --release --package tiltwing --")
        .current_dir(std::env::current_dir()?)
        .args(arguments)
        .run()
}

fn apk(install: bool) -> Result<()> {
    let apk = android::apk::build(&ABIS, android::apk::NAME)?;
    if install { android::apk::install(&apk) } else { Ok(()) }
}

/// Runs the rig, which tests the Android build on a desktop. Builds only the x86-64 library, which
/// takes a third of the time of a full APK.
fn rig(filter: &str) -> Result<()> {
    ensure!(android::rig::can_run_here(), "the rig needs Linux on x86-64");
    android::rig::run(&android::apk::build(&[X86_64], "android/x86_64.apk")?, filter)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Option<Task>, clap::Error> {
        let words = std::iter::once("xtask").chain(line.split_whitespace());
        Arguments::try_parse_from(words).map(|arguments| arguments.task)
    }

    #[test]
    fn the_documented_command_lines_are_accepted() {
        let lines = "|play|test|test --platforms|test --all|test apk rig|apk|apk --install|aab|rig|\
            rig tablet-26|ios|ios --ipa|web|web --serve|windows|bench|bench steps --against HEAD|gallery|icons|notices|survey";
        for line in lines.split('|') {
            assert!(parse(line).is_ok(), "{line}");
        }
    }

    #[test]
    fn play_passes_every_flag_on_to_the_game() {
        for flags in ["--help", "--level classic --size 640x360", "fly classic -h"] {
            let Ok(Some(Task::Play { arguments })) = parse(&format!("play {flags}")) else {
                panic!("`play {flags}` was refused");
            };
            assert_eq!(arguments, flags.split(' ').collect::<Vec<_>>());
        }
    }

    #[test]
    fn an_unknown_step_is_refused_with_the_known_ones() {
        let message = parse("test clipy").err().unwrap().to_string();
        assert!(message.contains("clipy") && message.contains("format, clippy"), "{message}");
    }
}
