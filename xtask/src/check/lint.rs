//! Formatters and linters, for every language in the repository.

use super::shaders;
use crate::android::abi::ARM64;
use crate::process::{Run, cargo, command};
use crate::setup::{self, needs};
use crate::{ios, paths, web, windows};
use anyhow::Result;

const MACOS_TARGET: &str = "aarch64-apple-darwin";
const DENY_WARNINGS: [&str; 2] = ["--", "-Dwarnings"];

pub fn format() -> Result<()> {
    setup::rust_tool("fmt", "rustfmt")?;
    cargo("fmt --all --check").run()
}

pub fn desktop() -> Result<()> {
    setup::require(&[needs::BUILD])?;
    setup::rust_tool("clippy", "clippy")?;
    // The game is checked separately from the other packages, so that cargo reuses the procedural
    // macros that it builds for the game's tests.
    for packages in ["--package tiltwing", "--workspace --exclude tiltwing"] {
        cargo(&format!("clippy --locked --all-targets {packages}")).args(DENY_WARNINGS).run()?;
    }
    Ok(())
}

pub fn other_desktops() -> Result<()> {
    clippy_for("dev", &[windows::TARGET, MACOS_TARGET])
}

pub fn phones() -> Result<()> {
    clippy_for("phone", &[ARM64.target, ios::DEVICE_TARGET, web::site::TARGET])
}

/// Runs clippy for other targets. Each group of steps passes its own `profile`, because cargo runs
/// only one build at a time in a profile.
fn clippy_for(profile: &str, targets: &[&str]) -> Result<()> {
    setup::rust_tool("clippy", "clippy")?;
    setup::cargo_in_profile(profile, targets, "clippy")?.args(DENY_WARNINGS).run()
}

pub fn other_languages() -> Result<()> {
    setup::require(&[needs::CHECKSTYLE, needs::SHELLCHECK])?;
    command("checkstyle").args(["-c", "android/checkstyle.xml", "android"]).run()?;
    shaders::check()?;
    web::browser::lint()?;
    let scripts = paths::files(&paths::root().join(".github/scripts"), "sh")?;
    command("shellcheck").arg(".ci/run").args(scripts).run()?;
    let workflows = paths::files(&paths::root().join(".github/workflows"), "yml")?;
    command(setup::actionlint()?).args(workflows).run()
}
