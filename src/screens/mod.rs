//! The screens, one a file. Each owns its state, and asks for another by returning a `Transition`.

pub mod common;
mod context;
pub mod flight;
pub mod library;
pub mod maker;
pub mod menus;
mod screen;
pub mod settings;

pub use common::wording::briefly;
pub use context::Context;
pub use context::exchange::Clipboard;
pub use screen::{Destination, Entry, Motion, Role, Screen, Shortcut, Time, Transition, Widgets};
