//! Stores each heightmap once, under a content name, which is made from a hash of the image. A
//! stored run or ghost holds only that name, in its level's text.

use super::recording::Recording;
use super::suspended::Suspended;
use crate::level::{MAX_IMAGE_BYTES, Png, Source};
use crate::storage::file_io::envelope::Stored;
use crate::storage::file_io::folder::Folder;
use crate::storage::file_io::naming::{self, SaveFile, SaveKind};

/// The id of the translated message that names a heightmap or a level's file to the player.
pub const MESSAGE: &str = "stored-level";

/// A stored type that contains a copy of its level.
pub trait HoldsLevel: Stored {
    fn level_mut(&mut self) -> &mut Source;
}

impl HoldsLevel for Recording {
    fn level_mut(&mut self) -> &mut Source {
        &mut self.level
    }
}

impl HoldsLevel for Suspended {
    fn level_mut(&mut self) -> &mut Source {
        &mut self.level
    }
}

/// Removes the file paths and the heightmap from a level, and returns the heightmap.
pub fn take_image(level: &mut Source) -> Option<Png> {
    *level = naming::without_paths(level);
    level.image.take()
}

pub fn file_of(content_name: &str) -> SaveFile {
    SaveKind::Heightmap.file(content_name.trim_end_matches(".png"))
}

/// Loads and saves runs and ghosts together with their heightmaps.
#[derive(Default)]
pub struct Heightmaps {
    /// A cache of the heightmap that was read last. A level's run and ghosts all use the same
    /// heightmap.
    last: Option<Png>,
}

impl Heightmaps {
    pub fn load<T: HoldsLevel>(&mut self, folder: &mut Folder, file: &SaveFile) -> Option<T> {
        let mut value: T = folder.load(file)?;
        if let Some(name) = naming::separate_heightmap_name(value.level_mut()) {
            value.level_mut().image = self.image(folder, &name);
        }
        Some(value)
    }

    /// Saves a run or a ghost, and returns true if it was written to the disk. If the heightmap
    /// cannot be saved separately, the heightmap stays inside the run's or ghost's file.
    pub fn save<T: HoldsLevel>(
        &mut self,
        folder: &mut Folder,
        file: &SaveFile,
        mut value: T,
    ) -> bool {
        // The heightmap is written first, so that no file on the disk refers to a missing
        // heightmap.
        let mut stored = value.level_mut().clone();
        if take_image(&mut stored).is_none_or(|image| self.keep(folder, image)) {
            *value.level_mut() = stored;
        } else {
            *value.level_mut() = naming::without_paths(value.level_mut());
        }
        folder.save(file, &value)
    }

    /// Saves a heightmap unless the disk already has an undamaged copy. Returns true if the
    /// heightmap is on the disk afterwards.
    fn keep(&mut self, folder: &mut Folder, image: Png) -> bool {
        let file = file_of(image.content_name());
        let is_there =
            folder.stamp(&file).is_some() && self.image(folder, image.content_name()).is_some();
        is_there || folder.save_bytes(&file, MESSAGE, image.to_vec())
    }

    /// Loads a heightmap by its hash-based name. Returns `None` if the file is missing or damaged,
    /// and the next save of its level then writes the file again.
    fn image(&mut self, folder: &mut Folder, name: &str) -> Option<Png> {
        if self.last.as_ref().is_none_or(|last| last.content_name() != name) {
            let bytes = folder.load_bytes(&file_of(name), MESSAGE, MAX_IMAGE_BYTES);
            self.last = bytes.map(Png::from).filter(|image| image.content_name() == name);
        }
        self.last.clone()
    }
}
