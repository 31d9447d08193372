//! The screens that list, show, share and restore the player's own levels.

pub mod bin;
pub mod level_card;
pub mod levels;
pub mod picture;
pub mod share;
pub mod standings;
