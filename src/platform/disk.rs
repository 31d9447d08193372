//! The single steps of saving, each of which can fail or be the last before the power goes.

use std::any::Any;
use std::io;
use std::path::Path;
use std::time::SystemTime;

/// It differs once a file has been saved again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    pub modified: Option<SystemTime>,
    pub length: u64,
}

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
