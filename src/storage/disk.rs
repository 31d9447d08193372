//! The single steps of file work, each of which can fail or be the last before the power goes.

use std::fs::{self, File};
use std::io;
use std::path::Path;

pub trait Disk {
    fn open(&self, path: &Path) -> io::Result<File>;
    fn create_folder(&self, path: &Path) -> io::Result<()>;
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<File>;
    fn sync(&self, file: File) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn open(&self, path: &Path) -> io::Result<File> {
        // Opening a named pipe would wait for ever.
        let kind = fs::metadata(path)?;
        if !kind.is_file() && !kind.is_dir() {
            return Err(io::Error::other("it is not a file"));
        }
        File::open(path)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<File> {
        // Whatever was left there goes first, so that a link is never written through.
        let _ = fs::remove_file(path);
        let mut file = File::create_new(path)?;
        io::Write::write_all(&mut file, bytes)?;
        Ok(file)
    }

    fn sync(&self, file: File) -> io::Result<()> {
        file.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }
}
