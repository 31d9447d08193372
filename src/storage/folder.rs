//! Loads and replaces files so that a failure at any step loses nothing.

use super::disk::Disk;
use super::envelope::{Fault, Stored};
use super::notice::{Notice, in_plain_words};
use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backup {
    Keep,
    None,
}

pub struct Folder {
    disk: Box<dyn Disk>,
    pub root: Option<PathBuf>,
    /// Files that could not be loaded. What is in memory then knows nothing of what they hold.
    barred: Vec<PathBuf>,
    pub notices: VecDeque<Notice>,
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
    Barred(Notice),
}

impl Folder {
    pub fn new(disk: Box<dyn Disk>, root: Option<PathBuf>) -> Self {
        let notices = root.is_none().then_some(Notice::NoFolder).into_iter().collect();
        Self { disk, root, barred: Vec::new(), notices, complaints: Vec::new() }
    }

    /// The file's contents, or else its backup's.
    pub fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        let path = self.root.as_ref()?.join(name);
        let mut damaged = None;
        for candidate in [path.clone(), suffixed(&path, "backup")] {
            match self.inspect(&candidate) {
                Found::Nothing => {}
                Found::Sound(value) => {
                    let what = T::FORMAT.name;
                    self.notices.extend(damaged.map(|file| Notice::Restored { what, file }));
                    return Some(value);
                }
                Found::Damaged(file) => damaged = damaged.or(Some(file)),
                Found::Barred(notice) => self.bar(&path, notice),
            }
        }
        self.notices.extend(damaged.map(|file| Notice::Damaged { what: T::FORMAT.name, file }));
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
        if let Some((path, Some(_))) = self.replaceable::<T>(name) {
            self.report::<T>(self.disk.remove(&path).map_err(Fault::from));
        }
    }

    /// Sets aside a file that opens but has proved to be of no use.
    pub fn give_up_on(&self, name: &str) {
        // If it cannot be moved it stays, and fails in the same harmless way next time.
        let _ = self.root.as_ref().map(|root| self.set_aside(&root.join(name)));
    }

    pub fn complain_of_saving<T: Stored>(&mut self, fault: &Fault) {
        self.complain(Notice::NotSaved { what: T::FORMAT.name, cause: in_plain_words(fault) });
    }

    fn set_aside(&self, path: &Path) -> io::Result<String> {
        let mut number = 1;
        let aside = |number| suffixed(path, &format!("damaged-{number}"));
        while aside(number).exists() {
            number += 1;
        }
        self.disk.rename(path, &aside(number))?;
        Ok(file_name(&aside(number)))
    }

    /// The path and its present contents, unless it must be left alone.
    fn replaceable<T: Stored>(&mut self, name: &str) -> Option<(PathBuf, Option<T>)> {
        let path = self.root.as_ref()?.join(name);
        if self.barred.contains(&path) {
            return None;
        }
        match self.inspect(&path) {
            Found::Nothing | Found::Damaged(_) => Some((path, None)),
            Found::Sound(value) => Some((path, Some(value))),
            Found::Barred(notice) => {
                self.complain(notice);
                None
            }
        }
    }

    fn inspect<T: Stored>(&self, path: &Path) -> Found<T> {
        let what = T::FORMAT.name;
        let unreadable =
            |fault| Found::Barred(Notice::Unreadable { what, cause: in_plain_words(&fault) });
        match self.disk.open(path).map_err(Fault::from).and_then(T::read_from) {
            Ok(value) => Found::Sound(value),
            Err(Fault::Io(error))
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Found::Nothing
            }
            Err(Fault::Newer(_)) => Found::Barred(Notice::Newer { what }),
            Err(fault @ Fault::Io(_)) => unreadable(fault),
            Err(fault) => self.set_aside(path).map_or_else(|_| unreadable(fault), Found::Damaged),
        }
    }

    fn bar(&mut self, path: &Path, notice: Notice) {
        if !self.barred.iter().any(|barred| barred == path) {
            self.barred.push(path.to_owned());
            self.notices.push_back(notice);
        }
    }

    fn report<T: Stored>(&mut self, result: Result<(), Fault>) -> bool {
        match &result {
            Ok(()) => self.complaints.clear(),
            Err(fault) => self.complain_of_saving::<T>(fault),
        }
        result.is_ok()
    }

    fn complain(&mut self, notice: Notice) {
        if !self.complaints.contains(&notice) {
            self.notices.push_back(notice.clone());
            self.complaints.push(notice);
        }
    }
}

/// After each step, the old or the new contents stand whole at the path or at its backup.
pub fn replace(disk: &dyn Disk, path: &Path, bytes: &[u8], backup: Backup) -> io::Result<()> {
    let temporary = suffixed(path, "saving");
    let steps = || {
        disk.sync(disk.write(&temporary, bytes)?)?;
        if backup == Backup::Keep {
            disk.rename(path, &suffixed(path, "backup"))?;
        }
        disk.rename(&temporary, path)
    };
    steps().inspect_err(|_| drop(disk.remove(&temporary)))?;
    // This makes the new name outlast a power cut. Windows and some file systems refuse it.
    let _ = disk.open(folder_of(path)).and_then(|folder| disk.sync(folder));
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
