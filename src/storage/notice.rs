//! What the player is told when storage did not go as planned. Play always goes on.

use std::io::ErrorKind;

/// `what` is the name of a format, such as "profile".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("Your {what} was damaged, so its backup was loaded. The damaged file is {file}.")]
    Restored { what: &'static str, file: String },
    #[error("Your {what} was damaged and could not be loaded. The damaged file is {file}.")]
    Damaged { what: &'static str, file: String },
    #[error("Your {what} is from a newer version of Tiltwing, so this one will not save over it.")]
    Newer { what: &'static str },
    #[error("Your {what} could not be read, and will not be saved over: {cause}.")]
    Unreadable { what: &'static str, cause: String },
    #[error("Your {what} could not be saved: {cause}.")]
    NotSaved { what: &'static str, cause: String },
    #[error("There is no folder to save in, so progress lasts only until you leave.")]
    NoFolder,
    #[error("The game has changed since this flight. Your progress is kept; enemies start afresh.")]
    Adapted,
    #[error("Your flight could not be continued: {cause}.")]
    NotResumed { cause: String },
}

/// A cause in a player's words, where there are any.
pub fn in_plain_words(fault: &super::Fault) -> String {
    let super::Fault::Io(error) = fault else { return fault.to_string() };
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        ErrorKind::PermissionDenied => "permission was denied".into(),
        _ => error.to_string(),
    }
}
