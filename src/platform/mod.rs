//! What the game needs from the machine it runs on. The shims pass raw facts on and decide nothing.

#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_os = "ios", path = "ios/mod.rs")]
#[cfg_attr(not(any(target_os = "android", target_os = "ios")), path = "desktop/mod.rs")]
mod host;
mod interface;

pub use host::{configure, connect, main};
pub use interface::*;

/// Stops the system's audio library from printing this thread's errors, which callers get anyway.
pub fn hush_audio_library() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}
