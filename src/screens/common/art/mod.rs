//! The menus' pictures, all made of the canvas's shapes.

mod landscape;
mod medal;
mod portrait;
mod wordmark;

pub use landscape::landscape;
pub use medal::{MEDAL_COLOURS, challenge_star, medal};
pub use portrait::Portrait;
pub use wordmark::{emblem, wordmark};
