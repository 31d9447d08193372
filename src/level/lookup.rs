//! The level that a word on the command line stands for.

use super::builtin::named;
use super::wording::fault_tr;
use super::{LevelError, Source, code, read};
use crate::platform::files;
use std::path::Path;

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
