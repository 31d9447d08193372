//! What the player earns during a flight: rings, pickups, rewards for skilful moves, and upgrades.

pub mod feats;
pub mod multiplier;
pub mod prizes;
pub mod upgrades;
