//! A file that holds a level, its heightmap and a ghost. The game shares this file when the level
//! is too large for a link.

use super::outgoing::OutgoingFile;
use crate::level::{LightGhost, Source};
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use crate::storage::file_io::notice::describe_error;
use crate::storage::levels::bundle::file_name_prefix;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedLevel {
    pub(in crate::storage) level: Source,
    pub(in crate::storage) ghost: Option<LightGhost>,
}

impl SharedLevel {
    /// Makes the file for sharing a level. A level with no heightmap and no ghost becomes a plain
    /// level file. The error is a message for the player.
    pub fn file(level: &Source, ghost: Option<&LightGhost>) -> Result<OutgoingFile, String> {
        let level = level.detached().map_err(|error| error.without_file())?;
        let stem = format!("{}level", file_name_prefix(&level).unwrap_or_default());
        if level.image.is_none() && ghost.is_none() {
            return Ok(OutgoingFile {
                name: format!("{stem}.toml"),
                bytes: level.text.into_bytes(),
            });
        }
        let name = format!("{stem}.tiltwing");
        let bytes = Self { level, ghost: ghost.cloned() }.to_bytes();
        Ok(OutgoingFile { name, bytes: bytes.map_err(|error| describe_error(&error))? })
    }
}

impl Stored for SharedLevel {
    const FORMAT: Format = envelope::SHARED_LEVEL;

    fn validated(self) -> Result<Self, StorageError> {
        match self.ghost.as_ref().is_none_or(LightGhost::is_valid) {
            true => Ok(self),
            false => Err(StorageError::malformed("its ghost's track does not fit its time")),
        }
    }
}
