//! The game's activities: the player's flight, the editing of a level, a replay, and the flight
//! behind the menus.

mod activity;
mod card;
mod debrief;
pub mod editing;
mod flight;
mod haptics;
mod loader;
mod mode;
mod options;
mod playback;
mod replay_camera;
mod showcase;
mod watch;

pub use activity::Activity;
pub use card::{Card, biome_of, mission, mission_number};
pub use debrief::{Debrief, NextMission};
pub use editing::Editing;
pub use flight::{Session, pilot_label};
#[cfg(test)]
pub use loader::Built;
pub use loader::Loader;
pub use mode::Mode;
pub use options::FlightOptions;
pub use playback::Playback;
#[cfg(test)]
pub use replay_camera::ReplayCamera;

/// The random seed of every flight. The seed is fixed so that scores and ghosts are comparable.
const SEED: u64 = 0;
