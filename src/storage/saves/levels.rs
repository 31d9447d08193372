//! Adds levels to My levels, and removes them.

use super::Saves;
use crate::level::{LevelError, Source};
use crate::platform::files;
use crate::storage::file_io::notice::describe_error;
use crate::storage::levels::bundle::{LevelBundle, file_name_prefix};
use crate::storage::levels::folder::REMOVED_SUFFIX;
use crate::storage::levels::reader::read_level;
use crate::text::tr;
use std::io;

impl Saves {
    /// Saves a level as a new file, unless My levels already has the same level. Returns the level
    /// as it is read from its file.
    pub fn add_level(&mut self, level: &Source) -> Result<Source, LevelError> {
        let no_folder = || LevelError::in_file(&level.name, tr!("levels-no-folder"));
        let folder = self.levels.as_ref().ok_or_else(no_folder)?;
        let level = level.detached()?;
        let start = file_name_prefix(&level)?;
        let alike = folder.list().into_iter().filter(|file| file.name.starts_with(&start));
        let mut alike = alike.filter_map(|file| read_level(&file.path).ok());
        if let Some(same) = alike.find(|old| old.detached().is_ok_and(|old| old.text == level.text))
        {
            return Ok(same);
        }
        let bundle = LevelBundle::of(&level)?;
        let placed = bundle
            .place(level.image.as_ref(), folder.path(), self.folder.disk())
            .map_err(|error| LevelError::in_file(&bundle.name, describe_error(&error.into())))?;
        read_level(&placed.path)
    }

    /// Moves a level and its suspended run to the bin. The level's file stays in its folder under a
    /// new name.
    pub fn remove_level(&mut self, level: &Source) -> io::Result<()> {
        let mut aside = format!("{}{REMOVED_SUFFIX}", level.name);
        while files::exists(aside.as_ref()) {
            aside += "~";
        }
        self.folder.disk().rename(level.name.as_ref(), aside.as_ref())?;
        self.remove_run(level);
        Ok(())
    }
}
