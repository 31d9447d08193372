//! The loop, the screen stack and the lifecycle.

use crate::platform::{self, Event};
use macroquad::prelude as mq;
use std::process::ExitCode;

/// How the window was asked to start.
#[derive(Default)]
pub struct Options {}

/// Opens the window and runs the game until the player leaves.
pub fn launch(_options: Options) -> ExitCode {
    let mut conf = macroquad::conf::Conf::default();
    platform::configure(&mut conf.miniquad_conf);
    macroquad::Window::from_config(conf, async {
        let mut platform = platform::connect();
        let mut events = Vec::new();
        loop {
            platform.poll(&mut events);
            if events.drain(..).any(|event| event == Event::Suspend) {
                platform.sleep_until_resumed();
            }
            mq::clear_background(mq::SKYBLUE);
            mq::next_frame().await;
        }
    });
    ExitCode::SUCCESS
}
