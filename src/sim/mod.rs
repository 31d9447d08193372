//! The rules. A state and one `Command` give the next state and some events.
//!
//! Nothing here knows of a window, a clock, a file or a global, and the same commands give the same
//! bits on every processor.

mod command;
mod event;
mod kinds;

pub use command::{Assists, Command};
pub use event::Event;
pub use kinds::{Biome, EnemyKind, Outcome, PickupKind, Side, WeaponKind};

pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds in one tick.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
