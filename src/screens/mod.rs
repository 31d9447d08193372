//! The screens, one a file. Each owns its state, and asks for another by returning a `Transition`.

pub mod art;
mod common;
mod context;
pub mod countdown;
pub mod credits;
pub mod diagnostics;
pub mod ending;
pub mod flight;
pub mod levels;
pub mod loading;
pub mod missions;
mod notices;
pub mod overlays;
pub mod pause;
pub mod result;
mod screen;
pub mod settings;
pub mod title;

pub use context::{Context, briefly};
pub use screen::{Destination, Entry, Motion, Role, Screen, Shortcut, Time, Transition, Widgets};
