//! The game's rules. A state and one `Command` give the next state and some events.
//!
//! This module uses no window, clock, file or global variable, and the same commands give
//! bit-identical results on every processor.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod ai;
pub mod axes;
mod climate;
pub mod combat;
mod command;
mod event;
pub mod flying;
pub mod geometry;
pub mod math;
pub mod objectives;
pub mod rewards;
mod simulation;
pub mod stage;
pub mod state;
mod step;
mod summary;
pub mod terrain;
#[cfg(test)]
mod tests;
mod tick;
mod upgrades;
mod vehicles;

pub use crate::content::{Biome, EnemyKind, PickupKind, WeaponKind};
pub use ai::{SHORTEST_WAVE_SECONDS, SLICE_REACH, WINDUP_SECONDS, waking_range};
pub use climate::ClimateNow;
pub use command::{Assists, Command};
pub use event::Event;
pub use objectives::boss::BossFight;
pub use objectives::losing::LossMargin;
pub use objectives::progress::Progress;
pub use simulation::Simulation;
pub use stage::{LevelRules, Measure, Measurement, Medals, SCORING_VERSION, Stage, WinCondition};
pub use state::dash::Dash;
pub use state::enemy::{Enemy, EnemyMode};
pub use state::outcome::{DeadEnd, Outcome};
pub use state::score::Score;
pub use state::ship::Ship;
pub use state::validation::StateMismatch;
pub use state::{DamageSource, Goal, Held, Player, State};
pub use step::STREAK_KILLS;
pub use summary::Summary;
pub use terrain::Terrain;

/// The version of the rules. Raise it with every change that makes the same commands give a
/// different flight. If the change makes old scores incomparable, raise `SCORING_VERSION` too.
pub const RULES_VERSION: u32 = 3;

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of one tick, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The whole number of ticks nearest to `seconds`.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}
