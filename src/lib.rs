//! Tiltwing, a 3D spaceship flight game that you steer by tilting your phone.
//!
//! The crate is an application. Its interface is the command line and the file formats in `docs/`.

#![cfg_attr(
    any(target_os = "android", target_os = "ios"),
    allow(
        dead_code,
        unused_imports,
        reason = "phones have no command line; the desktop finds what is unused"
    )
)]

mod app;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod cli;
#[cfg(any(fuzzing, all(test, not(any(target_os = "android", target_os = "ios")))))]
pub mod fuzz;
mod input;
mod level;
mod percentile;
mod pilot;
mod platform;
mod run;
mod settings;
mod sim;
mod sound;
mod storage;
mod ui;
mod view;

/// Runs the game: the command line on a desktop, the window on a phone.
pub fn main() -> std::process::ExitCode {
    platform::main()
}
