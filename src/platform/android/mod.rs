//! Android. The Java half is in `android/java`.
//!
//! The activity runs on Java's main thread and the game on the engine's. Everything that passes
//! from the first to the second goes through the mailbox, which is also where the game sleeps.

mod bridge;
mod logcat;
mod mailbox;

use super::frame_limiter::FrameLimiter;
use super::{Device, Display, Event, Haptic, Platform};
use bridge::{Request, host};
use macroquad::miniquad::conf::Conf;
use mailbox::MAILBOX;
use std::path::PathBuf;
use std::time::Duration;

/// Where to write a trace, if the activity was started with the wish for one.
pub fn requested_trace() -> Option<PathBuf> {
    Some(host().shared_dir.as_ref().filter(|_| host().traces)?.join("trace.jsonl"))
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
    Box::new(Android { screen_on: false, limiter: FrameLimiter::default() })
}

struct Android {
    screen_on: bool,
    limiter: FrameLimiter,
}

impl Platform for Android {
    fn poll(&mut self, events: &mut Vec<Event>) {
        MAILBOX.collect(events);
    }

    fn wait_for_frame(&mut self, limit: Option<u32>) -> Duration {
        self.limiter.wait(limit.map(|limit| limit as f32))
    }

    fn device(&self) -> Device {
        Device::Phone { has_tilt_sensor: host().has_tilt_sensor }
    }

    fn display(&self) -> Display {
        Display { size: super::window_size(), ..MAILBOX.display() }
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
