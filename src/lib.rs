//! Tiltwing, a 3D spaceship flight game that you steer by tilting your phone.
//!
//! The crate is an application. Its interface is the command line and the file formats in `docs/`.

#![cfg_attr(
    not(desktop),
    allow(
        dead_code,
        unused_imports,
        reason = "only the desktop build has a command line, so only it can find unused code"
    )
)]

mod app;
mod camera;
#[cfg(desktop)]
mod cli;
mod content;
#[cfg(any(fuzzing, all(test, desktop)))]
pub mod fuzz;
mod gpu;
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
mod slices;
mod sound;
mod storage;
mod text;
mod ui;
mod view;

/// Starts the game. A desktop build reads the command line; other builds open the window at once.
pub fn main() -> std::process::ExitCode {
    #[cfg(desktop)]
    {
        platform::attach_console();
        cli::main()
    }
    #[cfg(not(desktop))]
    {
        let platform::Launch { level, trace } = platform::launch();
        app::launch(app::Options { level, trace, ..Default::default() })
    }
}

platform::export_entry_point!(main);
