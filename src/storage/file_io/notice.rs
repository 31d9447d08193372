//! What the player is told when storage did not go as planned. Play always goes on.

use super::envelope::StorageError;
use crate::text::tr;
use std::fmt;
use std::io::ErrorKind;

/// `what` is the message that names a format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Restored {
        what: &'static str,
        file: String,
    },
    Damaged {
        what: &'static str,
        file: String,
    },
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
    Adapted,
    NotResumed {
        cause: String,
    },
    /// Another open copy had saved a run or a draft that this one had not seen.
    OtherCopyInBin,
    BetterFriendStays,
}

impl Notice {
    /// Whether something went wrong. The other notices only say what was done.
    pub fn is_fault(&self) -> bool {
        !matches!(self, Self::OtherCopyInBin | Self::BetterFriendStays)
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
            Self::BetterFriendStays => tr!("receive-better-ghost"),
            Self::Adapted => tr!("run-adapted"),
            Self::NotResumed { cause } => tr!("run-not-resumed", cause = cause),
        })
    }
}

/// A cause in a player's words, where there are any.
pub fn in_plain_words(fault: &StorageError) -> String {
    match fault {
        StorageError::Io(error) => match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("disk-full"),
            ErrorKind::ReadOnlyFilesystem => tr!("disk-read-only"),
            ErrorKind::PermissionDenied => tr!("disk-denied"),
            _ => error.to_string(),
        },
        &StorageError::TooLarge(megabytes) => tr!("save-too-large", megabytes = megabytes),
        fault => fault.to_string(),
    }
}
