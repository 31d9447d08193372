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

pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let utf_16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = bytes.as_chunks();
        let letters = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
        letters.chain(odd_byte.iter().map(|_| None)).try_fold(String::new(), |mut text, letter| {
            text.push(letter.ok_or_else(|| line_at(text.as_bytes(), text.len()))?);
            Ok(text)
        })
    };
    // A level or a script begins with a byte-order mark or in ASCII, either of which gives UTF-16 away.
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf_16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf_16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).map(Into::into).map_err(|it| line_at(bytes, it.valid_up_to())),
    };
    let text = text.map_err(|line| ReadError::NotText { line })?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
