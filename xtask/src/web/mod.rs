//! Builds, serves and tests the web version of the game.

pub mod browser;
pub mod site;
