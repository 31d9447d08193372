//! The menus' pictures, all made of the canvas's shapes.

mod landscape;
mod medal;
mod wordmark;

pub use landscape::landscape;
pub use medal::{MEDAL_COLOURS, medal};
pub use wordmark::{emblem, wordmark};
