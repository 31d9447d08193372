//! Lists the files in the levels folder, where players put their own levels.

use super::reader::read_level;
use crate::level::Source;
use crate::platform::files::{self, FileStamp};
use crate::storage::file_io::naming;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

/// How many levels of subfolders are searched. A player may use four, and an import may add one
/// more.
const MAX_DEPTH: usize = 5;
/// The greatest number of files and folders that `LevelFolder::list` looks at. The limit is needed
/// because the menu lists the folder twice a second.
const MAX_ENTRIES: usize = 5000;
/// The suffix that is added to the file name of a level in the bin. If that name is taken, `~` is
/// appended until the name is unused.
pub const REMOVED_SUFFIX: &str = ".removed";

/// The subfolder for the levels that other players have sent.
pub const RECEIVED: &str = "received";

#[derive(Clone, Debug)]
pub struct LevelFolder(PathBuf);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub path: PathBuf,
    /// The file's path within the levels folder.
    pub name: String,
    /// Whether the name ends in `.toml.txt`. Notepad and TextEdit often add the `.txt`.
    pub is_misnamed: bool,
    pub(in crate::storage) stamp: FileStamp,
}

/// The kind of a file in the levels folder, judged by the file's name.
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

/// Returns `name` without the bin's suffix, which may be in any letter case.
pub fn name_before_removal(name: &str) -> &str {
    let trimmed = name.trim_end_matches('~');
    match trimmed.rfind('.') {
        Some(dot) if trimmed[dot..].eq_ignore_ascii_case(REMOVED_SUFFIX) => &trimmed[..dot],
        _ => name,
    }
}

impl LevelFolder {
    pub fn under(parent: &Path) -> Self {
        Self(parent.join("levels"))
    }

    /// Returns the folder's path. Creates the folder if it is missing, so that the player can find
    /// it.
    pub fn path(&self) -> &Path {
        // The error is ignored, because a missing folder is treated as an empty folder.
        let _ = files::create_folder(&self.0);
        &self.0
    }

    /// Lists the levels in the folder and its subfolders, sorted by name.
    pub fn list(&self) -> Vec<LevelFile> {
        self.files(FileRole::Level, MAX_ENTRIES)
    }

    /// Like `list`, but the file that was saved last comes first.
    pub fn newest_first(&self) -> Vec<LevelFile> {
        let mut files = self.list();
        files.sort_by_key(|file| Reverse(file.stamp.modified));
        files
    }

    /// A path for a new level, which no file has. A level's file is never renamed, because the
    /// player's records are stored under the file's name.
    pub(in crate::storage) fn unused_path(&self, mut seed: u32) -> String {
        loop {
            let path = self.0.join(format!("level-{seed:08x}.toml"));
            if !files::exists(&path) {
                return path.display().to_string();
            }
            seed = seed.wrapping_add(1);
        }
    }

    pub(in crate::storage) fn has_received(&self, level: &Source) -> bool {
        Path::new(&level.name).starts_with(self.0.join(RECEIVED))
    }

    /// Lists every file that has this role, with no limit on the number of files.
    pub(in crate::storage) fn all(&self, role: FileRole) -> Vec<LevelFile> {
        self.files(role, usize::MAX)
    }

    /// Whether the level's file is inside this folder.
    pub fn holds(&self, level: &Source) -> bool {
        Path::new(&level.name).starts_with(&self.0)
    }

    /// Finds the level file that a stored level was read from. Prefers a file whose contents still
    /// match, and otherwise returns any level with the same file name.
    pub(in crate::storage) fn original_of(&self, stored: &Source) -> Option<Source> {
        let mut files = self.list();
        files.retain(|file| naming::key(&file.name) == naming::key(&stored.name));
        let mut levels =
            Vec::from_iter(files.iter().filter_map(|file| read_level(&file.path).ok()));
        let same = levels.iter().position(|level| naming::without_paths(level) == *stored);
        (!levels.is_empty()).then(|| levels.swap_remove(same.unwrap_or(0)))
    }

    fn files(&self, role: FileRole, max_entries: usize) -> Vec<LevelFile> {
        let mut folders = vec![self.0.clone()];
        let mut found = Vec::new();
        let mut left = max_entries;
        for _ in 0..=MAX_DEPTH {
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
        if FileRole::of(&name) != Some(role) {
            return None;
        }
        let stamp = files::stamp(&path)?;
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
    fn the_list_is_sorted_and_includes_subfolders_and_txt_files() {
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
