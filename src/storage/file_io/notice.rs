//! The messages that tell the player about a storage problem. The game continues after any of them.

use super::envelope::StorageError;
use crate::text::tr;
use std::fmt;
use std::io::ErrorKind;

/// A message for the player. In each variant, `what` is the id of the translated message that names
/// the kind of file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A damaged file was renamed to `file`, and its backup was loaded.
    Restored {
        what: &'static str,
        file: String,
    },
    /// A damaged file was renamed to `file`, and there was no usable backup.
    Damaged {
        what: &'static str,
        file: String,
    },
    /// A newer version of the game wrote the file.
    Newer {
        what: &'static str,
    },
    Unreadable {
        what: &'static str,
        cause: String,
    },
    NotSaved {
        what: &'static str,
        cause: String,
    },
    NoFolder,
    /// A saved run's exact state was unusable, so the run was resumed from the simpler fallback
    /// copy of its progress.
    UsedFallback,
    NotResumed {
        cause: String,
    },
    /// Another open copy of the game had saved a run or a level that this copy had not seen. That
    /// run or level has been moved to the bin.
    OtherCopyInBin,
}

impl Notice {
    /// Whether the notice reports a failure. The other notices only report what the game did.
    pub fn is_fault(&self) -> bool {
        !matches!(self, Self::OtherCopyInBin)
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Restored { what, file } => tr!("save-restored", what = tr!(what), file = file),
            Self::Damaged { what, file } => tr!("save-damaged", what = tr!(what), file = file),
            Self::Newer { what } => tr!("save-newer", what = tr!(what)),
            Self::Unreadable { what, cause } => {
                tr!("save-unreadable", what = tr!(what), cause = cause)
            }
            Self::NotSaved { what, cause } => tr!("save-failed", what = tr!(what), cause = cause),
            Self::NoFolder => tr!("save-no-folder"),
            Self::OtherCopyInBin => tr!("save-other-copy"),
            Self::UsedFallback => tr!("run-adapted"),
            Self::NotResumed { cause } => tr!("run-not-resumed", cause = cause),
        })
    }
}

/// Describes an error in the player's language. Only rare errors from the operating system are
/// shown with their original text.
pub fn describe_error(error: &StorageError) -> String {
    match error {
        StorageError::Io(error) => match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("disk-full"),
            ErrorKind::ReadOnlyFilesystem => tr!("disk-read-only"),
            ErrorKind::PermissionDenied => tr!("disk-denied"),
            ErrorKind::NotFound => tr!("disk-not-found"),
            _ => error.to_string(),
        },
        &StorageError::TooLarge(megabytes) => tr!("save-too-large", megabytes = megabytes),
        StorageError::Foreign(_) => tr!("file-foreign"),
        StorageError::Checksum => tr!("file-damaged"),
        StorageError::Newer(_) => tr!("code-newer"),
        StorageError::Malformed(_) => tr!("file-malformed"),
    }
}
