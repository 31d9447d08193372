//! The menus' pictures, which are all drawn from the canvas's basic shapes.

mod badge;
mod landscape;
mod medal;
mod portrait;
mod wordmark;

pub use badge::suspended_badge;
pub use landscape::landscape;
pub use medal::{MEDAL_COLOURS, challenge_star, medal};
pub use portrait::Portrait;
pub use wordmark::{emblem, wordmark};
