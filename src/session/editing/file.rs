//! The file of the level that is being edited.

use crate::level::{LevelError, Png, Source};
use crate::platform::Job;
use crate::platform::files::{self, FileStamp};
use crate::storage::{Store, read_level};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct EditedFile {
    path: PathBuf,
    /// The version that was last read from the file, if the file existed.
    seen: Option<Arc<Source>>,
    /// The version that the file has, or will have when the saves have finished.
    latest: Option<Arc<Source>>,
    /// The heightmap that was last read, and the path of its file.
    heightmap: Option<Png>,
    heightmap_path: Option<PathBuf>,
    /// The modification times and sizes of the level's file and of its heightmap, from the last
    /// check.
    stamps: [Option<FileStamp>; 2],
    /// The unfinished saves, oldest first. Every change is queued at once, because the system may
    /// end the game after any frame.
    saves: VecDeque<Job<bool>>,
    pub has_failed: bool,
}

impl EditedFile {
    pub fn of(level: &Arc<Source>) -> Self {
        let path = PathBuf::from(&level.name);
        let seen = files::exists(&path).then(|| level.clone());
        // The stamps start as `None`, because the files may have changed since `level` was read.
        Self {
            path,
            latest: seen.clone(),
            seen,
            heightmap: level.image.clone(),
            heightmap_path: level.image_path(),
            stamps: [None; 2],
            saves: VecDeque::new(),
            has_failed: false,
        }
    }

    pub fn save(&mut self, level: &Arc<Source>, store: &Store) {
        if self.has_failed || self.latest.as_ref() != Some(level) {
            self.latest = Some(level.clone());
            self.saves.push_back(store.save_level(level.clone(), self.seen.clone()));
        }
    }

    /// Records that `level` is the version in the file.
    pub fn mark_as_read(&mut self, level: &Arc<Source>) {
        self.seen = Some(level.clone());
        self.latest = Some(level.clone());
        self.heightmap = level.image.clone();
        self.heightmap_path = level.image_path();
    }

    /// Whether `saved` has another heightmap than the one that was last read. The editor's own
    /// heightmap cannot tell this, because Undo may bring back an old heightmap without writing it.
    pub fn has_new_heightmap(&self, saved: &Source) -> bool {
        saved.image.is_some() && saved.image != self.heightmap
    }

    pub fn collect_results(&mut self) {
        while self.saves.front_mut().is_some_and(Job::is_finished) {
            self.has_failed = self.saves.pop_front().and_then(Job::wait) != Some(true);
        }
    }

    /// Reads the level if its file or its heightmap has been written since the last check, and the
    /// file has all of the editor's changes. A missing or empty file is ignored, because another
    /// program may be saving it.
    pub fn read_if_changed(&mut self) -> Result<Option<Source>, LevelError> {
        let stamp = |path: &Path| files::stamp(path).filter(|stamp| stamp.length > 0);
        let level = stamp(&self.path);
        let heightmap = self.heightmap_path.as_deref().and_then(stamp).or(self.stamps[1]);
        let stamps = [level, heightmap];
        if !self.saves.is_empty() || self.has_failed || level.is_none() || stamps == self.stamps {
            return Ok(None);
        }
        self.stamps = stamps;
        read_level(&self.path).map(Some)
    }
}
