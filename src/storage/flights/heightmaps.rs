//! Each heightmap is stored once, under a name made from its contents. A stored run or ghost has
//! only that name, in its level's text.

use super::recording::Recording;
use super::suspended::Suspended;
use crate::level::{MOST_IMAGE_BYTES, Png, Source};
use crate::storage::file_io::envelope::Stored;
use crate::storage::file_io::folder::Folder;
use crate::storage::file_io::naming::{self, SaveFile, SaveKind};

/// The id of the message that names a heightmap to the player.
pub const MESSAGE: &str = "stored-level";

/// Something stored that has a copy of its level.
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

/// Gives a level its stored form, which has no path and no image. Returns the image.
pub fn take_image(level: &mut Source) -> Option<Png> {
    *level = naming::portable(level);
    level.image.take()
}

pub fn file_of(content_name: &str) -> SaveFile {
    SaveKind::Heightmap.file(content_name.trim_end_matches(".png"))
}

/// Loads and saves runs and ghosts together with their heightmaps.
#[derive(Default)]
pub struct Heightmaps {
    /// The last one that was read or written. A level's run and ghosts all need the same one.
    last: Option<Png>,
}

impl Heightmaps {
    pub fn load<T: HoldsLevel>(&mut self, folder: &mut Folder, file: &SaveFile) -> Option<T> {
        let mut value: T = folder.load(file)?;
        if let Some(name) = naming::lacking_image(value.level_mut()) {
            value.level_mut().image = self.image(folder, &name);
        }
        Some(value)
    }

    /// Says whether the value and its heightmap both reached the disk.
    pub fn save<T: HoldsLevel>(
        &mut self,
        folder: &mut Folder,
        file: &SaveFile,
        mut value: T,
    ) -> bool {
        // The heightmap goes first, so that no file on the disk names one that is missing.
        let mut stored = value.level_mut().clone();
        if take_image(&mut stored).is_none_or(|image| self.keep(folder, image)) {
            *value.level_mut() = stored;
        } else {
            *value.level_mut() = naming::portable(value.level_mut());
        }
        folder.save(file, &value)
    }

    /// Says whether the heightmap is on the disk.
    fn keep(&mut self, folder: &mut Folder, image: Png) -> bool {
        let file = file_of(image.content_name());
        let is_there =
            folder.stamp(&file).is_some() && self.image(folder, image.content_name()).is_some();
        is_there || folder.save_bytes(&file, MESSAGE, image.to_vec())
    }

    /// None if the file is missing or damaged. The next save of its level then writes it again.
    fn image(&mut self, folder: &mut Folder, name: &str) -> Option<Png> {
        if self.last.as_ref().is_none_or(|last| last.content_name() != name) {
            let bytes = folder.load_bytes(&file_of(name), MESSAGE, MOST_IMAGE_BYTES);
            self.last = bytes.map(Png::from).filter(|image| image.content_name() == name);
        }
        self.last.clone()
    }
}
