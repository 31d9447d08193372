//! The title, and the menus that present the built-in content.

pub mod credits;
pub mod expedition;
pub mod free_flight;
pub mod guide;
pub mod hangar;
pub mod missions;
pub mod mode;
pub mod modes;
pub mod title;
