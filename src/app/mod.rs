//! The main loop, the screen stack and the input router.
//!
//! `Game` is the whole application as plain logic: it takes events and time, and produces a canvas
//! and a run to draw. `window` connects `Game` to the engine, the GPU and the audio output.

mod auto_quality;
mod double_tap;
mod error;
mod game;
mod held;
mod options;
mod router;
mod stack;
#[cfg(test)]
mod tests;
mod text_settings;
mod window;

pub use options::Options;
#[cfg(desktop)]
pub use window::stepped::SteppedWindow;

use crate::platform::clock;
use crate::run::Trace;
use crate::session::Loader;
use crate::storage::find_level;
use error::AppError;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

/// Opens the window and runs the game until the player leaves.
pub fn launch(options: Options) -> ExitCode {
    // The level and the trace file are checked first, so that bad input is reported before a window
    // opens.
    let prepare = || -> Result<_, AppError> {
        let mut loader = Loader::default();
        let level = options
            .level
            .as_ref()
            .map(|name| find_level(name, clock::today()))
            .transpose()?
            .map(Arc::new);
        match &level {
            // The editor also opens a level that does not build, and shows its fault.
            Some(level) if options.edits_level => _ = level.describe_words()?,
            Some(level) => _ = loader.wait_for(level)?,
            None => {}
        }
        let open = |path: &PathBuf| {
            Trace::create(path).map_err(|error| AppError::Unwritable(path.clone(), error))
        };
        Ok((loader, level, options.trace.as_ref().map(open).transpose()?))
    };
    match prepare() {
        Ok((loader, level, trace)) => {
            window::open(options, loader, level, trace);
            ExitCode::SUCCESS
        }
        Err(error) => error.report().into(),
    }
}
