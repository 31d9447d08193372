//! Files that the player names or writes: levels, scripts, traces and screenshots.

pub use super::disk::FileStamp;
pub use super::file_system::*;
