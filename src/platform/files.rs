//! File access. The functions come from `file_system`, of which the web has its own version.

pub use super::disk::FileStamp;
pub use super::file_system::*;
