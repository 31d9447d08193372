//! A share code is a line of text that contains a level, and the results and ghosts of the pilots who
//! have flown it. `docs/sharing.md` describes the format.

mod dictionary;
mod framing;
mod positions;
#[cfg(test)]
mod tests;

pub use framing::CodeError;
#[cfg(test)]
pub use framing::VERSION;
#[cfg(any(test, fuzzing))]
pub use framing::wrap;

use super::dare::Dare;
use super::old_ghost::OldGhost;
use crate::content::expedition::Plan;
use crate::level::builtin::named;
use crate::level::expedition;
use crate::level::{Png, Source};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// A code carries the ghosts of the sender's friends only while it has at most this many letters.
const LENGTH_WITH_FRIENDS: usize = 1200;

/// The contents of a share code.
#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    pub level: Source,
    pub dare: Dare,
    /// Whether the code's flights were dropped, because they were flown on another release's version
    /// of this built-in level.
    pub lost_ghost: bool,
}

/// The variants' names are in every code.
#[derive(Serialize, Deserialize)]
enum Packed {
    /// A built-in level's name, and the checksum of its gameplay (its identity).
    BuiltIn(String, u32),
    /// Any other level's text without its positions, those positions, the heightmap and the
    /// `uses_alpha` flag.
    Text(String, ByteBuf, Option<Png>, bool),
    /// The numbers of an Expedition's plan.
    #[serde(rename = "X")]
    Expedition(String),
    /// Version 1 has this variant instead of `Text`, with the level's whole text.
    #[serde(skip_serializing)]
    File(String, Option<Png>, bool),
}

/// Every flight of `dare` keeps its result. If the code would be long, the flights other than the
/// sender's lose their paths, the last flight first.
pub fn write(level: &Source, dare: &Dare) -> Result<String, CodeError> {
    let packed = pack(level)?;
    let mut dare = dare.clone();
    let own_count = usize::from(dare.senders_flight().is_some());
    loop {
        let body = rmp_serde::to_vec(&(&packed, &dare)).map_err(|_| CodeError::Malformed)?;
        let code = framing::wrap(framing::VERSION, &body);
        let is_short = code.as_ref().is_ok_and(|code| code.len() <= LENGTH_WITH_FRIENDS);
        if is_short || dare.flights[own_count..].iter_mut().rev().all(|it| it.path.take().is_none())
        {
            return code;
        }
    }
}

fn pack(level: &Source) -> Result<Packed, CodeError> {
    if let Some(plan) = Plan::named(&level.name) {
        return Ok(Packed::Expedition(plan.numbers()));
    }
    if let Some(built_in) = level.as_built_in() {
        return Ok(Packed::BuiltIn(built_in.name, level.identity()));
    }
    let Source { text, image, uses_alpha, .. } = level.detached().map_err(CodeError::Level)?;
    if text.len() > framing::MAX_UNPACKED_BYTES {
        return Err(CodeError::TooLarge);
    }
    let (text, positions) = positions::take_out(&text);
    Ok(Packed::Text(text, positions.into(), image, uses_alpha))
}

/// The URL that opens a share code in the web version of the game at `site`.
pub fn link(site: &str, code: &str) -> String {
    format!("{site}#{code}")
}

/// Reads the first valid share code in `text`, ignoring any text around the code. Returns None if
/// `text` contains nothing that looks like a code.
pub fn read(text: &str) -> Option<Result<Shared, CodeError>> {
    Some(framing::unwrap(text)?.and_then(|(version, body)| unpack(version, &body)))
}

fn decode<T: DeserializeOwned>(body: &[u8]) -> Result<T, CodeError> {
    rmp_serde::from_slice(body).map_err(|_| CodeError::Malformed)
}

fn unpack(version: u8, body: &[u8]) -> Result<Shared, CodeError> {
    let (packed, mut dare): (Packed, Dare) = match version {
        1 => match decode::<(Packed, Option<OldGhost>)>(body)? {
            (packed, None) => (packed, Dare::default()),
            (packed, Some(old)) => (packed, Dare::of(old.converted().ok_or(CodeError::Malformed)?)),
        },
        _ => decode(body)?,
    };
    let file =
        |text, image, uses_alpha| Source { image, uses_alpha, ..Source::new("", text) }.detached();
    let (level, sent_identity) = match packed {
        Packed::Expedition(numbers) => {
            (expedition::first_sector(Plan::of_numbers(&numbers).ok_or(CodeError::Newer)?), None)
        }
        Packed::BuiltIn(name, identity) => (named(&name).ok_or(CodeError::Newer)?, Some(identity)),
        Packed::File(text, image, uses_alpha) => (file(text, image, uses_alpha), None),
        Packed::Text(text, positions, image, uses_alpha) => {
            let text = positions::put_back(&text, &positions, framing::MAX_UNPACKED_BYTES);
            (file(text.ok_or(CodeError::Malformed)?, image, uses_alpha), None)
        }
    };
    let level = level.map_err(CodeError::Level)?;
    if !dare.is_valid(Plan::named(&level.name).is_some()) {
        return Err(CodeError::Malformed);
    }
    let has_level_changed = sent_identity.is_some_and(|sent| sent != level.identity());
    let lost_ghost = has_level_changed && !std::mem::take(&mut dare.flights).is_empty();
    Ok(Shared { level, dare, lost_ghost })
}
