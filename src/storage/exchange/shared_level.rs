//! A level as one file, with its heightmap and a ghost, for when it is too long for a link.

use super::outgoing::OutgoingFile;
use crate::level::{LightGhost, Source};
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use crate::storage::file_io::notice::in_plain_words;
use crate::storage::levels::bundle::name_start;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedLevel {
    pub(in crate::storage) level: Source,
    pub(in crate::storage) ghost: Option<LightGhost>,
}

impl SharedLevel {
    /// The error is the cause, in the player's words.
    pub fn file(level: &Source, ghost: Option<&LightGhost>) -> Result<OutgoingFile, String> {
        let level = level.detached().map_err(|error| error.without_file())?;
        let name = format!("{}level.tiltwing", name_start(&level).unwrap_or_default());
        let bytes = Self { level, ghost: ghost.cloned() }.to_bytes();
        Ok(OutgoingFile { name, bytes: bytes.map_err(|fault| in_plain_words(&fault))? })
    }
}

impl Stored for SharedLevel {
    const FORMAT: Format = envelope::SHARED_LEVEL;

    fn checked(self) -> Result<Self, StorageError> {
        match self.ghost.as_ref().is_none_or(LightGhost::is_sound) {
            true => Ok(self),
            false => Err(StorageError::malformed("its ghost's track does not fit its time")),
        }
    }
}
