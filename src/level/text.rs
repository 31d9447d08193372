//! Reads a text file as people's editors save it.

use super::Error;
use crate::platform::files;
use std::io::ErrorKind;
use std::path::Path;

/// The file's text, from UTF-8 or UTF-16, without a byte-order mark and with plain line ends.
pub fn read(path: &Path, most_bytes: u64) -> Result<String, Error> {
    let bytes =
        read_bytes(path, most_bytes).map_err(|cause| Error::in_file(path.display(), cause))?;
    decode(&bytes).map_err(|line| {
        Error::in_file(path.display(), "this is not UTF-8 or UTF-16 text: save the file as UTF-8")
            .at_line(line)
    })
}

pub(super) fn read_bytes(path: &Path, most_bytes: u64) -> Result<Vec<u8>, String> {
    files::read(path, most_bytes).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => {
            format!("it is larger than the limit of {} MB", most_bytes >> 20)
        }
        _ => format!("it cannot be read: {error}"),
    })
}

/// On failure, gives the line of the first bad character.
pub fn decode(bytes: &[u8]) -> Result<String, usize> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => from_utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => from_utf16(bytes, u16::from_be_bytes)?,
        _ => str::from_utf8(bytes).map_err(|error| line_at(bytes, error.valid_up_to()))?.to_owned(),
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, usize> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    let last_line = |text: &str| line_at(text.as_bytes(), text.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| last_line(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(last_line(&text)) }
}

/// The line, counted from 1, that holds the byte at `offset`.
pub(super) fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// Names a character on the line at `offset` that a word processor or a web page has put in place
/// of a plain one. It is hard to see, and the parser's own message would mislead.
pub(super) fn lookalike_near(text: &str, offset: usize) -> Option<&'static str> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
    // Quoted text and comments may hold any character.
    let code = text[start..].split(['\n', '#', '"', '\'']).next()?;
    code.chars().find_map(|character| match character {
        '\u{a0}' | '\u{202f}' => Some("it has a no-break space: type a plain one"),
        '“' | '”' | '‘' | '’' => Some("it has curly quotes: type straight ones"),
        '−' | '–' => Some("it has a dash for a minus sign: type a hyphen"),
        _ => None,
    })
}
