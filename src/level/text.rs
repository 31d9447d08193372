//! Reads a text file as people's editors save it.

use super::wording::fault_tr;
use crate::platform::files;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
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
    pub(super) fn of(error: io::Error, most_bytes: u64) -> Self {
        match error.kind() {
            ErrorKind::FileTooLarge => Self::TooLarge { megabytes: most_bytes >> 20 },
            _ => Self::Io(error),
        }
    }

    pub fn line(&self) -> Option<usize> {
        if let Self::NotText { line } = self { Some(*line) } else { None }
    }
}

/// The file's text, from UTF-8 or UTF-16, without a byte-order mark and with plain line ends.
pub fn read(path: &Path, most_bytes: u64) -> Result<String, ReadError> {
    decode(&files::read(path, most_bytes).map_err(|error| ReadError::of(error, most_bytes))?)
}

pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    // A level or a script begins in ASCII, so a zero byte beside that gives UTF-16 away.
    let encoding = match bytes {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => UTF_8,
    };
    // A byte-order mark overrides the guess.
    let (text, _, is_malformed) = encoding.decode(bytes);
    if is_malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(ReadError::NotText { line: line_at(text.as_bytes(), offset) });
    }
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// The line, counted from 1, that holds the byte at `offset`.
pub(super) fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
