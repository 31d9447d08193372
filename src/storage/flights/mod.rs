//! Flights in their stored forms: recordings, suspended runs and friends' ghosts.

pub mod fallback_state;
pub mod friend_table;
pub mod ghost_files;
pub mod heightmaps;
mod packed_commands;
pub mod packed_log;
pub mod recording;
pub mod suspended;
