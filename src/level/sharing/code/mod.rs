//! A share code is a line of text that contains a level, and optionally a compact ghost to race
//! against. `docs/sharing.md` describes the format.

mod framing;
#[cfg(test)]
mod tests;

pub use framing::CodeError;
#[cfg(test)]
pub use framing::VERSION;
#[cfg(any(test, fuzzing))]
pub use framing::wrap;

use crate::content::expedition::{Plan, RunResult, SECTORS};
use crate::level::builtin::named;
use crate::level::expedition;
use crate::level::{LightGhost, Png, Source};
use serde::{Deserialize, Serialize};

/// The contents of a share code.
#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    pub level: Source,
    pub ghost: Option<LightGhost>,
    /// Whether the code's ghost was dropped, because the ghost was flown on another release's
    /// version of this built-in level.
    pub lost_ghost: bool,
    /// The sender's result, if the level is an Expedition.
    pub dare: Option<RunResult>,
}

#[derive(Serialize, Deserialize)]
enum Packed {
    /// A built-in level's name, and the checksum of its gameplay (its identity).
    BuiltIn(String, u32),
    /// Any other level's text, heightmap and `uses_alpha` flag.
    File(String, Option<Png>, bool),
    /// The numbers of an Expedition's plan, and the sender's result. The variant's name is in every
    /// link, so it is short.
    #[serde(rename = "X")]
    Expedition(String, Option<RunResult>),
}

pub fn write(level: &Source, ghost: Option<&LightGhost>) -> Result<String, CodeError> {
    let packed = match level.as_built_in() {
        Some(built_in) => Packed::BuiltIn(built_in.name, level.identity()),
        None => {
            let Source { text, image, uses_alpha, .. } =
                level.detached().map_err(CodeError::Level)?;
            Packed::File(text, image, uses_alpha)
        }
    };
    wrapped(packed, ghost)
}

pub fn write_expedition(plan: Plan, result: Option<RunResult>) -> Result<String, CodeError> {
    wrapped(Packed::Expedition(plan.numbers(), result), None)
}

fn wrapped(packed: Packed, ghost: Option<&LightGhost>) -> Result<String, CodeError> {
    framing::wrap(&rmp_serde::to_vec(&(packed, ghost)).map_err(|_| CodeError::Malformed)?)
}

/// The URL that opens a share code in the web version of the game at `site`.
pub fn link(site: &str, code: &str) -> String {
    format!("{site}#{code}")
}

/// Reads the first valid share code in `text`, ignoring any text around the code. Returns None if
/// `text` contains nothing that looks like a code.
pub fn read(text: &str) -> Option<Result<Shared, CodeError>> {
    Some(framing::unwrap(text)?.and_then(|body| unpack(&body)))
}

fn unpack(body: &[u8]) -> Result<Shared, CodeError> {
    let (packed, mut ghost): (Packed, Option<LightGhost>) =
        rmp_serde::from_slice(body).map_err(|_| CodeError::Malformed)?;
    if ghost.as_ref().is_some_and(|ghost| !ghost.is_valid()) {
        return Err(CodeError::Malformed);
    }
    let (level, sent_identity) = match packed {
        Packed::Expedition(numbers, dare) => return unpack_expedition(&numbers, dare),
        Packed::BuiltIn(name, identity) => (named(&name).ok_or(CodeError::Newer)?, Some(identity)),
        Packed::File(text, image, uses_alpha) => {
            (Source { image, uses_alpha, ..Source::new("", text) }.detached(), None)
        }
    };
    let level = level.map_err(CodeError::Level)?;
    let has_level_changed = sent_identity.is_some_and(|sent| sent != level.identity());
    let lost_ghost = has_level_changed && ghost.is_some();
    if lost_ghost {
        ghost = None;
    }
    Ok(Shared { level, ghost, lost_ghost, dare: None })
}

fn unpack_expedition(numbers: &str, dare: Option<RunResult>) -> Result<Shared, CodeError> {
    if dare.is_some_and(|result| usize::from(result.sectors) > SECTORS) {
        return Err(CodeError::Malformed);
    }
    let plan = Plan::of_numbers(numbers).ok_or(CodeError::Newer)?;
    let level = expedition::first_sector(plan).map_err(CodeError::Level)?;
    Ok(Shared { level, ghost: None, lost_ghost: false, dare })
}
