//! The folder where players put their own levels.

use super::atomic;
use crate::level::{self, LevelError, Source};
use crate::platform::disk::Disk;
use crate::platform::files::{self, FileStamp, RealDisk};
use std::io;
use std::path::{Path, PathBuf};

/// Levels are looked for this many folders down.
const DEEPEST: usize = 4;
/// The list is read again twice a second, so it looks at no more files and folders than this.
const MOST_ENTRIES: usize = 5000;
/// The most letters of a level's title that go into its file's name.
const LONGEST_STEM: usize = 30;

#[derive(Clone, Debug)]
pub struct LevelFolder(PathBuf);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub path: PathBuf,
    /// Its path within the folder.
    pub name: String,
    /// It ends in `.toml.txt`, as Notepad and TextEdit are apt to leave it.
    pub is_misnamed: bool,
    stamp: FileStamp,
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
        let (mut folders, mut levels, mut left) = (vec![self.0.clone()], Vec::new(), MOST_ENTRIES);
        for _ in 0..=DEEPEST {
            let paths: Vec<_> =
                folders.iter().flat_map(|folder| files::list(folder)).take(left).collect();
            left -= paths.len();
            let shown = paths.into_iter().filter(|path| !is_hidden(path));
            let (inner, others): (Vec<_>, Vec<_>) = shown.partition(|path| files::is_folder(path));
            levels.extend(others.into_iter().filter_map(|path| self.level_at(path)));
            folders = inner;
        }
        levels.sort_by_cached_key(|level| level.name.to_lowercase());
        levels
    }

    /// Saves a level as a new file, unless the folder has it already. Gives it as that file has it.
    pub fn add(&self, level: &Source) -> Result<Source, LevelError> {
        let level = level.detached()?;
        let title = level.describe()?.title.to_lowercase();
        let words = title.split(|letter: char| !letter.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        // The number also keeps it from being a name that Windows reserves.
        let number = crc32fast::hash(level.text.as_bytes()) as u16;
        let stem = format!("{words:.LONGEST_STEM$}-{number:04x}");
        let stem = stem.trim_start_matches('-');

        let is_taken = |path: &PathBuf| {
            files::exists(path) && !level::read(path).is_ok_and(|old| old.text == level.text)
        };
        let (mut path, mut copy) = (self.path().join(format!("{stem}.toml")), 1);
        while is_taken(&path) {
            copy += 1;
            path.set_file_name(format!("{stem}-{copy}.toml"));
        }
        let image = level.image_path().map(|file| self.0.join(file)).zip(level.image.as_deref());
        for (path, bytes) in image.into_iter().chain([(path.clone(), level.text.as_bytes())]) {
            if !files::exists(&path) {
                atomic::write(&path, bytes)
                    .map_err(|error| LevelError::in_file(path.display(), error))?;
            }
        }
        level::read(&path)
    }

    pub fn holds(&self, level: &Source) -> bool {
        Path::new(&level.name).starts_with(&self.0)
    }

    /// Takes a level off the list. Its file stays, with `.removed` after its name.
    pub fn remove(&self, level: &Source) -> io::Result<()> {
        let mut aside = format!("{}.removed", level.name);
        while files::exists(aside.as_ref()) {
            aside += "~";
        }
        RealDisk.rename(level.name.as_ref(), aside.as_ref())
    }

    fn level_at(&self, path: PathBuf) -> Option<LevelFile> {
        let name = path.strip_prefix(&self.0).ok()?.to_string_lossy().into_owned();
        let ends_with = |end| name.to_lowercase().ends_with(end);
        let is_misnamed = ends_with(".toml.txt");
        let stamp = (is_misnamed || ends_with(".toml")).then(|| files::stamp(&path))??;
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
