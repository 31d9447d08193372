//! The forms in which players send levels and ghosts to each other.

pub mod ace_ghosts;
pub mod code;
pub mod dare;
pub mod ghost_path;
pub mod light_ghost;
mod numbers;
pub mod old_ghost;
mod sending;
