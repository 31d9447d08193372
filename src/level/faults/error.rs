//! An error in a level or an input script, with its file and line.

use crate::text::tr;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl LevelError {
    pub fn in_file(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line: None, cause: cause.to_string() }
    }

    /// The message without the file's name. Use this when the player already sees which file is
    /// meant, or when there is no file.
    pub fn without_file(&self) -> String {
        match self.line {
            Some(line) => tr!("levels-fault-at-line", line = line, cause = &self.cause),
            None => self.cause.clone(),
        }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}: line {line}: {}", self.file, self.cause),
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for LevelError {}
