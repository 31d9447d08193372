//! The player's own level files, and noticing when they are saved.

use super::catalogue;
use crate::level::{self, Error, Source};
use crate::storage::Store;
use crate::ui::screens::LevelEntry;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A file as it was when last looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub path: PathBuf,
    /// When it was changed, and its length.
    stamp: (Option<SystemTime>, u64),
}

impl Sighting {
    fn of(path: PathBuf) -> Option<Self> {
        let file = path.metadata().ok().filter(|file| file.is_file())?;
        Some(Self { path, stamp: (file.modified().ok(), file.len()) })
    }

    /// The file that a level was read from, unless it is built in.
    pub fn of_level(level: &Source) -> Option<Self> {
        Self::of(PathBuf::from(&level.name))
            .filter(|_| level::names().all(|name| name != level.name))
    }

    /// Reads the level again if it has been saved since the last look. A file that is missing or
    /// empty is taken to be half way through being saved.
    pub fn reread(&mut self) -> Option<Result<Source, Error>> {
        *self = Self::of(self.path.clone()).filter(|now| now != self && now.stamp.1 > 0)?;
        Some(level::read(&self.path))
    }
}

#[derive(Default)]
pub struct Library {
    pub folder: Option<String>,
    files: Vec<Sighting>,
    /// One for each file.
    pub entries: Vec<LevelEntry>,
}

impl Library {
    pub fn open(store: &Store) -> Self {
        let folder = store.levels_dir().map(|folder| folder.display().to_string());
        let mut library = Self { folder, ..Self::default() };
        library.refresh(store);
        library
    }

    /// Lists the folder again, and says whether anything in it has changed.
    pub fn refresh(&mut self, store: &Store) -> bool {
        let files: Vec<_> = store.player_levels().into_iter().filter_map(Sighting::of).collect();
        if files == self.files {
            return false;
        }
        let entry = |file: &Sighting| LevelEntry {
            file_name: file.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            card: level::read(&file.path)
                .and_then(|level| catalogue::card(&level, &store.profile))
                .map_err(|error| match error.line {
                    Some(line) => format!("Line {line}: {}", error.cause),
                    None => error.cause,
                }),
        };
        self.entries = files.iter().map(entry).collect();
        self.files = files;
        true
    }

    pub fn path(&self, number: usize) -> Option<&Path> {
        self.files.get(number).map(|file| file.path.as_path())
    }
}

/// An error with its file's folders left off, which would fill the screen.
pub fn briefly(error: Error) -> Error {
    let name = Path::new(&error.file).file_name().map(|name| name.to_string_lossy().into_owned());
    Error { file: name.unwrap_or(error.file), ..error }
}
