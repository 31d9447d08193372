//! Saves, recordings and the levels that a player keeps. `docs/saves.md` describes their files.
//!
//! A storage failure never stops the game. It becomes a `Notice`, which is shown to the player.
//!
//! Each of these modules uses only the modules on later lines:
//!
//! ```text
//! store                     the interface that the game calls
//! saves                     the file operations, which run on the store's worker
//! migrations, exchange      data from old releases; files that go to or come from other devices
//! profile, flights, levels  the stored types
//! file_io                   file names, the file header, and safe reading and writing
//! ```

mod exchange;
mod file_io;
mod flights;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod levels;
mod migrations;
mod profile;
mod saves;
mod store;
#[cfg(test)]
mod tests;

pub use exchange::archive::Archive;
pub use exchange::outgoing::OutgoingFile;
pub use exchange::received::{Received, ReceivedLevel};
pub use exchange::shared_level::SharedLevel;
pub use exchange::transfer::Transferred;
pub use flights::friend_table::{FriendGhost, FriendTable};
pub use flights::recording::{Recording, Replay};
pub use levels::folder::{LevelFile, LevelFolder};
#[cfg(desktop)]
pub use levels::reader::read_text;
pub use levels::reader::{find_level, read_level};
#[cfg(test)]
pub use profile::Best;
pub use profile::statistics::Counter;
pub use profile::streak::Streak;
pub use profile::{Class, CurrentGoals, Expeditions, Profile, Record, RecordOrigin};
pub use saves::{BinItem, Removed, SavedLevel};
pub use store::Store;
