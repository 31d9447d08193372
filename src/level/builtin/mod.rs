//! The levels that come with the game.

pub mod description;
pub mod translation;

use super::faults::wording::fault_tr;
use super::{LevelError, Source, daily, expedition, free_flight};
use crate::content::campaign;
use crate::content::expedition::Plan;

/// The names of the missions in order, and then of the other levels that have a file in the game.
/// The generated levels are not listed: the Dailies, the Expeditions and Free flight.
pub fn names() -> impl Iterator<Item = &'static str> {
    campaign::built_in().map(|level| level.name)
}

/// Whether a level came with the game, and not from a player's file.
pub fn is_built_in(level: &Source) -> bool {
    named(&level.name).is_some()
}

/// The built-in level with this name, in any letter case, or None if there is no such level.
/// The name of a Daily course must include its date. An Expedition gives its first sector.
pub fn named(name: &str) -> Option<Result<Source, LevelError>> {
    campaign::built_in()
        .find(|level| level.name.eq_ignore_ascii_case(name))
        .map(|level| Ok(Source::new(level.name, level.text)))
        .or_else(|| daily::named(name))
        .or_else(|| Plan::named(name).map(expedition::first_sector))
        .or_else(|| {
            free_flight::setting_of(name).map(|(biome, hour)| free_flight::level(biome, hour))
        })
}

/// Like `named`, but an unknown name is an error.
pub fn find(name: impl AsRef<str>) -> Result<Source, LevelError> {
    let name = name.as_ref();
    named(name).unwrap_or_else(|| Err(LevelError::in_file(name, fault_tr!("fault-no-such-level"))))
}

/// Every level of `names`, and one Daily course.
#[cfg(test)]
pub fn samples() -> impl Iterator<Item = Source> {
    names().chain(["daily-2027-01-02"]).map(|name| find(name).unwrap())
}

impl Source {
    /// This release's version of the built-in level that has this level's name.
    pub fn current_built_in(&self) -> Option<Self> {
        named(&self.name)?.ok()
    }

    /// The built-in level with this level's name, if that level also has the same gameplay checksum
    /// (identity).
    pub fn as_built_in(&self) -> Option<Self> {
        self.current_built_in().filter(|built_in| built_in.has_identity_of(self))
    }
}
