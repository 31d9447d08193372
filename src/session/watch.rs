//! Detects when the file of the level being flown, or its heightmap, has been saved again.

use super::loader::Loader;
use crate::level::{self, Source};
use crate::platform::files::{self, FileStamp};
use crate::sim::Stage;
use crate::storage::read_level;
use std::path::PathBuf;
use std::sync::Arc;

type Edited = (Arc<Source>, Arc<Stage>);

pub struct LevelWatch {
    path: PathBuf,
    heightmap: Option<PathBuf>,
    /// The modification times and sizes of the level's file and of its heightmap, from the last
    /// check.
    stamps: [Option<FileStamp>; 2],
    /// The newly saved level. `Some` while its stage is being built.
    edited: Option<Arc<Source>>,
}

impl LevelWatch {
    /// Starts watching a level's file. Returns `None` if the level is built in or has no file.
    pub fn of(level: &Source) -> Option<Self> {
        if level::is_built_in(level) {
            return None;
        }
        let mut watch = Self {
            path: PathBuf::from(&level.name),
            heightmap: level.image_path(),
            stamps: [None; 2],
            edited: None,
        };
        watch.stamps = watch.present_stamps();
        let [level_stamp, _] = watch.stamps;
        level_stamp.is_some().then_some(watch)
    }

    /// Reads the level again if it has been saved since the last check. A missing or empty file is
    /// ignored, because an editor may be in the middle of saving it.
    pub fn check_file(&mut self) -> Result<(), level::LevelError> {
        let stamps = self.present_stamps();
        let is_saved = |(now, before): (Option<FileStamp>, _)| {
            now.is_some_and(|now| now.length > 0) && now != before
        };
        if stamps.into_iter().zip(self.stamps).any(is_saved) {
            self.stamps = stamps;
            self.edited = Some(Arc::new(read_level(&self.path)?));
        }
        Ok(())
    }

    fn present_stamps(&self) -> [Option<FileStamp>; 2] {
        [files::stamp(&self.path), self.heightmap.as_deref().and_then(files::stamp)]
    }

    /// Returns the edited level and its stage, once the stage has been built.
    pub fn poll(&mut self, loader: &mut Loader) -> Result<Option<Edited>, level::LevelError> {
        let Some(built) = self.edited.as_ref().and_then(|level| loader.poll(level)) else {
            return Ok(None);
        };
        let level = self.edited.take();
        Ok(level.zip(Some(built?)))
    }
}
