//! The data that describes sounds and songs. The `sound` module plays this data.

pub mod instruments;
mod patch;
pub mod song;
pub mod themes;

pub use patch::{Band, Lfo, Patch, Sweep, Wave};
