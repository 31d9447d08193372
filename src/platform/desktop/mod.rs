//! Linux, macOS and Windows.

use super::{Device, Display, Event, Haptic, Insets, Platform};
use macroquad::miniquad::conf::Conf;
use std::path::PathBuf;

pub use crate::cli::main;

pub fn configure(_conf: &mut Conf) {}

pub fn connect() -> Box<dyn Platform> {
    Box::new(Desktop)
}

struct Desktop;

impl Platform for Desktop {
    fn poll(&mut self, _events: &mut Vec<Event>) {}

    fn device(&self) -> Device {
        Device::Desktop
    }

    fn display(&self) -> Display {
        Display { density: 1.0, insets: Insets::default() }
    }

    fn data_dir(&self) -> Option<PathBuf> {
        directories::ProjectDirs::from("org", "tiltwing", "Tiltwing")
            .map(|dirs| dirs.data_dir().to_owned())
    }

    fn haptic(&mut self, _haptic: Haptic) {}

    fn keep_screen_on(&mut self, _on: bool) {}

    fn log(&self, line: &str) {
        eprintln!("{line}");
    }

    fn quit(&mut self) {
        macroquad::miniquad::window::order_quit();
    }
}
