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
mod camera;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod cli;
mod content;
#[cfg(any(fuzzing, all(test, not(any(target_os = "android", target_os = "ios")))))]
pub mod fuzz;
mod hud;
mod input;
mod level;
mod math;
mod percentile;
mod pilot;
mod platform;
mod run;
mod screens;
mod session;
mod settings;
mod sim;
mod sound;
mod storage;
mod text;
mod ui;
mod view;

/// Runs the game: the command line on a desktop, the window on a phone.
pub fn main() -> std::process::ExitCode {
    #[cfg(target_os = "windows")]
    platform::attach_console();
    #[cfg(not(any(target_os = "android", target_os = "ios")))]
    return cli::main();
    #[cfg(any(target_os = "android", target_os = "ios"))]
    return app::launch(app::Options { trace: platform::requested_trace(), ..Default::default() });
}

/// What the engine calls when the activity starts it. It returns once the engine's thread runs.
#[cfg(target_os = "android")]
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    main();
}
