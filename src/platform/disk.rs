//! The file operations that saving is made of. Any operation can fail, or be the last before a
//! power cut.

use std::any::Any;
use std::io;
use std::path::Path;
use std::time::SystemTime;

/// A file's modification time and length, used to detect that the file has been saved again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    pub modified: Option<SystemTime>,
    pub length: u64,
}

pub trait Disk: Send {
    /// Reads a whole file. Fails with `ErrorKind::FileTooLarge` if it is longer than `max_bytes`.
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>>;
    fn create_folder(&self, path: &Path) -> io::Result<()>;
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Waits until a file's contents, or a folder's list of entries, would survive a power cut.
    fn sync(&self, path: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// Takes an exclusive lock on the path. Other processes that lock the same path wait until the
    /// returned value is dropped.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;
}
