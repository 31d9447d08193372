//! The screens of a flight, from loading the level to the result and the replay.

mod challenges;
pub mod countdown;
pub mod ending;
mod flow;
pub mod flying;
pub mod loading;
pub mod pause;
pub mod photo;
pub mod replay;
pub mod result;
pub mod upgrade;
