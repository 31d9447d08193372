//! Reads a level's file and its heightmap from the disk.

use crate::content::expedition::{self, Plan};
use crate::level::daily::{self, Date};
use crate::level::text::{self, ReadError};
use crate::level::{self, LevelError, MAX_FILE_BYTES, MAX_IMAGE_BYTES, Source, code};
use crate::platform::{clock, files};
use crate::text::tr;
use std::path::Path;

/// Reads a text file that a player has written, such as a level or an input script.
pub fn read_text(path: &Path, max_bytes: u64) -> Result<String, LevelError> {
    let bytes = files::read(path, max_bytes).map_err(|error| ReadError::of(error, max_bytes));
    bytes.and_then(|bytes| text::decode(&bytes)).map_err(|error| error.in_file(path))
}

/// Reads a level's file, and the heightmap that the level names.
pub fn read_level(path: &Path) -> Result<Source, LevelError> {
    let source = Source::new(path.display().to_string(), read_text(path, MAX_FILE_BYTES)?);
    source
        .with_image_from(|file| files::read_plain(&level::path_beside(path, file), MAX_IMAGE_BYTES))
}

/// Finds the level that a command-line argument or a link's `level` parameter means. The argument
/// is tried as a built-in level's name, then as a path, and then as a share code or link.
/// The name `daily` means the Daily course of `today`, and `expedition` means a run from a new seed.
pub fn find_level(argument: impl AsRef<Path>, today: Date) -> Result<Source, LevelError> {
    let path = argument.as_ref();
    let word = path.to_str().unwrap_or_default();
    if word.eq_ignore_ascii_case(daily::NAME) {
        return level::find(daily::name_of(today));
    }
    if word.eq_ignore_ascii_case(expedition::NAME) {
        return level::find(
            Plan::first(clock::since_1970().as_millis() as u64 % Plan::SEEDS).name(),
        );
    }
    if let Some(built_in) = level::named(word) {
        return built_in;
    }
    if files::exists(path) {
        return read_level(path);
    }
    match code::read(word) {
        Some(Ok(shared)) => Ok(shared.level),
        Some(Err(fault)) => Err(LevelError::in_file(tr!("code-name"), fault)),
        None => Err(LevelError::in_file(path.display(), tr!("fault-no-such-level"))),
    }
}
