//! Faults in a level: how to check for them, where they are in the file, and their messages.

pub mod check;
pub mod choice;
pub mod error;
pub mod wording;
