//! The outer layers of a share code: the marker, the header, base 32 and compression. The first three
//! must never change, so that any release can tell a damaged code from a code of a newer release.

use super::dictionary;
use crate::level::LevelError;
use crate::level::faults::wording::fault_tr;
use data_encoding::BASE32_NOPAD;

/// The letters that start every share code. No word in any language contains this sequence.
const MARKER: &str = "TWQZ";
pub const VERSION: u8 = 2;
/// The size of the header: the version (1 byte), the compressed length (2), the uncompressed length
/// (3) and a CRC-32 (4).
const HEADER_BYTES: usize = 10;
/// The size of the part of the header before the CRC-32.
const CHECKED_HEADER_BYTES: usize = 6;
pub const MAX_UNPACKED_BYTES: usize = 1 << 20;
/// The maximum size of a pasted text, including any text around the share code.
const MAX_TEXT_BYTES: usize = 1 << 20;
/// The maximum number of markers that are tried in one text. Each try can decode up to 64 KB.
const MAX_CODES: usize = 200;
/// Base 32 encodes each group of five bytes as eight letters.
const GROUP_BYTES: usize = 5;
const GROUP_LETTERS: usize = 8;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CodeError {
    #[error("{}", fault_tr!("code-cut-short"))]
    CutShort,
    #[error("{}", fault_tr!("code-damaged"))]
    Damaged,
    #[error("{}", fault_tr!("code-newer"))]
    Newer,
    #[error("{}", fault_tr!("code-malformed"))]
    Malformed,
    #[error("{}", fault_tr!("code-too-large"))]
    TooLarge,
    #[error("{}", .0.without_file())]
    Level(LevelError),
}

/// Compresses `body` and encodes it as a share code.
pub fn wrap(version: u8, body: &[u8]) -> Result<String, CodeError> {
    if body.len() > MAX_UNPACKED_BYTES {
        return Err(CodeError::TooLarge);
    }
    let mut packed = dictionary::compress(body);
    let length = u16::try_from(packed.len()).map_err(|_| CodeError::TooLarge)?;
    packed.resize(packed.len().next_multiple_of(GROUP_BYTES), 0);
    let lengths = [&length.to_le_bytes(), &body.len().to_le_bytes()[..3]].concat();
    let header = [&[version][..], &lengths].concat();
    let bytes = [&header[..], &checksum(&header, &packed), &packed].concat();
    Ok(format!("{MARKER}{}", BASE32_NOPAD.encode(&bytes)))
}

/// Returns the version and the body of the first valid share code in `text`, or the error of the
/// last invalid code, or None if `text` has no marker. Several codes are tried, because a chat app
/// can put a shortened link before the complete link.
pub fn unwrap(text: &str) -> Option<Result<(u8, Vec<u8>), CodeError>> {
    // Chat apps add line breaks, hyphens, quote marks and invisible spaces, and a browser
    // percent-encodes those characters in a link. Remove the escapes, and keep only letters and
    // digits.
    let is_too_long = text.len() > MAX_TEXT_BYTES;
    let bytes = &text.as_bytes()[..text.len().min(MAX_TEXT_BYTES)];
    let letters = bytes.split(|&byte| byte == b'%').enumerate().flat_map(|(n, piece)| {
        let is_escape = n > 0 && piece.iter().take(2).all(u8::is_ascii_hexdigit);
        piece.iter().skip(if is_escape { 2 } else { 0 })
    });
    let letters: String = letters
        .filter(|byte| byte.is_ascii_alphanumeric())
        .map(|byte| char::from(byte.to_ascii_uppercase()))
        .collect();
    let mut result = None;
    for (start, _) in letters.match_indices(MARKER).take(MAX_CODES) {
        if is_too_long {
            return Some(Err(CodeError::TooLarge));
        }
        match body_of(&letters.as_bytes()[start + MARKER.len()..]) {
            Ok(body) => return Some(Ok(body)),
            // Keep the error `Newer` (made by a newer release). That error comes from a code with a
            // valid checksum, so it is more useful than a later error from a shortened code.
            Err(_) if result == Some(Err(CodeError::Newer)) => {}
            Err(fault) => result = Some(Err(fault)),
        }
    }
    result
}

fn body_of(letters: &[u8]) -> Result<(u8, Vec<u8>), CodeError> {
    let first = |bytes: usize| {
        let letters = letters.get(..bytes.div_ceil(GROUP_BYTES) * GROUP_LETTERS);
        BASE32_NOPAD.decode(letters.ok_or(CodeError::CutShort)?).map_err(|_| CodeError::Damaged)
    };
    let number = |bytes: &[u8]| bytes.iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte));
    let header = first(HEADER_BYTES)?;
    let (checked, sum) = header.split_at(CHECKED_HEADER_BYTES);
    let length = number(&checked[1..3]);
    let unpacked_length = number(&checked[3..]);
    let packed = &first(HEADER_BYTES + length)?[HEADER_BYTES..];
    if checksum(checked, packed) != sum {
        return Err(CodeError::Damaged);
    }
    if checked[0] > VERSION {
        return Err(CodeError::Newer);
    }
    if unpacked_length > MAX_UNPACKED_BYTES {
        return Err(CodeError::TooLarge);
    }
    let body = dictionary::decompress(&packed[..length], unpacked_length);
    Ok((checked[0], body.ok_or(CodeError::Malformed)?))
}

fn checksum(header: &[u8], packed: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[header, packed].concat()).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Builds a share code, lets `change` edit its bytes, and then recomputes the checksum.
    fn forged(body: &[u8], change: impl Fn(&mut [u8])) -> String {
        let code = wrap(VERSION, body).unwrap();
        let mut bytes = BASE32_NOPAD.decode(&code.as_bytes()[MARKER.len()..]).unwrap();
        change(&mut bytes);
        let sum = checksum(&bytes[..CHECKED_HEADER_BYTES], &bytes[HEADER_BYTES..]);
        bytes[CHECKED_HEADER_BYTES..HEADER_BYTES].copy_from_slice(&sum);
        format!("{MARKER}{}", BASE32_NOPAD.encode(&bytes))
    }

    #[test]
    fn a_header_with_a_newer_version_or_a_wrong_length_is_rejected() {
        let body = vec![7; MAX_UNPACKED_BYTES];
        let result = |change: fn(&mut [u8])| unwrap(&forged(&body, change)).unwrap();
        assert!(result(|_| {}) == Ok((VERSION, body.clone())));
        assert_eq!(result(|header| header[0] += 1).err(), Some(CodeError::Newer));
        assert_eq!(result(|header| header[3] += 1).err(), Some(CodeError::TooLarge));
        assert_eq!(result(|header| header[5] = 1).err(), Some(CodeError::Malformed));
        assert_eq!(wrap(VERSION, &vec![7; MAX_UNPACKED_BYTES + 1]), Err(CodeError::TooLarge));
    }
}
