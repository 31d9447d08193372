//! The folder of saves. A damaged file is set aside, and one that cannot be read is left alone.

use super::atomic::{Backup, folder_of, replace, suffixed};
use super::envelope::{StorageError, Stored};
use super::naming::{SaveFile, SaveKind};
use super::notice::{Notice, in_plain_words};
use crate::platform::disk::Disk;
use crate::platform::files;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

pub use crate::platform::files::FileStamp;

/// Held by whichever copy of the game is reading or changing a file.
const LOCK_FILE: &str = ".lock";

pub struct Folder {
    disk: Box<dyn Disk>,
    root: Option<PathBuf>,
    /// Files that could not be read since the lock was taken. Nothing may replace them.
    protected: Vec<SaveFile>,
    /// Files that the disk did not take, the latest last. They can be read until the game ends.
    unsaved: Vec<(SaveFile, Vec<u8>)>,
    notices: Sender<Notice>,
    /// Complaints about saving, none of which is repeated until a save has worked.
    complaints: Vec<Notice>,
    /// Complaints about protected files, none of which is ever repeated.
    reported: Vec<Notice>,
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
        let folder = Self {
            disk,
            root,
            protected: Vec::new(),
            unsaved: Vec::new(),
            notices,
            complaints: Vec::new(),
            reported: Vec::new(),
        };
        if folder.root.is_none() {
            folder.tell(Notice::NoFolder);
        }
        folder
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    pub fn disk(&self) -> &dyn Disk {
        &*self.disk
    }

    /// Keeps every other copy of the game waiting until the result is dropped. Where there can be
    /// no lock, as on some network drives, the game goes on without one.
    pub fn lock(&mut self) -> Option<impl Sized + use<>> {
        self.protected.clear();
        let root = self.root.as_ref()?;
        self.disk.create_folder(root).and_then(|()| self.disk.lock(&root.join(LOCK_FILE))).ok()
    }

    /// Whether a file could not be read since the lock was taken.
    pub fn has_unreadable_file(&self) -> bool {
        !self.protected.is_empty()
    }

    /// The files of one kind, in the order that they were saved.
    pub fn list(&self, kind: SaveKind) -> Vec<SaveFile> {
        let mut listed = self.root().map(|root| oldest_first(root, kind)).unwrap_or_default();
        for (file, _) in self.unsaved.iter().filter(|(file, _)| *file == kind.file(file.stem())) {
            listed.retain(|other| other != file);
            listed.push(file.clone());
        }
        listed
    }

    pub fn stamp(&self, file: &SaveFile) -> Option<FileStamp> {
        files::stamp(&self.path(file)?)
    }

    /// Returns an unused file in the bin. The bin's files are numbered in the order of removal.
    pub fn next_file_in_bin(&self, kind: SaveKind) -> SaveFile {
        let numbers = self.list(kind).into_iter().filter_map(|file| file.stem().parse().ok());
        let last: u32 = numbers.max().unwrap_or(0);
        kind.file(&format!("{:08}", last.saturating_add(1)))
    }

    /// Whether a damaged version of the file has ever been set aside.
    pub fn was_damaged(&self, file: &SaveFile) -> bool {
        self.path(file).is_some_and(|path| files::exists(&damaged_path(&path, 1)))
    }

    /// The file's contents, or else its backup's.
    pub fn load<T: Stored>(&mut self, file: &SaveFile) -> Option<T> {
        if let Some(bytes) = self.unsaved_bytes(file) {
            return T::from_bytes(bytes).ok();
        }
        let (path, what) = (self.path(file)?, T::FORMAT.message);
        let mut damaged = None;
        for candidate in [path.clone(), suffixed(&path, "backup")] {
            match self.inspect(&candidate) {
                Found::Nothing => {}
                Found::Sound(value) => {
                    if let Some(file) = damaged {
                        self.tell(Notice::Restored { what, file });
                    }
                    return Some(value);
                }
                Found::Damaged(file) => damaged = damaged.or(Some(file)),
                Found::Protected(notice) => self.protect(file, notice),
            }
        }
        if let Some(file) = damaged {
            self.tell(Notice::Damaged { what, file });
        }
        None
    }

    /// The bytes of a file that has no envelope.
    pub fn load_bytes(
        &mut self,
        file: &SaveFile,
        what: &'static str,
        most_bytes: u64,
    ) -> Option<Vec<u8>> {
        if let Some(bytes) = self.unsaved_bytes(file) {
            return Some(bytes.to_vec());
        }
        match self.disk.read(&self.path(file)?, most_bytes) {
            Ok(bytes) => return Some(bytes),
            Err(error) if is_missing(&error) => {}
            Err(error) => self.protect(file, unreadable(what, &error.into())),
        }
        None
    }

    /// Says whether the value reached the disk. If not, it can still be loaded until the game ends.
    pub fn save<T: Stored>(&mut self, file: &SaveFile, value: &T) -> bool {
        match value.to_bytes() {
            Ok(bytes) if self.is_replaceable::<T>(file) => {
                self.save_bytes(file, T::FORMAT.message, bytes)
            }
            Ok(bytes) => {
                self.hold(file, bytes);
                false
            }
            Err(fault) => self.report(T::FORMAT.message, Err(fault)),
        }
    }

    /// As `save`, for a file that has no envelope.
    pub fn save_bytes(&mut self, file: &SaveFile, what: &'static str, bytes: Vec<u8>) -> bool {
        self.drop_unsaved(file);
        let is_saved = self.write(file, what, &bytes, Backup::None);
        if !is_saved {
            self.hold(file, bytes);
        }
        is_saved
    }

    /// Keeps the old file as a backup, and says whether the value reached the disk.
    pub fn save_with_backup<T: Stored>(&mut self, file: &SaveFile, value: &T) -> bool {
        if !self.is_replaceable::<T>(file) {
            return false;
        }
        // A damaged file has been set aside by now, so only a sound one becomes the backup.
        let backup = if self.stamp(file).is_some() { Backup::Keep } else { Backup::None };
        match value.to_bytes() {
            Ok(bytes) => self.write(file, T::FORMAT.message, &bytes, backup),
            Err(fault) => self.report(T::FORMAT.message, Err(fault)),
        }
    }

    pub fn remove<T: Stored>(&mut self, file: &SaveFile) {
        self.drop_unsaved(file);
        if self.is_replaceable::<T>(file) {
            self.remove_bytes(file, T::FORMAT.message);
        }
    }

    /// As `remove`, for a file that has no envelope.
    pub fn remove_bytes(&mut self, file: &SaveFile, what: &'static str) {
        self.drop_unsaved(file);
        if let Some(path) = self.path(file).filter(|path| files::exists(path)) {
            self.report(what, self.disk.remove(&path).map_err(StorageError::from));
        }
    }

    /// Moves a file to a name that is free, and says whether its old name is now free.
    pub fn rename<T: Stored>(&mut self, from: &SaveFile, to: &SaveFile) -> bool {
        if !self.is_replaceable::<T>(from) {
            return false;
        }
        if let Some((from, to)) = self.path(from).zip(self.path(to))
            && files::exists(&from)
        {
            let moved =
                self.disk.create_folder(folder_of(&to)).and_then(|()| self.disk.rename(&from, &to));
            if !self.report(T::FORMAT.message, moved.map_err(StorageError::from)) {
                return false;
            }
        }
        if let Some((file, _)) = self.unsaved.iter_mut().find(|(file, _)| file == from) {
            *file = to.clone();
        }
        true
    }

    /// Sets aside a file that opens but has proved to be of no use.
    pub fn give_up_on(&mut self, file: &SaveFile) {
        self.drop_unsaved(file);
        // If it cannot be moved it stays, and fails in the same harmless way next time.
        let _ = self.path(file).map(|path| self.set_aside(&path));
    }

    /// Tells the player of a failure to save, and says whether the save worked.
    pub fn report(&mut self, what: &'static str, result: Result<(), StorageError>) -> bool {
        let Err(fault) = result else {
            self.complaints.clear();
            return true;
        };
        let notice = Notice::NotSaved { what, cause: in_plain_words(&fault) };
        if !self.complaints.contains(&notice) {
            self.tell(notice.clone());
            self.complaints.push(notice);
        }
        false
    }

    pub fn tell(&self, notice: Notice) {
        // Once the game has ended there is nobody left to tell.
        let _ = self.notices.send(notice);
    }

    pub fn path(&self, file: &SaveFile) -> Option<PathBuf> {
        Some(self.root.as_ref()?.join(file.path()))
    }

    fn unsaved_bytes(&self, file: &SaveFile) -> Option<&[u8]> {
        self.unsaved.iter().find(|(other, _)| other == file).map(|(_, bytes)| &bytes[..])
    }

    fn drop_unsaved(&mut self, file: &SaveFile) {
        self.unsaved.retain(|(other, _)| other != file);
    }

    fn hold(&mut self, file: &SaveFile, bytes: Vec<u8>) {
        self.drop_unsaved(file);
        self.unsaved.push((file.clone(), bytes));
    }

    fn write(&mut self, file: &SaveFile, what: &'static str, bytes: &[u8], backup: Backup) -> bool {
        let Some(path) = self.path(file) else { return false };
        let written = self
            .disk
            .create_folder(folder_of(&path))
            .and_then(|()| replace(&*self.disk, &path, bytes, backup));
        self.report(what, written.map_err(StorageError::from))
    }

    fn set_aside(&self, path: &Path) -> io::Result<String> {
        let mut number = 1;
        while files::exists(&damaged_path(path, number)) {
            number += 1;
        }
        let aside = damaged_path(path, number);
        self.disk.rename(path, &aside)?;
        Ok(file_name(&aside))
    }

    /// Whether the file may be written over or removed. A damaged one is set aside first.
    fn is_replaceable<T: Stored>(&mut self, file: &SaveFile) -> bool {
        if let Some(Found::Protected(notice)) = self.path(file).map(|path| self.inspect::<T>(&path))
        {
            self.protect(file, notice);
        }
        !self.protected.contains(file)
    }

    fn inspect<T: Stored>(&self, path: &Path) -> Found<T> {
        let what = T::FORMAT.message;
        match T::read_with(|most_bytes| self.disk.read(path, most_bytes)) {
            Ok(value) => Found::Sound(value),
            Err(StorageError::Io(error)) if is_missing(&error) => Found::Nothing,
            Err(StorageError::Newer(_)) => Found::Protected(Notice::Newer { what }),
            Err(fault @ StorageError::Io(_)) => Found::Protected(unreadable(what, &fault)),
            Err(fault) => match self.set_aside(path) {
                Ok(name) => Found::Damaged(name),
                Err(_) => Found::Protected(unreadable(what, &fault)),
            },
        }
    }

    fn protect(&mut self, file: &SaveFile, notice: Notice) {
        self.protected.push(file.clone());
        if !self.reported.contains(&notice) {
            self.tell(notice.clone());
            self.reported.push(notice);
        }
    }
}

/// The files of one kind that are on the disk, in the order that they were saved.
pub fn oldest_first(root: &Path, kind: SaveKind) -> Vec<SaveFile> {
    let paths = match kind.extension() {
        Some(extension) => files::list(&root.join(kind.id()))
            .filter(|path| path.extension().is_some_and(|end| end == extension))
            .collect(),
        None => vec![root.join(kind.id())],
    };
    let stamped = |path: &PathBuf| {
        Some((files::stamp(path)?.modified, kind.file(path.file_stem()?.to_str()?)))
    };
    let mut listed = Vec::from_iter(paths.iter().filter_map(stamped));
    listed.sort();
    listed.into_iter().map(|(_, file)| file).collect()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn damaged_path(path: &Path, number: u32) -> PathBuf {
    suffixed(path, &format!("damaged-{number}"))
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn unreadable(what: &'static str, fault: &StorageError) -> Notice {
    Notice::Unreadable { what, cause: in_plain_words(fault) }
}
