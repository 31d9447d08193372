//! Decodes the bytes of a text file that a player has written.

use crate::level::LevelError;
use crate::level::faults::wording::fault_tr;
use std::io::{self, ErrorKind};
use std::path::Path;

/// The reason why a player's file could not be read.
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
    /// `max_bytes` is the size limit with which the file was read.
    pub fn of(error: io::Error, max_bytes: u64) -> Self {
        match error.kind() {
            ErrorKind::FileTooLarge => Self::TooLarge { megabytes: max_bytes >> 20 },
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

/// The number of the line that contains the byte at `offset`. The first line is 1.
pub fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
