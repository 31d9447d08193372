//! The folder where players put their own levels, and what it holds.

use crate::level::{self, Source};
use crate::platform::files::{self, FileStamp};
use crate::storage::file_io::naming;
use std::path::{Path, PathBuf};

/// Levels are looked for this many folders down. An import may add one to a player's own four.
const DEEPEST: usize = 5;
/// The list is read again twice a second, so it looks at no more files and folders than this.
const MOST_ENTRIES: usize = 5000;
/// A level in the bin has this after its name, and then `~` until the name is free.
pub const REMOVED_SUFFIX: &str = ".removed";

#[derive(Clone, Debug)]
pub struct LevelFolder(PathBuf);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub path: PathBuf,
    /// Its path within the folder.
    pub name: String,
    /// It ends in `.toml.txt`, as Notepad and TextEdit are apt to leave it.
    pub is_misnamed: bool,
    pub(in crate::storage) stamp: FileStamp,
}

/// What a file in the folder is, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileRole {
    Level,
    RemovedLevel,
    Image,
}

impl FileRole {
    pub fn of(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let listed_name = name_before_removal(&name);
        if listed_name.ends_with(".toml") || listed_name.ends_with(".toml.txt") {
            Some(if listed_name == name { Self::Level } else { Self::RemovedLevel })
        } else {
            name.ends_with(".png").then_some(Self::Image)
        }
    }
}

pub fn name_before_removal(name: &str) -> &str {
    name.trim_end_matches('~').strip_suffix(REMOVED_SUFFIX).unwrap_or(name)
}

impl LevelFolder {
    pub fn under(parent: &Path) -> Self {
        Self(parent.join("levels"))
    }

    /// The folder is made if it is missing, so that the player can find it.
    pub fn path(&self) -> &Path {
        // A folder that cannot be made is as good as an empty one.
        let _ = files::create_folder(&self.0);
        &self.0
    }

    /// The levels in it and in its subfolders, in order of name.
    pub fn list(&self) -> Vec<LevelFile> {
        self.files(FileRole::Level, MOST_ENTRIES)
    }

    /// Every file of one role, however many there are.
    pub(in crate::storage) fn all(&self, role: FileRole) -> Vec<LevelFile> {
        self.files(role, usize::MAX)
    }

    pub fn holds(&self, level: &Source) -> bool {
        Path::new(&level.name).starts_with(&self.0)
    }

    /// The file that a stored level was read from: the one that is still the same, or else any
    /// with that name.
    pub(in crate::storage) fn original_of(&self, stored: &Source) -> Option<Source> {
        let mut files = self.list();
        files.retain(|file| naming::key(&file.name) == naming::key(&stored.name));
        let mut levels =
            Vec::from_iter(files.iter().filter_map(|file| level::read(&file.path).ok()));
        let same = levels.iter().position(|level| naming::portable(level) == *stored);
        (!levels.is_empty()).then(|| levels.swap_remove(same.unwrap_or(0)))
    }

    fn files(&self, role: FileRole, most_entries: usize) -> Vec<LevelFile> {
        let (mut folders, mut found, mut left) = (vec![self.0.clone()], Vec::new(), most_entries);
        for _ in 0..=DEEPEST {
            let paths: Vec<_> =
                folders.iter().flat_map(|folder| files::list(folder)).take(left).collect();
            left -= paths.len();
            let shown = paths.into_iter().filter(|path| !is_hidden(path));
            let (inner, others): (Vec<_>, Vec<_>) = shown.partition(|path| files::is_folder(path));
            found.extend(others.into_iter().filter_map(|path| self.file_at(path, role)));
            folders = inner;
        }
        found.sort_by_cached_key(|file| file.name.to_lowercase());
        found
    }

    fn file_at(&self, path: PathBuf, role: FileRole) -> Option<LevelFile> {
        let name = path.strip_prefix(&self.0).ok()?.to_string_lossy().into_owned();
        let is_misnamed = name.to_lowercase().ends_with(".toml.txt");
        let stamp = (FileRole::of(&name) == Some(role)).then(|| files::stamp(&path))??;
        Some(LevelFile { path, name, is_misnamed, stamp })
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn levels_are_listed_in_order_with_those_in_subfolders_and_those_saved_as_text() {
        let parent = tempfile::tempdir().unwrap();
        let folder = LevelFolder::under(&parent.path().join("données"));
        let names = ["île.toml", "B.TOML", "a.toml", "c/d/e.toml", "f.toml.txt"];
        let left_out = [".a.toml", "a.png", "a.toml~", ".git/a.toml", "dir.toml/notes.txt"];
        for path in names.iter().chain(&left_out).map(|name| folder.path().join(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink(folder.path(), folder.path().join("loop")).unwrap();
        let listed =
            folder.list().into_iter().map(|file| (PathBuf::from(file.name), file.is_misnamed));
        let expected = ["a.toml", "B.TOML", "c/d/e.toml", "f.toml.txt", "île.toml"];
        assert_eq!(
            Vec::from_iter(listed),
            expected.map(|name| (name.into(), name == "f.toml.txt"))
        );
    }
}
