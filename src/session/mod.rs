//! The game's activities: the player's flight, the making of a course, a replay, and the flight
//! behind the menus.

mod activity;
mod card;
mod debrief;
mod flight;
mod haptics;
mod loader;
mod maker;
mod mode;
mod options;
mod playback;
mod showcase;
mod watch;

pub use activity::Activity;
pub use card::{Card, biome_of, mission, mission_number};
pub use debrief::{Debrief, NextMission};
pub use flight::Session;
#[cfg(test)]
pub use loader::Built;
pub use loader::Loader;
pub use maker::{Maker, MakerEvent};
pub use mode::Mode;
pub use options::FlightOptions;
pub use playback::Playback;

/// The random seed of every flight. The seed is fixed so that scores and ghosts are comparable.
const SEED: u64 = 0;
