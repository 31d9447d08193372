//! Why the window could not do as it was asked.

use crate::level::LevelError;
use std::io::{self, Write};
use std::path::PathBuf;

const BAD_INPUT: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub enum AppError {
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("{}: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
    #[error("the trace: {0}")]
    Trace(io::Error),
}

impl AppError {
    /// Reports it on standard error, and gives the status to exit with.
    pub fn report(&self) -> u8 {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "tiltwing: {self}");
        BAD_INPUT
    }
}
