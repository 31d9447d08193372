//! Android. The Java half is in `android/java`.
//!
//! The activity runs on Java's main thread and the game on the engine's. Everything that passes
//! from the first to the second goes through the mailbox, which is also where the game sleeps.

mod bridge;
mod logcat;
mod mailbox;

use super::{Device, Display, Event, Haptic, Platform};
use crate::app;
use bridge::{Request, host};
use macroquad::miniquad::conf::Conf;
use mailbox::MAILBOX;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// Starts the engine's thread and returns at once.
pub fn main() -> ExitCode {
    let folder = host().shared_dir.as_ref().filter(|_| host().traces);
    let trace = folder.map(|folder| folder.join("trace.jsonl"));
    app::launch(app::Options { trace, ..Default::default() })
}

/// What the engine calls when the activity starts it.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    crate::main();
}

/// Stands in for the unwinder, which Android has only from API 30. A panic aborts, so the standard
/// library's references to the unwinder are never followed; the link step points them all here.
#[unsafe(no_mangle)]
extern "C" fn tiltwing_no_unwinder() -> ! {
    std::process::abort()
}

pub fn configure(conf: &mut Conf) {
    // Some phones offer no EGL configuration with the default of one sample.
    conf.sample_count = 0;
    // The activity sees to this itself. The engine would call a method of its stock activity.
    conf.fullscreen = false;
    conf.platform.android_panic_hook = false;
}

pub fn connect() -> Box<dyn Platform> {
    Box::new(Android { screen_on: false })
}

struct Android {
    screen_on: bool,
}

impl Platform for Android {
    fn poll(&mut self, events: &mut Vec<Event>) {
        MAILBOX.collect(events);
    }

    fn device(&self) -> Device {
        Device::Phone { has_tilt_sensor: host().has_tilt_sensor }
    }

    fn display(&self) -> Display {
        MAILBOX.display()
    }

    fn data_dir(&self) -> Option<PathBuf> {
        Some(host().data_dir.clone())
    }

    fn shared_dir(&self) -> Option<PathBuf> {
        host().shared_dir.clone()
    }

    fn haptic(&mut self, haptic: Haptic) {
        bridge::request(match haptic {
            Haptic::Tick => Request::Tick,
            Haptic::Thud => Request::Thud,
        });
    }

    fn keep_screen_on(&mut self, on: bool) {
        if std::mem::replace(&mut self.screen_on, on) != on {
            bridge::request(if on { Request::ScreenOn } else { Request::ScreenMaySleep });
        }
    }

    fn log(&self, line: &str) {
        logcat::info(line);
    }

    fn longest_doze(&self) -> Duration {
        // Nothing is delayed by it, since all input comes through `poll`.
        Duration::from_secs(1)
    }

    fn quit(&mut self) {
        bridge::request(Request::Finish);
    }
}
