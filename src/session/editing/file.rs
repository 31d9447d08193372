//! The file of the level that is being edited.

use crate::level::{LevelError, Source};
use crate::platform::Job;
use crate::platform::files::{self, FileStamp};
use crate::storage::{Store, read_level};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

pub struct EditedFile {
    path: PathBuf,
    /// The version that was last read from the file, if the file existed.
    seen: Option<Arc<Source>>,
    /// The version that the file has, or will have when the saves have finished.
    latest: Option<Arc<Source>>,
    /// The file's modification time and size when the file was last checked.
    stamp: Option<FileStamp>,
    /// The unfinished saves, oldest first. Every change is queued at once, because the system may
    /// end the game after any frame.
    saves: VecDeque<Job<bool>>,
    pub has_failed: bool,
}

impl EditedFile {
    pub fn of(level: &Arc<Source>) -> Self {
        let path = PathBuf::from(&level.name);
        let seen = files::exists(&path).then(|| level.clone());
        // The stamp starts as `None`, because the file may have changed since `level` was read.
        Self {
            path,
            latest: seen.clone(),
            seen,
            stamp: None,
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
    }

    pub fn collect_results(&mut self) {
        while self.saves.front_mut().is_some_and(Job::is_finished) {
            self.has_failed = self.saves.pop_front().and_then(Job::wait) != Some(true);
        }
    }

    /// Reads the file if it has been written since the last check, and has all of the editor's
    /// changes. A missing or empty file is ignored, because a text editor may be saving it.
    pub fn read_if_changed(&mut self) -> Result<Option<Source>, LevelError> {
        let stamp = files::stamp(&self.path).filter(|stamp| stamp.length > 0);
        if !self.saves.is_empty() || self.has_failed || stamp.is_none() || stamp == self.stamp {
            return Ok(None);
        }
        self.stamp = stamp;
        read_level(&self.path).map(Some)
    }
}
