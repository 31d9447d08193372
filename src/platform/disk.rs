//! The single steps of saving, each of which can fail or be the last before the power goes.

use super::files;
use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::SystemTime;

pub trait Disk: Send {
    /// Fails with `ErrorKind::FileTooLarge` past `most_bytes`.
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>>;
    fn create_folder(&self, path: &Path) -> io::Result<()>;
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Waits until a file's bytes, or a folder's names, would outlast a power cut.
    fn sync(&self, path: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// Keeps any other process that locks this path waiting, until the result is dropped.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        files::read_plain(path, most_bytes)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        files::create_folder(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Whatever was left there goes first, so that a link is never written through.
        let _ = fs::remove_file(path);
        let mut file = File::create_new(path)?;
        file.write_all(bytes)?;
        // Saves are told apart by their times, and the system's own stamp is coarse.
        let _ = file.set_modified(SystemTime::now());
        Ok(())
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        // Windows syncs only what is open for writing, and no system opens a folder so.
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
