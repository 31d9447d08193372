//! What the player earns during a flight: rings, pickups, and rewards for skilful moves.

pub mod feats;
pub mod multiplier;
pub mod prizes;
