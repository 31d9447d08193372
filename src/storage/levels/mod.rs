//! The files of the player's own levels.

pub mod bundle;
pub mod folder;
pub mod reader;
