//! What damages the ship and the enemies: shots, ramming and hazards.

pub mod exposure;
pub mod hits;
pub mod ramming;
pub mod weapons;
