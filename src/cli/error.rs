//! Why a command could not do its work. Each prints as one line that names a file and a cause.

use crate::level::LevelError;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum CliError {
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("{}: it cannot be written: {cause}", .file.display())]
    Unwritable { file: PathBuf, cause: io::Error },
    #[error("{}: `{flag}` would overwrite {victim}: name another file", .file.display())]
    Overwrite { file: PathBuf, flag: &'static str, victim: &'static str },
    #[error("standard output: {0}")]
    Output(io::Error),
    /// A recording that is whole, but cannot be verified.
    #[error("{}: {cause}", .file.display())]
    Unverified { file: PathBuf, cause: String },
    /// From a layer whose error names its own file.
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
