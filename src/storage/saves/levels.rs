//! Adds levels to My levels, saves changes to them, and removes them.

use super::Saves;
use crate::level::{LevelError, MAX_FILE_BYTES, Source, text};
use crate::platform::files;
use crate::storage::file_io::atomic::{Backup, replace_creating_folder};
use crate::storage::file_io::naming::without_folders;
use crate::storage::file_io::notice::{Notice, describe_error};
use crate::storage::flights::heightmaps;
use crate::storage::levels::bundle::{LevelBundle, file_name_prefix};
use crate::storage::levels::folder::{LevelFile, RECEIVED, REMOVED_SUFFIX};
use crate::storage::levels::reader::read_level;
use crate::text::tr;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Sharing adds a proof and a maker to a level's text, and renames its heightmap. Those changes
/// make the text at most this many bytes longer or shorter.
const SHARING_BYTES: u64 = 300;

impl Saves {
    /// Saves a received level as a new file, unless My levels already has the same level. Returns
    /// the level as it is read from its file.
    pub fn add_level(&mut self, level: &Source) -> Result<Source, LevelError> {
        let no_folder = || LevelError::in_file(&level.name, tr!("levels-no-folder"));
        let folder = self.levels.as_ref().ok_or_else(no_folder)?;
        let level = level.detached()?;
        let start = file_name_prefix(&level)?;
        let may_be_same = |file: &LevelFile| {
            without_folders(&file.name).starts_with(&start)
                || file.stamp.length.abs_diff(level.text.len() as u64) <= SHARING_BYTES
        };
        let title = level.describe_words()?.title;
        let is_same = |old: &Source| {
            let is_own = !folder.has_received(old)
                && old.describe_words().is_ok_and(|old| old.title == title);
            old.detached()
                .is_ok_and(|old| old.text == level.text || (is_own && old.was_shared_as(&level)))
        };
        let alike = folder.list().into_iter().filter(may_be_same);
        if let Some(same) = alike.filter_map(|file| read_level(&file.path).ok()).find(is_same) {
            return Ok(same);
        }
        let bundle = LevelBundle::of(&level)?;
        let placed = bundle
            .place(level.image.as_ref(), &folder.path().join(RECEIVED), self.folder.disk())
            .map_err(|error| LevelError::in_file(&bundle.name, describe_error(&error.into())))?;
        read_level(&placed.path)
    }

    /// Writes a level to its own file, and returns true on success. If the file holds a version
    /// other than `seen`, and this copy of the game did not write it, that version goes to the bin.
    pub fn save_level(&mut self, level: Arc<Source>, seen: Option<&Source>) -> bool {
        let written = self.write_level(&level, seen);
        let is_saved = self.folder.report(heightmaps::MESSAGE, written.map_err(Into::into));
        if is_saved {
            self.own_level = Some(level);
        }
        is_saved
    }

    fn write_level(&self, level: &Source, seen: Option<&Source>) -> io::Result<()> {
        let folder =
            self.levels.as_ref().ok_or_else(|| io::Error::other(tr!("levels-no-folder")))?;
        let disk = self.folder.disk();
        let write =
            |path: &Path, bytes: &[u8]| replace_creating_folder(disk, path, bytes, Backup::None);
        let path = Path::new(&level.name);
        if files::exists(path) {
            let stored = disk.read(path, 2 * MAX_FILE_BYTES)?;
            let stored_text = text::decode(&stored).ok();
            let mut known = [Some(level), seen, self.own_level.as_deref()].into_iter().flatten();
            if !known.any(|it| it.name == level.name && Some(&it.text) == stored_text.as_ref()) {
                let listed = match folder.holds(level) {
                    true => path.to_owned(),
                    false => folder.path().join(without_folders(&level.name)),
                };
                write(&path_in_bin(&listed), &stored)?;
                self.folder.notify(Notice::OtherCopyInBin);
            }
        }
        if let Some((image, path)) = level.image.as_ref().zip(level.image_path())
            && !files::exists(&path)
        {
            write(&path, image)?;
        }
        write(&files::link_target(path), level.text.as_bytes())
    }

    /// Moves a level and its suspended run to the bin. The level's file stays in its folder under a
    /// new name.
    pub fn remove_level(&mut self, level: &Source) -> io::Result<()> {
        let path = Path::new(&level.name);
        self.folder.disk().rename(path, &path_in_bin(path))?;
        self.remove_run(level);
        Ok(())
    }
}

/// An unused path at which the level of `path` is in the bin.
fn path_in_bin(path: &Path) -> PathBuf {
    let mut aside = path.as_os_str().to_owned();
    aside.push(REMOVED_SUFFIX);
    while files::exists(aside.as_ref()) {
        aside.push("~");
    }
    aside.into()
}
