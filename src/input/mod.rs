//! Turns sensor readings, touches, keys and pads into one `Command` a tick.

mod raw;

pub use raw::{Reading, Rotation, Source, Touch, TouchPhase};
