//! What the game needs from the machine it runs on. The shims pass raw facts on and decide nothing.

#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_os = "ios", path = "ios/mod.rs")]
#[cfg_attr(web, path = "web/mod.rs")]
#[cfg_attr(desktop, path = "desktop/mod.rs")]
mod host;

pub mod audio;
#[cfg_attr(web, path = "web/clock.rs")]
pub mod clock;
pub mod disk;
mod event;
#[cfg_attr(web, path = "web/file_system.rs")]
mod file_system;
pub mod files;
#[cfg_attr(web, path = "web/fonts.rs")]
pub mod fonts;
mod frame_limiter;
mod interface;
mod job;
pub mod locale;
pub mod panics;

pub use event::*;
pub use frame_limiter::refreshes_per_frame;
pub use host::*;
pub use interface::*;
pub use job::{Job, Worker};

/// On macOS, F11 and Ctrl with an arrow belong to the system.
pub const FULL_SCREEN_KEY: &str = if cfg!(target_os = "macos") { "F10" } else { "F11" };
pub const SECOND_FIRE_KEY: &str = if cfg!(target_os = "macos") { "Alt" } else { "Ctrl" };

/// The size of the engine's window, in pixels.
fn window_size() -> glam::Vec2 {
    glam::Vec2::from(macroquad::miniquad::window::screen_size()).max(glam::Vec2::ONE)
}

/// What is printed on a key that types this character, unless it types nothing that can be seen.
#[cfg(not(target_os = "android"))]
fn key_label(typed: char) -> Option<String> {
    // A final sigma's capital is on another key, and that of ß is two letters.
    let capital = typed.to_uppercase().to_string();
    let goes_back = capital.to_lowercase().chars().eq([typed]);
    (!typed.is_whitespace() && !typed.is_control())
        .then(|| if goes_back { capital } else { typed.into() })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_key_is_labelled_with_its_own_capital_or_else_as_it_types() {
        let labels = "zцςß; \t".chars().map(|typed| super::key_label(typed).unwrap_or_default());
        assert_eq!(labels.collect::<Vec<_>>(), ["Z", "Ц", "ς", "ß", ";", "", ""]);
    }
}
