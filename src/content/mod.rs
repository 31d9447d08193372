//! What the game is made of, as tables of data: the layers above hold no list of their own.
//!
//! A row has an id and no words for the player, and says how its thing behaves, looks and sounds.

pub mod audio;
pub mod model;
mod table;
pub mod worlds;

pub use worlds::Biome;
