//! Files that the player names or writes: levels, scripts, traces and screenshots.

pub use super::file_system::*;

use std::time::SystemTime;

/// It differs once a file has been saved again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    pub modified: Option<SystemTime>,
    pub length: u64,
}
