//! Takes the positions out of a level's text, because a trail of rings is far smaller as a packed path
//! than as digits. Putting the positions back gives the same text.

use crate::level::sharing::numbers::{NumberReader, NumberWriter};
use glam::IVec3;

/// Stands for a list of positions. No level contains this character.
const MARK: char = '\0';
const SEPARATOR: &str = ", ";
/// The length of the shortest position with its separator, in bytes.
const LEAST_POSITION_BYTES: usize = "[0, 0, 0], ".len();
const MOST_POSITION_BYTES: usize = 40;

/// Returns the text with a mark for each list of positions, and the packed positions.
pub fn take_out(text: &str) -> (String, Vec<u8>) {
    let mut marked = String::new();
    let mut numbers = NumberWriter::default();
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let mut path = Vec::new();
        let mut next = Some(rest);
        while let Some((position, after)) = next.and_then(leading_position) {
            path.push(position);
            rest = after;
            next = after.strip_prefix(SEPARATOR);
        }
        if path.is_empty() {
            marked.push(letter);
            rest = &rest[letter.len_utf8()..];
        } else {
            marked.push(MARK);
            numbers.path(&path);
        }
    }
    (marked, numbers.bytes)
}

/// Returns `None` if positions are missing, or if the text would be longer than `most_bytes`.
pub fn put_back(marked: &str, packed: &[u8], most_bytes: usize) -> Option<String> {
    let mut numbers = NumberReader::new(packed);
    let mut pieces = marked.split(MARK);
    let mut text = String::from(pieces.next()?);
    for piece in pieces {
        let path =
            numbers.path(most_bytes.checked_sub(text.len())?.div_ceil(LEAST_POSITION_BYTES))?;
        text += &Vec::from_iter(path.into_iter().map(written)).join(SEPARATOR);
        text += piece;
    }
    (text.len() <= most_bytes).then_some(text)
}

fn written(IVec3 { x, y, z }: IVec3) -> String {
    format!("[{x}, {y}, {z}]")
}

/// Reads a position that is written exactly as `written` would write it. Also returns the rest.
fn leading_position(text: &str) -> Option<(IVec3, &str)> {
    let inside = text.strip_prefix('[')?;
    let end = inside.bytes().take(MOST_POSITION_BYTES).position(|byte| byte == b']')?;
    let mut numbers = inside[..end].split(SEPARATOR).map(|number| number.parse().ok());
    let position = IVec3::new(numbers.next()??, numbers.next()??, numbers.next()??);
    Some((position, text.strip_prefix(&written(position))?))
}
