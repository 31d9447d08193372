//! The window features that the engine lacks or gets wrong, which each desktop system implements
//! itself.

use crate::platform::SystemEvent;
use macroquad::miniquad::window;

/// Direct access to the game's window. The default methods do only what the engine can do without
/// help.
pub trait NativeWindow {
    /// The system's name and version.
    fn system(&self) -> String {
        std::env::consts::OS.into()
    }

    /// The refresh rate of the monitor that shows the window, in Hz.
    fn refresh_rate(&self) -> Option<f32> {
        None
    }

    /// Makes the next frame appear this many display refreshes after the previous frame.
    fn pace(&mut self, _refreshes: u32) {}

    /// Appends key presses, key releases and typed text to `events`. Returns true if these events
    /// replace the engine's own key events.
    fn poll_keys(&mut self, _events: &mut Vec<SystemEvent>) -> bool {
        false
    }

    /// Returns the character that a key types in the current keyboard layout. `code` comes from the
    /// `layout` module.
    fn character(&self, _code: u16) -> Option<char> {
        None
    }

    /// Whether the window is known to have the keyboard focus still, even if the engine reports
    /// that the focus was lost.
    fn keeps_focus(&self) -> bool {
        false
    }

    fn set_full_screen(&mut self, on: bool) {
        window::set_fullscreen(on);
    }

    fn copy(&mut self, text: &str) {
        window::clipboard_set(text);
    }

    fn paste(&mut self) -> Option<String> {
        window::clipboard_get()
    }
}

/// The fallback for when the window system cannot find the game's window. It uses only the engine.
pub struct EngineOnly;

impl NativeWindow for EngineOnly {}
