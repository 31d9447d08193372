//! The levels that come with the game.

use super::{LevelError, Source, daily};
use crate::content::campaign;

/// The campaign in order, then the others.
pub fn names() -> impl Iterator<Item = &'static str> {
    campaign::built_in().map(|level| level.name).chain([daily::NAME])
}

/// Whether a level came with the game, and not from a file.
pub fn is_built_in(level: &Source) -> bool {
    named(&level.name).is_some()
}

pub(super) fn named(wanted: &str) -> Option<Result<Source, LevelError>> {
    campaign::built_in()
        .find(|level| level.name.eq_ignore_ascii_case(wanted))
        .map(|level| Ok(Source::new(level.name, level.text)))
        .or_else(|| daily::named(wanted))
}
