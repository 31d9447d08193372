//! All of a player's progress as one file, to carry to another device.

use super::atomic;
use super::envelope::{self, Format, StorageError, Stored};
use super::folder::file_name;
use super::notice::in_plain_words;
use super::profile::Profile;
use super::recording::Recording;
use super::suspended::Suspended;
use crate::level::daily;
use crate::platform::files;
use crate::text::tr;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub const STEM: &str = "tiltwing-progress";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    pub(super) profile: Profile,
    pub(super) ghosts: Vec<Recording>,
    pub(super) runs: Vec<Suspended>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transferred {
    Exported(PathBuf),
    Imported(PathBuf),
}

impl fmt::Display for Transferred {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Exported(path) => tr!("export-done", file = file_name(path)),
            Self::Imported(path) => tr!("import-done", file = file_name(path)),
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("{}", tr!("export-failed", file = .0.display().to_string(), cause = in_plain_words(.1)))]
    Export(PathBuf, StorageError),
    #[error("{}", tr!("import-failed", file = .0.display().to_string(), cause = in_plain_words(.1)))]
    Import(PathBuf, StorageError),
}

impl Archive {
    /// A name in this folder that nothing has yet.
    pub fn new_file_in(folder: &Path) -> PathBuf {
        let (today, mut number) = (daily::today(), 1);
        let mut path = folder.join(format!("{STEM}-{today}.save"));
        while files::exists(&path) {
            number += 1;
            path.set_file_name(format!("{STEM}-{today}-{number}.save"));
        }
        path
    }

    /// Those in this folder, however a download or a copy has added to their names.
    pub fn files_in(folder: &Path) -> Vec<PathBuf> {
        let is_one = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().to_lowercase().contains(STEM))
        };
        let mut paths: Vec<_> = files::list(folder).filter(is_one).collect();
        paths.sort();
        paths
    }

    pub(super) fn read(path: &Path) -> Result<Self, TransferError> {
        Self::read_with(|most_bytes| files::read_plain(path, most_bytes))
            .map_err(|fault| TransferError::Import(path.into(), fault))
    }

    /// It replaces no file, which might be the only copy of someone's progress.
    pub(super) fn write(&self, path: &Path) -> Result<(), TransferError> {
        let write = |bytes: Vec<u8>| match files::exists(path) {
            true => Err(io::Error::new(ErrorKind::AlreadyExists, tr!("export-exists")).into()),
            false => Ok(atomic::write(path, &bytes)?),
        };
        self.to_bytes().and_then(write).map_err(|fault| TransferError::Export(path.into(), fault))
    }
}

impl Stored for Archive {
    const FORMAT: Format = envelope::PROGRESS;

    fn checked(self) -> Result<Self, StorageError> {
        Ok(Self {
            profile: self.profile.checked()?,
            ghosts: self.ghosts.into_iter().map(Stored::checked).collect::<Result<_, _>>()?,
            runs: self.runs.into_iter().map(Stored::checked).collect::<Result<_, _>>()?,
        })
    }
}
