//! The forms in which players send levels and ghosts to each other.

pub mod code;
pub mod light_ghost;
mod sending;
