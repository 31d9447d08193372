//! Why the window could not do as it was asked.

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
    /// Reports it to the player, and gives the status to exit with.
    pub fn report(&self) -> u8 {
        platform::refuse(&self.to_string());
        BAD_INPUT
    }
}
