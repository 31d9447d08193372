//! A backup: one file that holds everything that a player has made or earned.

use super::transfer::TransferError;
use crate::level::{OldDraft, Png};
use crate::platform::files;
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use crate::storage::flights::friend_table::{FriendTable, OldFriendGhost};
use crate::storage::flights::recording::Recording;
use crate::storage::flights::suspended::Suspended;
use crate::storage::levels::bundle::LevelBundle;
use crate::storage::profile::Profile;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const STEM: &str = "tiltwing-progress";

/// The contents of a backup. Each list is in the order in which its items were saved. Version 1 has
/// only `profile`, `ghosts` and `runs`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    pub(in crate::storage) profile: Profile,
    pub(in crate::storage) ghosts: Vec<Recording>,
    pub(in crate::storage) runs: Vec<Suspended>,
    /// The tables of friends, each with its `FriendTable::key`.
    #[serde(default)]
    pub(in crate::storage) tables: Vec<(u32, FriendTable)>,
    /// Version 1 has this field instead of `tables`.
    #[serde(default, skip_serializing)]
    pub(in crate::storage) friends: Vec<(u32, OldFriendGhost)>,
    #[serde(default)]
    pub(in crate::storage) drafts: Vec<OldDraft>,
    #[serde(default)]
    pub(in crate::storage) removed_drafts: Vec<OldDraft>,
    #[serde(default)]
    pub(in crate::storage) removed_runs: Vec<Suspended>,
    /// The files of the levels folder: the levels, the removed levels, and the images that no valid
    /// level uses.
    #[serde(default)]
    pub(in crate::storage) levels: Vec<LevelBundle>,
    /// Each heightmap, stored once. The levels, runs and ghosts refer to a heightmap by a name that
    /// is made from its hash.
    #[serde(default)]
    pub(in crate::storage) heightmaps: Vec<Png>,
}

impl Archive {
    /// The file name of a backup that is made on this date.
    pub fn file_name(date: Date) -> String {
        format!("{STEM}-{date}.save")
    }

    pub fn read(path: &Path) -> Result<Self, TransferError> {
        Self::read_with(|max_bytes| files::read_plain(path, max_bytes))
            .map_err(|error| TransferError::Import(path.into(), error))
    }

    /// Lists the backup files in a folder. The match ignores case and any extra text in a file's
    /// name, because downloading or copying a file can add such text.
    pub fn files_in(folder: &Path) -> Vec<PathBuf> {
        let is_backup = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().to_lowercase().contains(STEM))
        };
        let mut paths: Vec<_> = files::list(folder).filter(is_backup).collect();
        paths.sort();
        paths
    }
}

impl Stored for Archive {
    const FORMAT: Format = envelope::PROGRESS;

    fn validated(self) -> Result<Self, StorageError> {
        fn all<T: Stored>(items: Vec<T>) -> Result<Vec<T>, StorageError> {
            items.into_iter().map(Stored::validated).collect()
        }
        if !self.levels.iter().all(LevelBundle::is_safe) {
            return Err(StorageError::malformed("it names a file outside the levels folder"));
        }
        let tables = self.tables.into_iter().map(|(key, table)| Ok((key, table.validated()?)));
        Ok(Self {
            profile: self.profile.validated()?,
            ghosts: all(self.ghosts)?,
            runs: all(self.runs)?,
            tables: tables.collect::<Result<_, StorageError>>()?,
            friends: self.friends,
            drafts: all(self.drafts)?,
            removed_drafts: all(self.removed_drafts)?,
            removed_runs: all(self.removed_runs)?,
            levels: self.levels,
            heightmaps: self.heightmaps,
        })
    }
}
