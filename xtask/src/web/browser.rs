//! Lints the web page, and runs the browser tests in Chromium.

use super::site;
use crate::android::apk::Apk;
use crate::android::rig;
use crate::paths;
use crate::process::{Run, cargo, command, variable};
use crate::setup::{self, needs};
use anyhow::Result;
use std::fs::{self, File};
use std::process::Command;

pub fn lint() -> Result<()> {
    setup::require(&[needs::NODE, needs::NPM])?;
    in_web("npm").args(["ci", "--silent"]).run()?;
    in_web("npm").args(["run", "--silent", "lint"]).run()
}

pub fn play() -> Result<()> {
    setup::require(&[needs::QR_READER])?;
    run_tests(&["playing", "keeping", "editing", "friends", "browsers"])
}

/// Prints how long the web build takes to start and to load levels, on a slow processor.
pub fn measure() -> Result<()> {
    setup::require(&[needs::NODE, needs::CHROMIUM, needs::FONTS])?;
    let _lock = lock_site()?;
    site::build()?;
    in_web("node").env("TILTWING_TARGET", paths::target()).arg("tests/loading.bench.js").run()
}

/// Tests sharing a level in both directions: from the Android build to the web build in Chromium,
/// and back.
pub fn swap_courses(apk: &Apk) -> Result<()> {
    setup::require(&[needs::QR_READER])?;
    paths::emptied(rig::links())?;
    rig::run(apk, "make")?;
    run_tests(&["sharing"])?;
    rig::run(apk, "from-browser")
}

fn run_tests(names: &[&str]) -> Result<()> {
    setup::require(&[needs::NODE, needs::BUILD, needs::FONTS])?;
    // If `CHROMIUM` is set, the tests start the browser that it names.
    if variable("CHROMIUM").is_none() {
        setup::require(&[needs::CHROMIUM])?;
    }
    let _lock = lock_site()?;
    site::build()?;
    // Build the desktop game with the same features as the tests, so that cargo reuses their build.
    cargo("test --locked --package tiltwing --test cli --no-run").run()?;
    // Copy the binary, because the `install` step may run in parallel and moves the original away.
    let target = paths::target();
    paths::copy(&target.join("debug/tiltwing"), &target.join("browser/tiltwing"))?;
    names.iter().try_for_each(|name| {
        in_web("node").env("TILTWING_TARGET", &target).arg(format!("tests/{name}.test.js")).run()
    })
}

/// Locks the built site until the returned file is dropped. The `browser` and `sharing` steps may
/// run in parallel, and both rebuild the site and then read it.
fn lock_site() -> Result<File> {
    fs::create_dir_all(paths::target())?;
    paths::lock(&paths::target().join("browser.lock"))
}

fn in_web(program: &str) -> Command {
    let mut command = command(program);
    command.current_dir(paths::root().join("web"));
    command
}
