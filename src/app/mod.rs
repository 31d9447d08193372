//! The loop, the screen stack and the lifecycle.

use crate::platform;
use macroquad::prelude as mq;
use std::path::PathBuf;
use std::process::ExitCode;

/// How the window was asked to start.
#[derive(Default)]
pub struct Options {
    /// A built-in name or a path, flown at once with no menus.
    pub level: Option<String>,
    /// A simulated pilot to fly in place of the player.
    pub pilot: Option<crate::pilot::Kind>,
    /// The window's width and height, in pixels.
    pub size: Option<(u32, u32)>,
    /// Where to keep the profile, in place of the platform's folder.
    pub data_dir: Option<PathBuf>,
    /// Saves one frame here and leaves.
    pub screenshot: Option<PathBuf>,
    /// The seconds of play to jump to for the screenshot.
    pub at: f32,
    /// Where to write a line of trace after each tick.
    pub trace: Option<PathBuf>,
}

/// Opens the window and runs the game until the player leaves.
pub fn launch(_options: Options) -> ExitCode {
    let mut conf = macroquad::conf::Conf::default();
    platform::configure(&mut conf.miniquad_conf);
    macroquad::Window::from_config(conf, async {
        let mut platform = platform::connect();
        let mut events = Vec::new();
        loop {
            platform.poll(&mut events);
            events.clear();
            mq::clear_background(mq::SKYBLUE);
            mq::next_frame().await;
        }
    });
    ExitCode::SUCCESS
}
