//! File access on every platform except the web.

use super::disk::{Disk, FileStamp};
use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Returns a file's modification time and length. Returns `None` if the path is not a regular file,
/// such as a folder, a pipe or a device.
pub fn stamp(path: &Path) -> Option<FileStamp> {
    let file = fs::metadata(path).ok().filter(|file| file.is_file())?;
    Some(FileStamp { modified: file.modified().ok(), length: file.len() })
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Reads a whole file or pipe. Fails with `ErrorKind::FileTooLarge` if it is longer than
/// `max_bytes`.
pub fn read(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    // A pipe reports no length, so the length is checked again after reading.
    let mut bytes = Vec::new();
    if file.metadata()?.len() > max_bytes
        || file.take(max_bytes + 1).read_to_end(&mut bytes)? as u64 > max_bytes
    {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// Works like `read`, but refuses a pipe or a device, because reading those could block for ever.
pub fn read_plain(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let kind = fs::metadata(path)?;
    if !kind.is_file() && !kind.is_dir() {
        return Err(io::Error::other("it is not a file"));
    }
    read(path, max_bytes)
}

/// Reads at most this many bytes from the start of a regular file. Returns no bytes if the file
/// cannot be read.
pub fn read_start(path: &Path, bytes: u64) -> Vec<u8> {
    let mut start = Vec::new();
    if let Some(file) = stamp(path).and_then(|_| File::open(path).ok()) {
        let _ = file.take(bytes).read_to_end(&mut start);
    }
    start
}

/// Whether this instance of the game may read and write the saves now. Always true outside the web,
/// because `Disk::lock` simply blocks until other running instances have finished.
pub fn has_turn() -> bool {
    true
}

pub fn create(path: &Path) -> io::Result<impl Write + use<>> {
    File::create(path)
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// Lists a folder's entries, in no particular order. The list is empty if the folder cannot be
/// read.
pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Whether the path is a folder. A symbolic link to a folder does not count, so a recursive search
/// cannot loop.
pub fn is_folder(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|kind| kind.is_dir())
}

/// Whether the path is a symbolic link, a pipe, a device or a folder, and not a regular file.
pub fn is_special(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|kind| !kind.is_file())
}

/// The file that a symbolic link leads to, or the path itself if it is not a link.
pub fn link_target(path: &Path) -> PathBuf {
    let target = path.is_symlink().then(|| fs::canonicalize(path).ok());
    target.flatten().unwrap_or_else(|| path.to_owned())
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::write(path, bytes)
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        read_plain(path, max_bytes)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        create_folder(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Remove any existing file first, so that the write can never follow a symbolic link.
        let _ = fs::remove_file(path);
        let mut file = File::create_new(path)?;
        file.write_all(bytes)?;
        // Set a precise modification time. The game detects a new save by this time, and the time
        // that the system sets is too coarse.
        let _ = file.set_modified(SystemTime::now());
        Ok(())
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        // Windows can sync only a file that is open for writing, but no system can open a folder
        // for writing.
        File::options().read(true).write(path.is_file()).open(path)?.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.lock()?;
        Ok(Box::new(file))
    }
}
