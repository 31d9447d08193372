//! A file for the player to keep or to send.

use crate::platform::files;
use crate::storage::file_io::atomic;
use crate::storage::file_io::notice::in_plain_words;
use crate::text::tr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutgoingFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl OutgoingFile {
    /// Writes it in this folder under a name that nothing has yet, and gives its path.
    pub fn write_in(&self, folder: &Path) -> Result<PathBuf, String> {
        let (stem, extension) = self.name.rsplit_once('.').unwrap_or((&self.name, ""));
        let (mut path, mut number) = (folder.join(&self.name), 1);
        while files::exists(&path) {
            number += 1;
            path.set_file_name(format!("{stem}-{number}.{extension}"));
        }
        self.write_to(&path).map(|()| path)
    }

    /// Replaces no file, which might be the only copy of someone's progress. The error is the cause.
    pub fn write_to(&self, path: &Path) -> Result<(), String> {
        let written = match files::exists(path) {
            true => Err(io::Error::new(ErrorKind::AlreadyExists, tr!("export-exists"))),
            false => atomic::write(path, &self.bytes),
        };
        written.map_err(|error| in_plain_words(&error.into()))
    }
}
