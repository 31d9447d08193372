//! Reads and writes the files in the folder of saves.
//!
//! A damaged file is renamed to `NAME.damaged-N`. A file that is too new or cannot be read is
//! protected: the game never replaces or removes it.

use super::atomic::{Backup, folder_of, replace_creating_folder, suffixed};
use super::envelope::{StorageError, Stored};
use super::naming::{SaveFile, SaveKind};
use super::notice::{Notice, describe_error};
use crate::platform::disk::Disk;
use crate::platform::files;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

pub use crate::platform::files::FileStamp;

/// The file that an open copy of the game locks while it reads or changes any save.
const LOCK_FILE: &str = ".lock";

pub struct Folder {
    disk: Box<dyn Disk>,
    /// The folder's path. `None` if the system has no folder for saves.
    root: Option<PathBuf>,
    /// The files that could not be read since the lock was last taken. These files must not be
    /// replaced.
    protected: Vec<SaveFile>,
    /// The contents of the files that could not be written, with the newest last. They stay in
    /// memory, so they can be loaded until the game ends.
    unsaved: Vec<(SaveFile, Vec<u8>)>,
    notices: Sender<Notice>,
    /// The save errors that the player has been shown. The list is cleared when a save succeeds,
    /// and until then no error is shown twice.
    shown_save_errors: Vec<Notice>,
    /// The notices about protected files that the player has been shown. No such notice is shown
    /// twice.
    shown_read_errors: Vec<Notice>,
}

/// The result of trying to read a file.
enum ReadResult<T> {
    Missing,
    Valid(T),
    /// The file was damaged, and has been renamed to this name.
    Damaged(String),
    /// This release cannot read the file, but the file may be worth keeping.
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
            shown_save_errors: Vec::new(),
            shown_read_errors: Vec::new(),
        };
        if folder.root.is_none() {
            folder.notify(Notice::NoFolder);
        }
        folder
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    pub fn disk(&self) -> &dyn Disk {
        &*self.disk
    }

    /// Takes the lock, which blocks every other copy of the game until the returned guard is
    /// dropped. If locking fails, as on some network drives, the game continues without the lock.
    pub fn lock(&mut self) -> Option<impl Sized + use<>> {
        self.protected.clear();
        let root = self.root.as_ref()?;
        self.disk.create_folder(root).and_then(|()| self.disk.lock(&root.join(LOCK_FILE))).ok()
    }

    /// Whether any file could not be read since the lock was last taken.
    pub fn has_unreadable_file(&self) -> bool {
        !self.protected.is_empty()
    }

    /// Whether this file must not be replaced, because reading it has failed since the folder was
    /// last locked.
    pub fn is_protected(&self, file: &SaveFile) -> bool {
        self.protected.contains(file)
    }

    /// Lists the files of one kind, oldest first. Includes the files that exist only in memory.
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

    /// Whether a damaged version of this file has ever been found and renamed.
    pub fn was_damaged(&self, file: &SaveFile) -> bool {
        self.path(file).is_some_and(|path| files::exists(&damaged_path(&path, 1)))
    }

    /// Loads a file. If the file is missing, damaged or unreadable, loads its backup file instead.
    pub fn load<T: Stored>(&mut self, file: &SaveFile) -> Option<T> {
        if let Some(bytes) = self.unsaved_bytes(file) {
            return T::from_bytes(bytes).ok();
        }
        let path = self.path(file)?;
        let what = T::FORMAT.message;
        let mut damaged = None;
        for candidate in [path.clone(), suffixed(&path, "backup")] {
            match self.inspect(&candidate) {
                ReadResult::Missing => {}
                ReadResult::Valid(value) => {
                    if let Some(file) = damaged {
                        self.notify(Notice::Restored { what, file });
                    }
                    return Some(value);
                }
                ReadResult::Damaged(file) => damaged = damaged.or(Some(file)),
                ReadResult::Protected(notice) => self.protect(file, notice),
            }
        }
        if let Some(file) = damaged {
            self.notify(Notice::Damaged { what, file });
        }
        None
    }

    /// Loads the raw bytes of a file that has no header, such as a PNG. `what` is the id of the
    /// message that names the file to the player.
    pub fn load_bytes(
        &mut self,
        file: &SaveFile,
        what: &'static str,
        max_bytes: u64,
    ) -> Option<Vec<u8>> {
        if let Some(bytes) = self.unsaved_bytes(file) {
            return Some(bytes.to_vec());
        }
        match self.disk.read(&self.path(file)?, max_bytes) {
            Ok(bytes) => return Some(bytes),
            Err(error) if is_missing(&error) => {}
            Err(error) => self.protect(file, unreadable(what, &error.into())),
        }
        None
    }

    /// Saves a value, and returns true if it was written to the disk. If the write fails, the value
    /// stays in memory and can be loaded until the game ends.
    pub fn save<T: Stored>(&mut self, file: &SaveFile, value: &T) -> bool {
        match value.to_bytes() {
            Ok(bytes) if self.is_replaceable::<T>(file) => {
                self.save_bytes(file, T::FORMAT.message, bytes)
            }
            Ok(bytes) => {
                self.keep_in_memory(file, bytes);
                false
            }
            Err(error) => self.report(T::FORMAT.message, Err(error)),
        }
    }

    /// Saves the raw bytes of a file that has no header, and returns true if they were written to
    /// the disk. If the write fails, the bytes stay in memory.
    pub fn save_bytes(&mut self, file: &SaveFile, what: &'static str, bytes: Vec<u8>) -> bool {
        self.drop_unsaved(file);
        let is_saved = self.write(file, what, &bytes, Backup::None);
        if !is_saved {
            self.keep_in_memory(file, bytes);
        }
        is_saved
    }

    /// Saves a value and keeps the old file as a backup. Returns true if the value was written to
    /// the disk.
    pub fn save_with_backup<T: Stored>(&mut self, file: &SaveFile, value: &T) -> bool {
        if !self.is_replaceable::<T>(file) {
            return false;
        }
        // `is_replaceable` has already renamed a damaged file, so only a valid file can become the
        // backup.
        let backup = if self.stamp(file).is_some() { Backup::Keep } else { Backup::None };
        match value.to_bytes() {
            Ok(bytes) => self.write(file, T::FORMAT.message, &bytes, backup),
            Err(error) => self.report(T::FORMAT.message, Err(error)),
        }
    }

    /// Removes a file, unless the file is too new for this release or cannot be read.
    pub fn remove<T: Stored>(&mut self, file: &SaveFile) {
        self.drop_unsaved(file);
        if self.is_replaceable::<T>(file) {
            self.remove_bytes(file, T::FORMAT.message);
        }
    }

    /// Removes a file that has no header, without checking its contents.
    pub fn remove_bytes(&mut self, file: &SaveFile, what: &'static str) {
        self.drop_unsaved(file);
        if let Some(path) = self.path(file).filter(|path| files::exists(path)) {
            self.report(what, self.disk.remove(&path).map_err(StorageError::from));
        }
    }

    /// Renames a file to an unused name. Returns true if no file has the old name afterwards.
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

    /// Renames a file to `NAME.damaged-N`. This is for a file that loads but turns out to be
    /// unusable.
    pub fn mark_as_damaged(&mut self, file: &SaveFile) {
        self.drop_unsaved(file);
        // The error is ignored. If the rename fails, the file stays and is rejected again at the
        // next load, which does no harm.
        if let Some(path) = self.path(file) {
            let _ = self.rename_as_damaged(&path);
        }
    }

    /// Shows the player the error in `result`, unless that error was shown already. Returns true if
    /// `result` is `Ok`.
    pub fn report(&mut self, what: &'static str, result: Result<(), StorageError>) -> bool {
        let Err(error) = result else {
            self.shown_save_errors.clear();
            return true;
        };
        let notice = Notice::NotSaved { what, cause: describe_error(&error) };
        if !self.shown_save_errors.contains(&notice) {
            self.notify(notice.clone());
            self.shown_save_errors.push(notice);
        }
        false
    }

    pub fn notify(&self, notice: Notice) {
        // Sending fails only after the game has ended, when there is no player to notify.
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

    fn keep_in_memory(&mut self, file: &SaveFile, bytes: Vec<u8>) {
        self.drop_unsaved(file);
        self.unsaved.push((file.clone(), bytes));
    }

    fn write(&mut self, file: &SaveFile, what: &'static str, bytes: &[u8], backup: Backup) -> bool {
        let Some(path) = self.path(file) else { return false };
        let written = replace_creating_folder(&*self.disk, &path, bytes, backup);
        self.report(what, written.map_err(StorageError::from))
    }

    /// Renames a file to the first unused `NAME.damaged-N`, and returns that name.
    fn rename_as_damaged(&self, path: &Path) -> io::Result<String> {
        let mut number = 1;
        while files::exists(&damaged_path(path, number)) {
            number += 1;
        }
        let aside = damaged_path(path, number);
        self.disk.rename(path, &aside)?;
        Ok(file_name(&aside))
    }

    /// Whether the file may be overwritten or removed. If the file is damaged, this call renames it
    /// first.
    fn is_replaceable<T: Stored>(&mut self, file: &SaveFile) -> bool {
        if let Some(ReadResult::Protected(notice)) =
            self.path(file).map(|path| self.inspect::<T>(&path))
        {
            self.protect(file, notice);
        }
        !self.is_protected(file)
    }

    /// Reads and decodes a file. If the file is damaged, this call also renames it.
    fn inspect<T: Stored>(&self, path: &Path) -> ReadResult<T> {
        let what = T::FORMAT.message;
        match T::read_with(|max_bytes| self.disk.read(path, max_bytes)) {
            Ok(value) => ReadResult::Valid(value),
            Err(StorageError::Io(error)) if is_missing(&error) => ReadResult::Missing,
            Err(StorageError::Newer(_)) => ReadResult::Protected(Notice::Newer { what }),
            Err(error @ StorageError::Io(_)) => ReadResult::Protected(unreadable(what, &error)),
            Err(error) => match self.rename_as_damaged(path) {
                Ok(name) => ReadResult::Damaged(name),
                Err(_) => ReadResult::Protected(unreadable(what, &error)),
            },
        }
    }

    fn protect(&mut self, file: &SaveFile, notice: Notice) {
        self.protected.push(file.clone());
        if !self.shown_read_errors.contains(&notice) {
            self.notify(notice.clone());
            self.shown_read_errors.push(notice);
        }
    }
}

/// Lists the files of one kind that are on the disk, sorted by modification time with the oldest
/// first.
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

fn unreadable(what: &'static str, error: &StorageError) -> Notice {
    Notice::Unreadable { what, cause: describe_error(error) }
}
