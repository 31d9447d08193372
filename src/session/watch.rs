//! Noticing that the level being flown has been saved again.

use super::loader::Loader;
use crate::level::{self, Source};
use crate::platform::files::{self, FileStamp};
use crate::sim::Stage;
use std::path::PathBuf;
use std::sync::Arc;

type Edited = (Arc<Source>, Arc<Stage>);

pub struct LevelWatch {
    path: PathBuf,
    stamp: FileStamp,
    /// The newly saved level, while its stage is being built.
    edited: Option<Arc<Source>>,
}

impl LevelWatch {
    /// None for a level that is built in.
    pub fn of(level: &Source) -> Option<Self> {
        if level::names().any(|name| name == level.name) {
            return None;
        }
        let path = PathBuf::from(&level.name);
        Some(Self { stamp: files::stamp(&path)?, path, edited: None })
    }

    /// Reads the level again if it has been saved since the last look. A file that is missing or
    /// empty is taken to be half way through being saved.
    pub fn check_file(&mut self) -> Result<(), level::Error> {
        let is_new = |stamp: &FileStamp| *stamp != self.stamp && stamp.length > 0;
        if let Some(stamp) = files::stamp(&self.path).filter(is_new) {
            self.stamp = stamp;
            self.edited = Some(Arc::new(level::read(&self.path)?));
        }
        Ok(())
    }

    /// The edited level, once its stage has been built.
    pub fn poll(&mut self, loader: &mut Loader) -> Result<Option<Edited>, level::Error> {
        let Some(built) = self.edited.as_ref().and_then(|level| loader.poll(level)) else {
            return Ok(None);
        };
        let level = self.edited.take();
        Ok(level.zip(Some(built?)))
    }
}
