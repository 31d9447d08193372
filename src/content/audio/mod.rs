//! How sounds and songs are written down. `sound` plays them.

pub mod instruments;
mod patch;
pub mod song;
pub mod themes;

pub use patch::{Band, Patch, Sweep, Wave, Wobble};
