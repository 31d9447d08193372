//! The folder of saves. A damaged file is set aside, and one that cannot be read is left alone.

use super::atomic::{Backup, folder_of, replace, suffixed};
use super::envelope::{StorageError, Stored};
use super::notice::{Notice, in_plain_words};
use crate::platform::disk::Disk;
use crate::platform::files;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

/// Held by whichever copy of the game is changing a file.
const LOCK_FILE: &str = ".lock";

pub struct Folder {
    disk: Box<dyn Disk>,
    root: Option<PathBuf>,
    /// Files that could not be loaded. They are never replaced, since memory lacks what they hold.
    protected: Vec<PathBuf>,
    notices: Sender<Notice>,
    /// Complaints about saving, none of which is repeated until a save has worked.
    complaints: Vec<Notice>,
}

/// What stands at a path.
enum Found<T> {
    Nothing,
    Sound(T),
    /// A damaged file, now under this name.
    Damaged(String),
    /// Something that may be worth keeping and that this release cannot read.
    Protected(Notice),
}

impl Folder {
    pub fn new(disk: Box<dyn Disk>, root: Option<PathBuf>, notices: Sender<Notice>) -> Self {
        let folder = Self { disk, root, protected: Vec::new(), notices, complaints: Vec::new() };
        folder.tell(folder.root.is_none().then_some(Notice::NoFolder));
        folder
    }

    /// The files in a subfolder that have this extension, the last to be saved first.
    pub fn newest_first(&self, subfolder: &str, extension: &str) -> Vec<String> {
        let paths = self.root.iter().flat_map(|root| files::list(&root.join(subfolder)));
        let mut stamped: Vec<_> = paths
            .filter(|path| path.extension().is_some_and(|end| end == extension))
            .filter_map(|path| Some((files::stamp(&path)?.modified, file_name(&path))))
            .collect();
        stamped.sort();
        stamped.iter().rev().map(|(_, name)| format!("{subfolder}/{name}")).collect()
    }

    /// The file's contents, or else its backup's.
    pub fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        let path = self.root.as_ref()?.join(name);
        let mut damaged = None;
        for candidate in [path.clone(), suffixed(&path, "backup")] {
            match self.inspect(&candidate) {
                Found::Nothing => {}
                Found::Sound(value) => {
                    let what = T::FORMAT.message;
                    self.tell(damaged.map(|file| Notice::Restored { what, file }));
                    return Some(value);
                }
                Found::Damaged(file) => damaged = damaged.or(Some(file)),
                Found::Protected(notice) => self.protect(&path, notice),
            }
        }
        self.tell(damaged.map(|file| Notice::Damaged { what: T::FORMAT.message, file }));
        None
    }

    /// Replaces the file with what `make` gives, and says whether that worked. `make` sees what
    /// the file holds now, as another copy of the game may have written it.
    pub fn save<T: Stored>(
        &mut self,
        name: &str,
        backup: Backup,
        make: impl FnOnce(Option<T>) -> T,
    ) -> bool {
        let _lock = self.lock();
        let Some((path, old)) = self.replaceable(name) else { return false };
        // Only a sound file may become the backup.
        let backup = if old.is_some() { backup } else { Backup::None };
        let saved = make(old).to_bytes().and_then(|bytes| {
            self.disk.create_folder(folder_of(&path))?;
            Ok(replace(&*self.disk, &path, &bytes, backup)?)
        });
        self.report::<T>(saved)
    }

    pub fn remove<T: Stored>(&mut self, name: &str) {
        let _lock = self.lock();
        if let Some((path, Some(_))) = self.replaceable::<T>(name) {
            self.report::<T>(self.disk.remove(&path).map_err(StorageError::from));
        }
    }

    /// Sets aside a file that opens but has proved to be of no use.
    pub fn give_up_on(&self, name: &str) {
        // If it cannot be moved it stays, and fails in the same harmless way next time.
        let _ = self.root.as_ref().map(|root| self.set_aside(&root.join(name)));
    }

    pub fn complain_of_saving<T: Stored>(&mut self, fault: &StorageError) {
        self.complain(Notice::NotSaved { what: T::FORMAT.message, cause: in_plain_words(fault) });
    }

    fn tell(&self, notice: Option<Notice>) {
        // Once the game has ended there is nobody left to tell.
        let _ = notice.map(|notice| self.notices.send(notice));
    }

    /// Where there can be no lock, as on some network drives, saving goes on without one.
    fn lock(&self) -> Option<impl Sized + use<>> {
        let root = self.root.as_ref()?;
        self.disk.create_folder(root).and_then(|()| self.disk.lock(&root.join(LOCK_FILE))).ok()
    }

    fn set_aside(&self, path: &Path) -> io::Result<String> {
        let mut number = 1;
        let aside = |number| suffixed(path, &format!("damaged-{number}"));
        while files::exists(&aside(number)) {
            number += 1;
        }
        self.disk.rename(path, &aside(number))?;
        Ok(file_name(&aside(number)))
    }

    /// The path and its present contents, unless it must be left alone.
    fn replaceable<T: Stored>(&mut self, name: &str) -> Option<(PathBuf, Option<T>)> {
        let path = self.root.as_ref()?.join(name);
        if self.protected.contains(&path) {
            return None;
        }
        match self.inspect(&path) {
            Found::Nothing | Found::Damaged(_) => Some((path, None)),
            Found::Sound(value) => Some((path, Some(value))),
            Found::Protected(notice) => {
                self.complain(notice);
                None
            }
        }
    }

    fn inspect<T: Stored>(&self, path: &Path) -> Found<T> {
        let what = T::FORMAT.message;
        let unreadable =
            |fault| Found::Protected(Notice::Unreadable { what, cause: in_plain_words(&fault) });
        match T::read_with(|most_bytes| self.disk.read(path, most_bytes)) {
            Ok(value) => Found::Sound(value),
            Err(StorageError::Io(error))
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Found::Nothing
            }
            Err(StorageError::Newer(_)) => Found::Protected(Notice::Newer { what }),
            Err(fault @ StorageError::Io(_)) => unreadable(fault),
            Err(fault) => self.set_aside(path).map_or_else(|_| unreadable(fault), Found::Damaged),
        }
    }

    fn protect(&mut self, path: &Path, notice: Notice) {
        if !self.protected.iter().any(|protected| protected == path) {
            self.protected.push(path.to_owned());
            self.tell(Some(notice).filter(|notice| !self.complaints.contains(notice)));
        }
    }

    fn report<T: Stored>(&mut self, result: Result<(), StorageError>) -> bool {
        match &result {
            Ok(()) => self.complaints.clear(),
            Err(fault) => self.complain_of_saving::<T>(fault),
        }
        result.is_ok()
    }

    fn complain(&mut self, notice: Notice) {
        if !self.complaints.contains(&notice) {
            self.tell(Some(notice.clone()));
            self.complaints.push(notice);
        }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
