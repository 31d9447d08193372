//! Share codes: a level, and perhaps a light ghost, as a line of text. `docs/sharing.md` has the format.

mod framing;
#[cfg(test)]
mod tests;

pub use framing::CodeError;
#[cfg(test)]
pub use framing::VERSION;
#[cfg(any(test, fuzzing))]
pub use framing::wrap;

use crate::level::builtin::named;
use crate::level::{LightGhost, Png, Source};
use serde::{Deserialize, Serialize};

/// What a code holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    pub level: Source,
    pub ghost: Option<LightGhost>,
    /// It had a ghost, flown on another release's version of this built-in level.
    pub lost_ghost: bool,
}

#[derive(Serialize, Deserialize)]
enum Packed {
    /// Its name and its course.
    BuiltIn(String, u32),
    /// Its text, its image, and whether that uses alpha.
    File(String, Option<Png>, bool),
}

pub fn write(level: &Source, ghost: Option<&LightGhost>) -> Result<String, CodeError> {
    let packed = match level.as_built_in() {
        Some(built_in) => Packed::BuiltIn(built_in.name, level.course()),
        None => {
            let Source { text, image, uses_alpha, .. } =
                level.detached().map_err(CodeError::Level)?;
            Packed::File(text, image, uses_alpha)
        }
    };
    framing::wrap(&rmp_serde::to_vec(&(packed, ghost)).map_err(|_| CodeError::Malformed)?)
}

/// The address that opens a code in the game at this site.
pub fn link(site: &str, code: &str) -> String {
    format!("{site}#{code}")
}

/// The first whole code in this text, whatever stands round it. None if it has nothing like one.
pub fn read(text: &str) -> Option<Result<Shared, CodeError>> {
    Some(framing::unwrap(text)?.and_then(|body| unpack(&body)))
}

fn unpack(body: &[u8]) -> Result<Shared, CodeError> {
    let (packed, mut ghost): (Packed, Option<LightGhost>) =
        rmp_serde::from_slice(body).map_err(|_| CodeError::Malformed)?;
    if ghost.as_ref().is_some_and(|ghost| !ghost.is_sound()) {
        return Err(CodeError::Malformed);
    }
    let (level, course) = match packed {
        Packed::BuiltIn(name, course) => (named(&name).ok_or(CodeError::Newer)?, Some(course)),
        Packed::File(text, image, uses_alpha) => {
            (Source { image, uses_alpha, ..Source::new("", text) }.detached(), None)
        }
    };
    let level = level.map_err(CodeError::Level)?;
    let lost_ghost = ghost.take_if(|_| course.is_some_and(|it| it != level.course())).is_some();
    Ok(Shared { level, ghost, lost_ghost })
}
