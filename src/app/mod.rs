//! The loop, the screen stack and the lifecycle.
//!
//! `Game` is the whole application as plain logic: inputs and time go in, a canvas and a run to
//! draw come out. Only `window` and its helpers know that there is an engine, a GPU or a speaker.

mod actions;
mod buttons;
mod catalogue;
mod flight;
mod game;
mod held;
mod inputs;
mod library;
mod loader;
mod notices;
mod paint;
mod screen;
mod showcase;
#[cfg(test)]
mod tests;
mod update;
mod window;

use crate::level::{self, Error};
use crate::run::Trace;
use loader::Loader;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

const BAD_INPUT: u8 = 2;

/// How the window was asked to start.
#[derive(Default)]
pub struct Options {
    /// A built-in name or a path, flown at once with no menus.
    pub level: Option<String>,
    /// A simulated pilot to fly in place of the player.
    pub pilot: Option<crate::pilot::Kind>,
    /// The window's width and height, in pixels.
    pub size: Option<(u32, u32)>,
    /// Where to keep the profile, in place of the platform's folder.
    pub data_dir: Option<PathBuf>,
    /// Saves one frame here and leaves.
    pub screenshot: Option<PathBuf>,
    /// The seconds of play to jump to for the screenshot.
    pub at: f32,
    /// Where to write a line of trace after each tick.
    pub trace: Option<PathBuf>,
    /// Lays the window out as a phone with a cut-out, with the mouse for a finger.
    pub phone: bool,
}

/// Opens the window and runs the game until the player leaves.
pub fn launch(options: Options) -> ExitCode {
    // Bad input is refused before any window opens.
    let prepare = || -> Result<_, Error> {
        let mut loader = Loader::default();
        let level = options.level.as_ref().map(level::find).transpose()?.map(Arc::new);
        level.as_ref().map(|level| loader.wait_for(level)).transpose()?;
        let open = |path: &PathBuf| {
            Trace::create(path).map_err(|error| Error::in_file(path.display(), error))
        };
        Ok((loader, level, options.trace.as_ref().map(open).transpose()?))
    };
    match prepare() {
        Ok((loader, level, trace)) => {
            window::open(options, loader, level, trace);
            ExitCode::SUCCESS
        }
        Err(error) => refuse(&error).into(),
    }
}

/// Reports bad input on standard error, and gives the status to exit with.
pub fn refuse(error: &Error) -> u8 {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "tiltwing: {error}");
    BAD_INPUT
}
