//! A file that the game makes for the player to keep or to send.

use crate::platform::files;
use crate::storage::file_io::atomic;
use crate::storage::file_io::notice::describe_error;
use crate::text::tr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutgoingFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl OutgoingFile {
    /// Writes the file into `folder`, and returns its path. If the name is taken, a number is added
    /// to the name.
    pub fn write_in(&self, folder: &Path) -> Result<PathBuf, String> {
        let (stem, extension) = self.name.rsplit_once('.').unwrap_or((&self.name, ""));
        let mut path = folder.join(&self.name);
        let mut number = 1;
        while files::exists(&path) {
            number += 1;
            path.set_file_name(format!("{stem}-{number}.{extension}"));
        }
        self.write_to(&path).map(|()| path)
    }

    /// Writes the file at `path`. Fails if a file is already there, because that file might be the
    /// only copy of someone's progress. The error is a message for the player.
    pub fn write_to(&self, path: &Path) -> Result<(), String> {
        let written = match files::exists(path) {
            true => Err(io::Error::new(ErrorKind::AlreadyExists, tr!("export-exists"))),
            false => atomic::write(path, &self.bytes),
        };
        written.map_err(|error| describe_error(&error.into()))
    }
}
