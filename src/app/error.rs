//! The errors that stop the window from doing what the command line asked.

use crate::level::LevelError;
use crate::platform;
use std::io;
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
    /// Shows the error to the player, and returns the process's exit status.
    pub fn report(&self) -> u8 {
        platform::refuse(&self.to_string());
        BAD_INPUT
    }
}
