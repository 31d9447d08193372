//! The flights in hand: the player's, the course being made, a replay, and the one behind the title.

mod activity;
mod card;
mod flight;
mod haptics;
mod loader;
mod maker;
mod mode;
mod playback;
mod showcase;
mod watch;

pub use activity::Activity;
pub use card::{Card, biome_of, mission, mission_number};
pub use flight::{Debrief, FlightOptions, NextMission, Session};
#[cfg(test)]
pub use loader::Built;
pub use loader::Loader;
pub use maker::{Maker, MakerEvent};
pub use mode::Mode;
pub use playback::Playback;

/// Every flight has the same seed, so that scores and ghosts are comparable.
const SEED: u64 = 0;
