//! A recording made on x86-64 must replay to the same checksum on ARM64.

use crate::paths;
use crate::process::{Run, cargo, command};
use crate::setup::{self, needs};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const TARGET: &str = "aarch64-unknown-linux-gnu";
/// The folder in which Debian installs the C library for ARM64.
const ARM64_ROOT: &str = "/usr/aarch64-linux-gnu";
/// The length of each recorded flight, in seconds. A limit is needed because the levels Swarm and
/// Endless never end. 45 s is long enough for a tiny numerical difference between processors to
/// grow.
const SECONDS: &str = "45";

pub fn check() -> Result<()> {
    setup::require(&[needs::BUILD])?;
    setup::require(&needs::ARM64)?;
    let folder = paths::emptied(paths::target().join("arm64"))?;
    let emulated = build_for_arm64(&folder)?;
    let program = build_for_here(&folder)?;
    let native = |words: &str| {
        let mut game = command(&program);
        game.args(words.split(' '));
        game
    };

    for level in native("levels").read()?.lines() {
        let recording = folder.join(level);
        let flight = format!("fly {level} --pilot ace --seconds {SECONDS} --record");
        let made = native(&flight).arg(&recording).read()?;
        let mut replay = command("qemu-aarch64");
        let replayed =
            replay.args(["-L", ARM64_ROOT]).arg(&emulated).arg("replay").arg(recording).read()?;
        let (made, replayed) = (checksum(&made)?, checksum(&replayed)?);
        ensure!(made == replayed, "{level}: x86-64 gave {made}, and ARM64 {replayed}");
        println!("{level}: {made} on both");
    }
    Ok(())
}

/// Builds the game for this machine. `--test cli` selects the same dependency features as the
/// tests, so cargo reuses the tests' build.
fn build_for_here(folder: &Path) -> Result<PathBuf> {
    cargo("build --locked --package tiltwing --bin tiltwing --test cli").run()?;
    // Copy the binary, because a step that runs in parallel may overwrite it.
    let own_copy = folder.join("tiltwing");
    paths::copy(&paths::target().join("debug/tiltwing"), &own_copy)?;
    Ok(own_copy)
}

/// Builds the desktop game for ARM64. A replay never calls ALSA or udev, so the game is linked
/// against empty versions of those libraries.
fn build_for_arm64(folder: &Path) -> Result<PathBuf> {
    for library in ["libasound.so", "libudev.so"] {
        fs::write(folder.join(library), "/* Stands in for a library that is never called. */\n")?;
    }
    let flags = [
        "-Clinker=aarch64-linux-gnu-gcc",
        // With lazy binding, the loader reports a missing function only if it is called.
        "-Crelro-level=partial",
        "-Clink-arg=-Wl,--unresolved-symbols=ignore-all,--export-dynamic",
        &format!("-Lnative={}", folder.display()),
    ];
    setup::cargo_for(&[TARGET], "rustc --bin tiltwing")?
        .env("PKG_CONFIG_ALLOW_CROSS", "1")
        .arg("--")
        .args(flags)
        .run()?;
    Ok(paths::target().join(TARGET).join("phone/tiltwing"))
}

fn checksum(summary: &str) -> Result<&str> {
    let after_key = summary.rsplit_once(r#""checksum":""#).map(|(_, rest)| rest);
    let checksum = after_key.and_then(|rest| rest.split('"').next()).filter(|it| !it.is_empty());
    checksum.with_context(|| format!("there is no checksum in `{summary}`"))
}
