//! Noticing that the level being flown, or its heightmap, has been saved again.

use super::loader::Loader;
use crate::level::{self, Source};
use crate::platform::files::{self, FileStamp};
use crate::sim::Stage;
use std::path::PathBuf;
use std::sync::Arc;

type Edited = (Arc<Source>, Arc<Stage>);

pub struct LevelWatch {
    path: PathBuf,
    heightmap: Option<PathBuf>,
    /// The level's and the heightmap's, at the last look.
    stamps: [Option<FileStamp>; 2],
    /// The newly saved level, while its stage is being built.
    edited: Option<Arc<Source>>,
}

impl LevelWatch {
    /// None for a level that is built in.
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
        watch.stamps[0].and(Some(watch))
    }

    /// Reads the level again if it has been saved since the last look. A file that is missing or
    /// empty is taken to be half way through being saved.
    pub fn check_file(&mut self) -> Result<(), level::LevelError> {
        let stamps = self.present_stamps();
        let is_saved = |(now, before): (Option<FileStamp>, _)| {
            now.is_some_and(|now| now.length > 0) && now != before
        };
        if stamps.into_iter().zip(self.stamps).any(is_saved) {
            self.stamps = stamps;
            self.edited = Some(Arc::new(level::read(&self.path)?));
        }
        Ok(())
    }

    fn present_stamps(&self) -> [Option<FileStamp>; 2] {
        [files::stamp(&self.path), self.heightmap.as_deref().and_then(files::stamp)]
    }

    /// The edited level, once its stage has been built.
    pub fn poll(&mut self, loader: &mut Loader) -> Result<Option<Edited>, level::LevelError> {
        let Some(built) = self.edited.as_ref().and_then(|level| loader.poll(level)) else {
            return Ok(None);
        };
        let level = self.edited.take();
        Ok(level.zip(Some(built?)))
    }
}
