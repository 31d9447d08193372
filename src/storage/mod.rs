//! Saves, recordings and the levels that a player keeps. `docs/saves.md` describes their files.
//!
//! Nothing that the store does can fail the game: whatever goes wrong becomes a `Notice`.

mod achieved;
mod archive;
mod atomic;
mod envelope;
mod flat_state;
mod folder;
mod friend_ghost;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod heightmaps;
mod level_bundle;
mod level_folder;
mod naming;
mod notice;
mod outgoing;
mod packed_log;
mod packing;
mod profile;
mod received;
mod recording;
mod released_state;
mod saves;
mod shared_level;
mod statistics;
mod store;
mod streak;
mod suspended;
#[cfg(test)]
mod tests;
mod transfer;

pub use archive::Archive;
pub use friend_ghost::FriendGhost;
pub use level_folder::{LevelFile, LevelFolder};
pub use outgoing::OutgoingFile;
#[cfg(test)]
pub use profile::Best;
pub use profile::{Class, Profile};
pub use received::{Received, ReceivedLevel};
pub use recording::{Recording, Replay};
pub use saves::{BinItem, Removed, SavedLevel};
pub use shared_level::SharedLevel;
pub use statistics::Counter;
pub use store::Store;
pub use streak::Streak;
pub use transfer::Transferred;
