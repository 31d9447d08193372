//! Files that go to or come from other devices: backups, shared levels and friends' recordings.

pub mod archive;
pub mod outgoing;
pub mod received;
pub mod shared_level;
pub mod transfer;
