//! The result of exporting or importing a backup.

use super::outgoing::OutgoingFile;
use crate::storage::file_io::envelope::StorageError;
use crate::storage::file_io::notice::describe_error;
use crate::text::tr;
use std::fmt;
use std::path::PathBuf;

#[derive(Debug)]
pub enum Transferred {
    /// The finished backup file, which the caller must still give to the player.
    Exported(OutgoingFile),
    Imported(Added),
}

/// How many things of each kind an import has added or improved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// The number of levels in which a score, a time, a medal or a challenge has improved.
    pub records: usize,
    pub levels: usize,
    pub runs: usize,
    pub ghosts: usize,
    pub settings: usize,
    /// The number of imported items that went to the bin (trash). Either the item was in the
    /// backup's bin, or it would have replaced a saved run on this device.
    pub removed: usize,
}

impl fmt::Display for Added {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let counts = [
            ("records", self.records),
            ("levels", self.levels),
            ("runs", self.runs),
            ("ghosts", self.ghosts),
            ("settings", self.settings),
            ("removed", self.removed),
        ];
        let part = |(kind, count): (&str, usize)| tr!(format!("import-done.{kind}"), count = count);
        let parts = Vec::from_iter(counts.into_iter().filter(|&(_, count)| count > 0).map(part));
        out.write_str(&match parts.is_empty() {
            true => tr!("import-nothing-new"),
            false => tr!("import-done", list = parts.join(" · ")),
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("{}", tr!("export-nothing"))]
    NothingToExport,
    /// A saved file is damaged or cannot be read, so the backup would be incomplete.
    #[error("{}", tr!("export-incomplete"))]
    Incomplete,
    #[error("{}", tr!("export-failed", cause = describe_error(.0)))]
    Export(#[from] StorageError),
    #[error("{}", tr!("import-failed", file = .0.display().to_string(), cause = describe_import_error(.1)))]
    Import(PathBuf, StorageError),
}

fn describe_import_error(error: &StorageError) -> String {
    match error {
        StorageError::Foreign(_) => tr!("import-foreign"),
        error => describe_error(error),
    }
}
