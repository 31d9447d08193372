//! How a flight moves through its level's objectives, and how it is won, lost or restarted.

pub mod boss;
pub mod course;
pub mod dead_end;
pub mod goal;
pub mod losing;
pub mod progress;
pub mod restart;
pub mod triggers;
