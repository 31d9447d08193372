//! `--phone`: a desktop window laid out as a phone, to see and try the touch interface.

use crate::platform::{Device, Display, Event, Haptic, Insets, Platform};
use std::path::PathBuf;

/// The height of a small phone held sideways, in dp.
const HEIGHT: f32 = 360.0;
/// A camera's cut-out on the left and a gesture bar along the bottom, in dp.
const CUT_OUT: f32 = 40.0;
const GESTURE_BAR: f32 = 16.0;

pub struct PretendPhone(pub Box<dyn Platform>);

impl Platform for PretendPhone {
    fn poll(&mut self, events: &mut Vec<Event>) {
        self.0.poll(events);
    }

    fn device(&self) -> Device {
        Device::Phone { has_tilt_sensor: true }
    }

    fn display(&self) -> Display {
        let density = super::screen_size().y / HEIGHT;
        let insets =
            Insets { left: CUT_OUT * density, bottom: GESTURE_BAR * density, ..Insets::default() };
        Display { density, insets }
    }

    fn data_dir(&self) -> Option<PathBuf> {
        self.0.data_dir()
    }

    fn haptic(&mut self, _haptic: Haptic) {}

    fn keep_screen_on(&mut self, _on: bool) {}

    fn log(&self, line: &str) {
        self.0.log(line);
    }

    fn quit(&mut self) {
        self.0.quit();
    }
}
