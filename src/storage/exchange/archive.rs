//! A backup: all that a player has made or earned, as one file.

use super::transfer::TransferError;
use crate::level::draft::Draft;
use crate::level::{Png, daily};
use crate::platform::files;
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use crate::storage::flights::friend_ghost::FriendGhost;
use crate::storage::flights::recording::Recording;
use crate::storage::flights::suspended::Suspended;
use crate::storage::levels::bundle::LevelBundle;
use crate::storage::profile::Profile;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const STEM: &str = "tiltwing-progress";

/// Each list is in the order that its items were saved. Version 1 has only the first three fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    pub(in crate::storage) profile: Profile,
    pub(in crate::storage) ghosts: Vec<Recording>,
    pub(in crate::storage) runs: Vec<Suspended>,
    /// Each with its course.
    #[serde(default)]
    pub(in crate::storage) friends: Vec<(u32, FriendGhost)>,
    #[serde(default)]
    pub(in crate::storage) drafts: Vec<Draft>,
    #[serde(default)]
    pub(in crate::storage) removed_drafts: Vec<Draft>,
    #[serde(default)]
    pub(in crate::storage) removed_runs: Vec<Suspended>,
    /// The levels, those in the bin, and the images that no sound level names.
    #[serde(default)]
    pub(in crate::storage) levels: Vec<LevelBundle>,
    /// All the rest name these by their contents.
    #[serde(default)]
    pub(in crate::storage) heightmaps: Vec<Png>,
}

impl Archive {
    pub fn todays_name() -> String {
        format!("{STEM}-{}.save", daily::today())
    }

    pub fn read(path: &Path) -> Result<Self, TransferError> {
        Self::read_with(|most_bytes| files::read_plain(path, most_bytes))
            .map_err(|fault| TransferError::Import(path.into(), fault))
    }

    /// The backups in this folder, however a download or a copy has added to their names.
    pub fn files_in(folder: &Path) -> Vec<PathBuf> {
        let is_one = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().to_lowercase().contains(STEM))
        };
        let mut paths: Vec<_> = files::list(folder).filter(is_one).collect();
        paths.sort();
        paths
    }
}

impl Stored for Archive {
    const FORMAT: Format = envelope::PROGRESS;

    fn checked(self) -> Result<Self, StorageError> {
        fn all<T: Stored>(items: Vec<T>) -> Result<Vec<T>, StorageError> {
            items.into_iter().map(Stored::checked).collect()
        }
        if !self.levels.iter().all(LevelBundle::is_safe) {
            return Err(StorageError::malformed("it names a file outside the levels folder"));
        }
        let friends = self.friends.into_iter().map(|(course, it)| Ok((course, it.checked()?)));
        Ok(Self {
            profile: self.profile.checked()?,
            ghosts: all(self.ghosts)?,
            runs: all(self.runs)?,
            friends: friends.collect::<Result<_, StorageError>>()?,
            drafts: all(self.drafts)?,
            removed_drafts: all(self.removed_drafts)?,
            removed_runs: all(self.removed_runs)?,
            levels: self.levels,
            heightmaps: self.heightmaps,
        })
    }
}
