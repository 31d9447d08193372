//! The project's tasks. Each one first installs what it lacks.

mod android;
mod bench;
mod check;
mod gallery;
mod icon;
mod ios;
mod notices;
mod paths;
mod process;
mod setup;
mod version;

use android::library::{ABIS, X86_64};
use anyhow::{Result, bail, ensure};
use process::{Run, cargo};
use setup::needs;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask TASK

  play [ARGUMENT...]   Build the game and run it, with the game's own arguments
  test [--quick]       Run every check, or only rustfmt, clippy and the tests
  test STEP...         Run the named steps of the check
  apk [--install]      Build target/tiltwing.apk, and hand it to adb
  rig [NAME]           Run the Android build against fakes of Android, in all scenarios or some
  ios [--ipa]          On a Mac, run the game in the simulator, or build target/tiltwing.ipa
  bench                Measure the game beside other 3D games
  gallery              Take the pictures in the docs again
  icons                Draw the app's icons again
  notices              Write assets/notices.txt again, after a change of dependencies";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["play", rest @ ..] => play(rest),
        ["test", rest @ ..] => check::run(rest),
        ["apk"] => android::build(&ABIS, android::APK_NAME).map(drop),
        ["apk", "--install"] => android::install(&android::build(&ABIS, android::APK_NAME)?),
        ["rig"] => rig(""),
        ["rig", name] => rig(name),
        ["ios"] => ios::simulate(),
        ["ios", "--ipa"] => ios::pack(),
        ["bench"] => bench::run(),
        ["gallery"] => gallery::write(),
        ["icons"] => icon::write(),
        ["notices"] => notices::write(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("there is no task `{}`\n\n{USAGE}", arguments.join(" ")),
    }
}

fn play(arguments: &[&str]) -> Result<()> {
    setup::require(&[needs::BUILD, needs::WINDOW])?;
    // Paths among the arguments are relative to where the task was started.
    cargo("run --release --package tiltwing --")
        .current_dir(std::env::current_dir()?)
        .args(arguments)
        .run()
}

/// Builds only the processor that the rig runs, in a third of the time.
fn rig(filter: &str) -> Result<()> {
    ensure!(android::rig::can_run_here(), "the rig needs Linux on x86-64");
    android::rig::run(&android::build(&[X86_64], "android/x86_64.apk")?, filter)
}
