//! The errors of the commands. Each error prints as one line that names a file and a cause.

use crate::level::LevelError;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum CliError {
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("{}: the file cannot be written: {cause}", .file.display())]
    Unwritable { file: PathBuf, cause: io::Error },
    #[error("{}: `{flag}` would overwrite {victim}: name another file", .file.display())]
    Overwrite { file: PathBuf, flag: &'static str, victim: &'static str },
    #[error("standard output: {0}")]
    Output(io::Error),
    /// A recording is undamaged, but replaying it does not confirm its result.
    #[error("{}: {cause}", .file.display())]
    Unverified { file: PathBuf, cause: String },
    /// An error from another layer, whose message already names the file.
    #[error(transparent)]
    Other(Box<dyn std::error::Error>),
}

impl CliError {
    pub fn unwritable(file: &Path, cause: io::Error) -> Self {
        Self::Unwritable { file: file.into(), cause }
    }

    pub fn other(error: impl Into<Box<dyn std::error::Error>>) -> Self {
        Self::Other(error.into())
    }
}
