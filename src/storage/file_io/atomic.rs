//! Writes a file atomically, so that a failure at any step loses nothing.

use crate::platform::disk::Disk;
use crate::platform::files::RealDisk;
use std::io;
use std::path::{Path, PathBuf};

/// Whether the file that is replaced is kept as `NAME.backup`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backup {
    Keep,
    None,
}

/// Writes a file atomically to the real disk, and keeps no backup. This is for files outside the
/// folder of saves.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(&RealDisk, path, bytes, Backup::None)
}

/// Replaces a file atomically. After each step, the complete old or new contents exist at `path` or
/// in its backup file.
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
    // Syncing the folder makes the rename survive a power cut. Windows and some file systems refuse
    // to sync a folder, so the error is ignored.
    let _ = disk.sync(folder_of(path));
    Ok(())
}

/// Like `replace`, but first creates the file's folder if that folder is missing.
pub fn replace_creating_folder(
    disk: &dyn Disk,
    path: &Path,
    bytes: &[u8],
    backup: Backup,
) -> io::Result<()> {
    disk.create_folder(folder_of(path))?;
    replace(disk, path, bytes, backup)
}

/// Returns the folder that contains `path`, which is `.` for a bare file name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Returns `path` with a dot and `suffix` added to its end.
pub fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}
