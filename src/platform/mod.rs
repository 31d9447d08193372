//! Everything that the game needs from the machine it runs on. The code for each system only passes
//! on raw data, and makes no decisions for the game.

#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_os = "ios", path = "ios/mod.rs")]
#[cfg_attr(web, path = "web/mod.rs")]
#[cfg_attr(desktop, path = "desktop/mod.rs")]
mod host;

pub mod audio;
#[cfg_attr(web, path = "web/clock.rs")]
pub mod clock;
pub mod disk;
mod entry_point;
mod event;
#[cfg_attr(web, path = "web/file_system.rs")]
mod file_system;
pub mod files;
#[cfg_attr(web, path = "web/fonts.rs")]
pub mod fonts;
mod frame_limiter;
mod interface;
mod job;
mod keys;
pub mod locale;
pub mod panics;
pub mod received;
#[cfg(not(phone))]
mod sticks;

pub(crate) use entry_point::export_entry_point;
pub use event::*;
pub use frame_limiter::refreshes_per_frame;
pub use host::*;
pub use interface::*;
#[cfg(test)]
pub use job::Task;
pub use job::{Job, Scheduler, ThreadScheduler, Worker};
pub use keys::{FULL_SCREEN_KEY, PASTE_MODIFIERS, SECOND_FIRE_KEY};

/// The size of the engine's window, in pixels.
fn window_size() -> glam::Vec2 {
    glam::Vec2::from(macroquad::miniquad::window::screen_size()).max(glam::Vec2::ONE)
}
