//! The levels that come with the game.

use super::{Source, daily};
use crate::content::campaign;

/// The campaign in order, then the others.
pub fn names() -> impl Iterator<Item = &'static str> {
    campaign::built_in().map(|level| level.name).chain([daily::NAME])
}

pub fn named(wanted: &str) -> Option<Source> {
    campaign::built_in()
        .find(|level| level.name.eq_ignore_ascii_case(wanted))
        .map(|level| Source { name: level.name.into(), text: level.text.into(), image: None })
        .or_else(|| daily::named(wanted))
}
