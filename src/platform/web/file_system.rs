//! Files on the web, which the page stores by their paths. A folder is only a prefix of a path.

use super::disk::{Disk, FileStamp};
use super::host::page::{self, PageRequest};
use std::any::Any;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub fn stamp(path: &Path) -> Option<FileStamp> {
    let (milliseconds, length) = page::query(&PageRequest::Stamp(path.to_str()?))?;
    let modified = SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(milliseconds));
    Some(FileStamp { modified, length })
}

pub fn exists(path: &Path) -> bool {
    stamp(path).is_some()
}

/// Reads a whole file. Fails with `ErrorKind::FileTooLarge` if it is longer than `max_bytes`.
pub fn read(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    if stamp(path).is_some_and(|stamp| stamp.length > max_bytes) {
        return Err(ErrorKind::FileTooLarge.into());
    }
    page::request(&PageRequest::Read(&path.to_string_lossy())).ok_or(ErrorKind::NotFound.into())
}

pub use read as read_plain;

/// Reads at most this many bytes from the start of a file. Returns no bytes if the file is missing.
pub fn read_start(path: &Path, bytes: u64) -> Vec<u8> {
    page::request(&PageRequest::ReadStart(&path.to_string_lossy(), bytes)).unwrap_or_default()
}

/// Whether this tab holds the lock on the saves, which all tabs share. A page cannot block, so if
/// the tab does not hold the lock, the page requests it and runs a frame when it is granted.
pub fn has_turn() -> bool {
    page::query(&PageRequest::Turn).unwrap_or(true)
}

/// Returns a writer for the trace, a log of the game's state after each tick. The path is ignored,
/// because the web build calls this function for no other file. The page keeps only the trace's
/// last line.
pub fn create(_path: &Path) -> io::Result<impl Write + use<>> {
    Ok(PageTrace)
}

struct PageTrace;

impl Write for PageTrace {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        page::send(&PageRequest::Trace, bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn create_folder(_path: &Path) -> io::Result<()> {
    Ok(())
}

/// Lists a folder's entries, in no particular order.
pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths: Option<Vec<PathBuf>> = page::query(&PageRequest::List(&folder.to_string_lossy()));
    paths.into_iter().flatten()
}

pub fn is_folder(path: &Path) -> bool {
    !exists(path) && list(path).next().is_some()
}

pub fn is_special(_path: &Path) -> bool {
    false
}

pub fn link_target(path: &Path) -> PathBuf {
    path.to_owned()
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let refusal = page::send(&PageRequest::Write(&path.to_string_lossy()), bytes);
    match refusal {
        None => Ok(()),
        Some(cause) if cause.starts_with(b"QuotaExceededError") => {
            Err(ErrorKind::StorageFull.into())
        }
        Some(cause) => Err(io::Error::other(String::from_utf8_lossy(&cause))),
    }
}

/// The page's storage as a `Disk`. `sync` does nothing, because the page stores all of a frame's
/// changes in one transaction. `lock` does nothing, because the game instead checks `has_turn`,
/// which says whether this tab may use the saves.
pub struct RealDisk;

impl Disk for RealDisk {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        read(path, max_bytes)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        create_folder(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        write(path, bytes)
    }

    fn sync(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        write(to, &read(from, u64::MAX)?)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        page::request(&PageRequest::Remove(&path.to_string_lossy()));
        Ok(())
    }

    fn lock(&self, _path: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
