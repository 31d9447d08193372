//! A short test that a built game runs, wins a level and draws it.

use crate::process::Run;
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;

/// The smallest file size of a screenshot that shows the game. An empty frame compresses to a few
/// kilobytes.
const MIN_SCREENSHOT_BYTES: u64 = 20_000;

/// Checks that `program` wins the level Classic with the simulated player `ace`, and can draw that
/// level. The screenshot is saved as `play.png` in the folder `root`.
pub fn plays_classic(root: &Path, program: impl Fn() -> Command) -> Result<()> {
    let game = |words: &str| {
        let mut game = program();
        game.current_dir(root).args(words.split(' '));
        game
    };
    let summary = game("fly classic --pilot ace").read()?;
    ensure!(summary.contains(r#""outcome":"won""#), "the ace did not win Classic: {summary}");

    game("--level classic --pilot ace --size 640x360 --data-dir data --screenshot play.png --at 5")
        .read()?;
    let bytes = fs::metadata(root.join("play.png"))?.len();
    ensure!(bytes >= MIN_SCREENSHOT_BYTES, "the screenshot is nearly empty ({bytes} bytes)");
    println!("The game drew Classic and won it: {summary}");
    Ok(())
}
