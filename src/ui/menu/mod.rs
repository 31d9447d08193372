//! Menu widgets, and their control by touch, mouse, keyboard and gamepad.
//!
//! Painting a `Page` registers its widgets in a `Menu`. The menu matches input against those
//! widgets and returns one of the screen's own actions, so screens do not handle input events.

mod page;
mod state;
mod tabs;
#[cfg(test)]
mod tests;

pub use page::{Appearance, Emphasis, Page, TOUCH_SIZE, neighbours};
pub use state::{Action, Menu, MenuInput, Widget};
