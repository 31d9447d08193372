//! The level format and its checks. `docs/levels.md` is the manual for level authors.
//!
//! A `Source` holds a level's TOML text. `reading` parses the text into a `LevelDoc`, and
//! `building` checks the `LevelDoc` and builds a `Stage` from it. This module reads no file and no
//! clock: its callers pass in the bytes and the date.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod building;
mod builtin;
pub mod daily;
mod doc;
pub mod editing;
pub mod expedition;
mod faults;
pub mod free_flight;
mod heightmap;
mod identity;
mod limits;
mod migrations;
mod old_draft;
mod pieces;
mod reading;
mod sharing;
mod source;
mod spline;
#[cfg(test)]
mod tests;
mod warnings;

pub use builtin::description::Description;
#[cfg(test)]
pub use builtin::samples;
pub use builtin::translation::Words;
pub use builtin::{find, is_built_in, named, names};
pub use doc::{LevelDoc, StartDoc};
pub use faults::error::LevelError;
pub use heightmap::png::Png;
pub use limits::{
    FILE_BYTES as MAX_FILE_BYTES, IMAGE_BYTES as MAX_IMAGE_BYTES, OBJECTIVES as MAX_OBJECTIVES,
};
pub use old_draft::OldDraft;
pub use reading::text;
pub use sharing::ace_ghosts::ace_ghost;
pub use sharing::code;
pub use sharing::dare::Dare;
pub use sharing::ghost_path::GhostPath;
pub use sharing::light_ghost::{LightGhost, PilotName};
pub use sharing::old_ghost::OldGhost;
pub use source::{Source, path_beside};
