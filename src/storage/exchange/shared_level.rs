//! A file that holds a level, its heightmap and its flights. The game shares this file when the level
//! is too large for a link.

use super::outgoing::OutgoingFile;
use crate::level::{Dare, Source};
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use crate::storage::file_io::notice::describe_error;
use crate::storage::levels::bundle::file_name_prefix;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedLevel {
    pub(in crate::storage) level: Source,
    pub(in crate::storage) dare: Dare,
}

impl SharedLevel {
    /// Makes the file for sharing a level. A level with no heightmap and no flight becomes a plain
    /// level file. The error is a message for the player.
    pub fn file(level: &Source, dare: &Dare) -> Result<OutgoingFile, String> {
        let level = level.detached().map_err(|error| error.without_file())?;
        let stem = format!("{}level", file_name_prefix(&level).unwrap_or_default());
        if level.image.is_none() && dare.flights.is_empty() {
            return Ok(OutgoingFile {
                name: format!("{stem}.toml"),
                bytes: level.text.into_bytes(),
            });
        }
        let name = format!("{stem}.tiltwing");
        let bytes = Self { level, dare: dare.clone() }.to_bytes();
        Ok(OutgoingFile { name, bytes: bytes.map_err(|error| describe_error(&error))? })
    }
}

impl Stored for SharedLevel {
    const FORMAT: Format = envelope::SHARED_LEVEL;

    fn validated(self) -> Result<Self, StorageError> {
        match self.dare.is_valid(false) {
            true => Ok(self),
            false => Err(StorageError::malformed("its flights do not fit the level")),
        }
    }
}
