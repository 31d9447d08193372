//! `cargo xtask windows`: the Windows game, cross-built with mingw-w64 and played under Wine.

use crate::paths;
use crate::process::{Run, command};
use crate::setup::{self, needs};
use crate::smoke_test::plays_classic;
use crate::virtual_display::VirtualDisplay;
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;

pub const TARGET: &str = "x86_64-pc-windows-gnu";

pub fn run() -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "this task needs Linux; on Windows, `cargo xtask play`");
    setup::require(&[needs::MINGW, needs::WINE, needs::WINDOW, needs::XVFB])?;
    setup::cargo_for(&[TARGET], "build")?.run()?;
    let folder = paths::emptied(paths::target().join("windows"))?;
    let game = folder.join("tiltwing.exe");
    paths::copy(&paths::target().join(TARGET).join("phone/tiltwing.exe"), &game)?;
    add_random_number_library(&folder)?;

    let display = VirtualDisplay::start()?;
    let wine = |program: &str| {
        let mut wine = command(program);
        wine.current_dir(&folder).env("DISPLAY", &display.name);
        wine.env("WINEPREFIX", paths::target().join("wine")).env("WINEDEBUG", "-all");
        // Without these overrides, a new Wine prefix offers to download .NET and a browser, and
        // adds entries to the user's menus.
        wine.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        wine
    };
    let played = plays_classic(&folder, || {
        // If the game cannot draw, it shows a message box and waits forever, so set a timeout.
        let mut wine = wine("timeout");
        wine.args(["10m", "wine"]).arg(&game);
        wine
    });
    // Wait for Wine's server to exit, because it prints errors if the display closes first.
    wine("wineserver").arg("--wait").run()?;
    played?;
    eprintln!("The game and its screenshot are in {}", folder.display());
    Ok(())
}

/// Builds a replacement for `bcryptprimitives.dll`, which Wine 8.0 lacks and Rust's standard
/// library needs for random numbers. The replacement forwards the call to an older, equivalent
/// function. Real Windows does not need it.
fn add_random_number_library(folder: &Path) -> Result<()> {
    fs::write(folder.join("random.def"), "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")?;
    command("x86_64-w64-mingw32-gcc")
        .current_dir(folder)
        .args(["-shared", "-o", "bcryptprimitives.dll", "random.def"])
        .run()
}
