//! The loop, the screen stack and the input router.
//!
//! `Game` is the whole application as plain logic: events and time go in, a canvas and a run to
//! draw come out. `window` joins it to the engine, the GPU and the speaker.

mod game;
mod held;
mod options;
mod router;
mod stack;
#[cfg(test)]
mod tests;
mod window;

pub use options::Options;

use crate::level::{self, Error};
use crate::run::Trace;
use crate::session::Loader;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

const BAD_INPUT: u8 = 2;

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
