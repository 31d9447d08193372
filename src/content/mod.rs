//! The game's content, as tables of data.
//!
//! Each row has an id, and describes how one thing behaves, looks and sounds. The text that players
//! read is not here, but in the translation files in `assets/locales`.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

pub mod audio;
pub mod campaign;
mod challenges;
pub mod climate;
mod difficulties;
pub mod enemies;
pub mod expedition;
mod feats;
pub mod hazards;
mod lessons;
pub mod model;
mod pickups;
pub mod projectiles;
mod scenery;
pub mod ships;
pub mod solids;
pub mod table;
#[cfg(test)]
mod tests;
mod upgrades;
pub mod weapons;
pub mod worlds;

pub use challenges::{Challenge, MOST_CHALLENGES};
pub use climate::{Climate, Hour, Weather};
pub use difficulties::Difficulty;
pub use enemies::EnemyKind;
pub use feats::Feat;
pub use hazards::HazardKind;
pub use lessons::Lesson;
pub use pickups::PickupKind;
pub use projectiles::ProjectileKind;
pub use scenery::SceneryKind;
pub use ships::{Outfit, ShipKind, Unlock};
pub use upgrades::{Family, Need, Upgrade, UpgradeSet, UpgradeSpec};
pub use weapons::{MAX_POWER, WeaponKind};
pub use worlds::Biome;
