//! The operations on the stored files. Any operation may block on the disk, so they all run on the
//! store's worker. They run under the lock that all open copies of the game share.

mod backup;
mod bin;
mod friends;
mod ghosts;
mod levels;
mod runs;

pub use bin::{BinItem, Removed};

use super::file_io::folder::{self, FileStamp, Folder};
use super::file_io::naming::{self, SaveFile, SaveKind};
use super::flights::friend_table::FriendTable;
use super::flights::heightmaps::{Heightmaps, HoldsLevel};
use super::flights::recording::Recording;
use super::flights::suspended::Suspended;
use super::levels::folder::LevelFolder;
use super::migrations;
use super::profile::{Profile, ProfileFile};
use crate::content::Difficulty;
use crate::level::Source;
use crate::platform::files;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

pub struct Saves {
    folder: Folder,
    heightmaps: Heightmaps,
    levels: Option<LevelFolder>,
    profile: ProfileFile,
    /// The file of the run that this copy of the game is flying, with the file's modification time
    /// and size from when this copy last read or wrote it.
    own_run: Option<(SaveFile, Option<FileStamp>)>,
    /// The level that this copy of the game last wrote with `save_level`.
    own_level: Option<Arc<Source>>,
}

/// The saved data that the store keeps in memory for the menus, freshly read from the folder.
pub struct Overview {
    pub profile: Profile,
    /// The level of the most recently suspended run.
    pub latest_run: Option<Source>,
    /// The files of all suspended runs.
    pub run_files: BTreeSet<SaveFile>,
    /// Whether another copy of the game has continued or ended the run that this copy is flying.
    pub is_run_taken_over: bool,
    pub stamps: Stamps,
}

/// The modification times and sizes of the files that an `Overview` is read from. These values are
/// quick to read, and they change when the overview is out of date.
#[derive(Debug, Default, PartialEq)]
pub struct Stamps {
    profile: Option<FileStamp>,
    latest_run: Option<SaveFile>,
}

impl Stamps {
    pub fn of(root: Option<&Path>) -> Self {
        let Some(root) = root else { return Self::default() };
        Self {
            profile: files::stamp(&root.join(naming::profile_file().path())),
            latest_run: folder::oldest_first(root, SaveKind::Run).pop(),
        }
    }
}

/// The saved flights of one level.
#[derive(Default)]
pub struct SavedLevel {
    /// The player's best flight of the level.
    pub ghost: Option<Recording>,
    pub friends: FriendTable,
    /// The level's suspended run. Only `Store::look_up_to_fly` fills in this field.
    pub suspended: Option<Suspended>,
    /// The level in My levels that the suspended run was started from. The run itself stores no
    /// file path.
    pub original: Option<Source>,
}

impl Saves {
    pub fn open(mut folder: Folder, levels: Option<LevelFolder>) -> (Self, Overview) {
        // Taking the lock would create the folder, and a missing folder needs no lock.
        let _lock = folder.root().is_some_and(files::exists).then(|| folder.lock());
        let mut profile = ProfileFile::load(&mut folder);
        let mut heightmaps = Heightmaps::default();
        migrations::rewrite_old_files(&mut folder, &mut heightmaps, &mut profile);
        if let Some(levels) = &levels {
            migrations::convert_drafts(&mut folder, levels);
        }
        let mut saves =
            Self { folder, heightmaps, levels, profile, own_run: None, own_level: None };
        let overview = saves.overview();
        (saves, overview)
    }

    /// Calls `work` while holding the folder's lock.
    pub fn locked<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let _lock = self.folder.lock();
        work(self)
    }

    /// Saves the changes to the profile from `before` to `now`. Returns fresh data for the menus,
    /// including what other open copies of the game have saved.
    pub fn sync_profile(&mut self, before: &Profile, now: &Profile) -> Overview {
        self.profile.current = std::mem::take(&mut self.profile.current).with_changes(before, now);
        self.save_profile();
        self.overview()
    }

    pub fn look_up(&mut self, level: &Source, difficulty: Difficulty) -> SavedLevel {
        SavedLevel {
            ghost: self.ghost(level, difficulty),
            friends: self.friends(level),
            ..SavedLevel::default()
        }
    }

    fn save_profile(&mut self) {
        self.profile.save(&mut self.folder);
    }

    fn overview(&mut self) -> Overview {
        Overview {
            profile: self.profile.current.clone(),
            latest_run: self.latest_run(),
            run_files: self.folder.list(SaveKind::Run).into_iter().collect(),
            is_run_taken_over: self
                .own_run
                .as_ref()
                .is_some_and(|(file, _)| !self.is_own_run(file)),
            stamps: Stamps::of(self.folder.root()),
        }
    }

    /// Loads a run or a ghost with its heightmap.
    fn load<T: HoldsLevel>(&mut self, file: &SaveFile) -> Option<T> {
        self.heightmaps.load(&mut self.folder, file)
    }

    /// Saves a run or a ghost with its heightmap. Returns true if it was written to the disk.
    fn save<T: HoldsLevel>(&mut self, file: &SaveFile, value: T) -> bool {
        self.heightmaps.save(&mut self.folder, file, value)
    }
}
