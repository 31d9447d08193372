//! The levels that come with the game.

use super::wording::fault_tr;
use super::{LevelError, Source, code, daily, read};
use crate::content::campaign;
use crate::platform::files;
use std::path::Path;

/// The campaign in order, then the others.
pub fn names() -> impl Iterator<Item = &'static str> {
    campaign::built_in().map(|level| level.name).chain([daily::NAME])
}

/// Whether a level came with the game, and not from a file.
pub fn is_built_in(level: &Source) -> bool {
    named(&level.name).is_some()
}

/// The built-in level of this name, in any letter case, or else the file at this path, or else
/// the one in this share code or link.
pub fn find(name_or_path: impl AsRef<Path>) -> Result<Source, LevelError> {
    let path = name_or_path.as_ref();
    match path.to_str().and_then(named) {
        Some(source) => source,
        None if files::exists(path) => read(path),
        None => match path.to_str().and_then(code::read) {
            Some(Ok(shared)) => Ok(shared.level),
            Some(Err(fault)) => Err(LevelError::in_file(fault_tr!("code-name"), fault)),
            None => Err(LevelError::in_file(path.display(), fault_tr!("fault-no-such-level"))),
        },
    }
}

pub(super) fn named(wanted: &str) -> Option<Result<Source, LevelError>> {
    campaign::built_in()
        .find(|level| level.name.eq_ignore_ascii_case(wanted))
        .map(|level| Ok(Source::new(level.name, level.text)))
        .or_else(|| daily::named(wanted))
}
