//! Reads a text file as people's editors save it.

use crate::level::LevelError;
use crate::level::faults::wording::fault_tr;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Why a file that a player wrote could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{}", fault_tr!("fault-unreadable", cause = _0))]
    Io(io::Error),
    #[error("{}", fault_tr!("fault-too-large", megabytes))]
    TooLarge { megabytes: u64 },
    #[error("{}", fault_tr!("fault-not-text"))]
    NotText { line: usize },
}

impl ReadError {
    /// `most_bytes` is the size limit with which the file was read.
    pub fn of(error: io::Error, most_bytes: u64) -> Self {
        match error.kind() {
            ErrorKind::FileTooLarge => Self::TooLarge { megabytes: most_bytes >> 20 },
            _ => Self::Io(error),
        }
    }

    pub fn in_file(self, path: &Path) -> LevelError {
        let line = if let Self::NotText { line } = self { Some(line) } else { None };
        LevelError { line, ..LevelError::in_file(path.display(), self) }
    }
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark. The result has no mark, and `\n` ends its lines.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Text never contains a NUL, but binary data and UTF-16 without a mark do.
    let is_bad = |letter| letter == '\0' || (is_malformed && letter == char::REPLACEMENT_CHARACTER);
    match text.find(is_bad) {
        Some(offset) => Err(ReadError::NotText { line: line_at(text.as_bytes(), offset) }),
        None => Ok(text),
    }
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
