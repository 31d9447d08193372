//! Writes a file so that a failure at any step loses nothing.

use crate::platform::disk::Disk;
use crate::platform::files::RealDisk;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backup {
    Keep,
    None,
}

/// As `replace`, for a file that is not one of the store's own.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(&RealDisk, path, bytes, Backup::None)
}

/// After each step, the old or the new contents stand whole at the path or at its backup.
pub fn replace(disk: &dyn Disk, path: &Path, bytes: &[u8], backup: Backup) -> io::Result<()> {
    let temporary = suffixed(path, "saving");
    let steps = || {
        disk.write(&temporary, bytes)?;
        disk.sync(&temporary)?;
        if backup == Backup::Keep {
            disk.rename(path, &suffixed(path, "backup"))?;
        }
        disk.rename(&temporary, path)
    };
    steps().inspect_err(|_| drop(disk.remove(&temporary)))?;
    // This makes the new name outlast a power cut. Windows and some file systems refuse it.
    let _ = disk.sync(folder_of(path));
    Ok(())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}
