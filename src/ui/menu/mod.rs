//! Menus: widgets, and how fingers, the mouse, keys and pads work them.
//!
//! Painting a `Page` lists its widgets in a `Menu`. Input is matched against that list and comes out
//! as one of the screen's own actions, so no screen handles events.

mod page;
mod state;
mod tabs;
#[cfg(test)]
mod tests;

pub use page::{Appearance, Emphasis, Page, TOUCH_SIZE, neighbours};
pub use state::{Action, Menu, MenuInput, Widget};
