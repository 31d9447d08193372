//! The Android platform. Its Java code is in `android/java`.
//!
//! The activity runs on Java's main thread, and the game runs on the engine's thread. Input and the
//! system's status pass from the activity to the game through the mailbox. A suspended game also
//! sleeps in the mailbox.

mod activity;
mod bridge;
mod context;
mod controllers;
mod logcat;
mod mailbox;
mod vsync;

use super::{
    Abilities, AudioShare, Device, Display, Facts, Haptic, Heat, Launch, Platform, Preferences,
    Question, SystemEvent, files,
};
use activity::{ActivitySettings, Request};
use bridge::{IS_SOUNDING, host};
use macroquad::miniquad::conf::Conf;
use mailbox::{MAILBOX, Status};
use std::io;
use std::path::PathBuf;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;
use vsync::Vsync;

/// The file in the cache folder that waits for the save dialog. The name must match
/// `Documents.java`.
const OUTGOING_FILE: &str = "outgoing";
/// The cached picture that is being shared. The name must match `PictureProvider.java`.
const PICTURE_FILE: &str = "tiltwing.png";

pub(super) fn api_level() -> u32 {
    host().api_level
}

/// Records whether the game is playing sound, so that the activity does not mistake that sound for
/// another app's music.
pub(super) fn set_sounding(is_sounding: bool) {
    IS_SOUNDING.store(is_sounding, SeqCst);
}

/// Returns the launch options. The game writes a trace (a log of its state after each tick) if the
/// intent that started its activity has the extra `trace`.
pub fn launch() -> Launch {
    let folder = host().traces.then(context::external_dir).flatten();
    Launch { level: None, trace: folder.map(|folder| folder.join("trace.jsonl")) }
}

/// Tells the player why the game cannot start with the options that it was given.
pub fn refuse(reason: &str) {
    logcat::info(reason);
    activity::fail(reason);
}

/// Replaces the stack unwinder, which Android has only from API 30. The link step points all of the
/// standard library's references to the unwinder at this function. It is never called, because a
/// panic aborts.
#[unsafe(no_mangle)]
extern "C" fn tiltwing_no_unwinder() -> ! {
    std::process::abort()
}

pub fn configure(conf: &mut Conf) {
    // Turn multisampling off, because some phones have no EGL configuration for the engine's
    // default sample count of 1.
    conf.sample_count = 0;
    // The activity enters full screen itself. The engine would call a method that exists only in
    // the engine's own activity class.
    conf.fullscreen = false;
    conf.platform.android_panic_hook = false;
}

pub fn connect() -> Box<dyn Platform> {
    Box::new(Android { settings: ActivitySettings::default(), sent: None, vsync: Vsync::new() })
}

struct Android {
    settings: ActivitySettings,
    /// The settings that were last sent to the activity.
    sent: Option<ActivitySettings>,
    vsync: Vsync,
}

impl Platform for Android {
    fn poll(&mut self, events: &mut Vec<SystemEvent>) {
        if self.sent.replace(self.settings) != Some(self.settings) {
            activity::apply(self.settings);
        }
        MAILBOX.collect(events);
    }

    fn wait_for_frame(&mut self, limit: Option<u32>) -> Duration {
        self.settings.frame_limit = limit;
        self.vsync.wait(MAILBOX.status().refresh_rate, limit)
    }

    fn device(&self) -> Device {
        Device::Phone { has_tilt_sensor: host().sensor.is_some() }
    }

    fn display(&self) -> Display {
        let Status { density, insets, refresh_rate, .. } = MAILBOX.status();
        Display { size: super::window_size(), density, insets, refresh_rate }
    }

    fn abilities(&self) -> Abilities {
        Abilities::PHONE
    }

    fn facts(&self) -> Facts {
        Facts {
            system: format!("Android API {}, {}", api_level(), host().model),
            sensor: host().sensor,
            haptics_are_off: MAILBOX.status().haptics_are_off,
            ..Facts::default()
        }
    }

    fn preferences(&self) -> Preferences {
        context::preferences().unwrap_or_default()
    }

    fn heat(&self) -> Heat {
        MAILBOX.status().heat
    }

    fn data_dir(&self) -> Option<PathBuf> {
        context::files_dir()
    }

    fn shared_dir(&self) -> Option<PathBuf> {
        context::external_dir()
    }

    fn haptic(&mut self, haptic: Haptic) {
        let request = match haptic {
            Haptic::Tick => Request::Tick,
            Haptic::Thud => Request::Thud,
        };
        activity::request(request, "");
    }

    fn keep_screen_on(&mut self, on: bool) {
        self.settings.screen_on = on;
    }

    fn lock_orientation(&mut self, locked: bool) {
        self.settings.orientation_locked = locked;
    }

    fn set_audible(&mut self, audible: bool) {
        self.settings.audible = audible;
    }

    fn audio_share(&self) -> AudioShare {
        MAILBOX.status().audio_share
    }

    fn copy(&mut self, text: &str) -> bool {
        activity::request(Request::Copy, text);
        true
    }

    fn paste(&mut self) {
        activity::request(Request::Paste, "");
    }

    fn share(&mut self, text: &str, picture: &[u8]) {
        let file = context::cache_dir().map(|cache| cache.join(PICTURE_FILE));
        let has_picture =
            !picture.is_empty() && file.is_some_and(|it| files::write(&it, picture).is_ok());
        activity::request(if has_picture { Request::SharePicture } else { Request::Share }, text);
    }

    fn pick_file(&mut self) {
        activity::request(Request::PickFile, "");
    }

    /// Opens the system's save dialog. The bytes are first written to the cache folder, because
    /// Android may kill the game while the dialog is open.
    fn save_file(&mut self, name: &str, bytes: &[u8]) {
        let cache = context::cache_dir().ok_or(io::Error::from(io::ErrorKind::NotFound));
        match cache.and_then(|cache| files::write(&cache.join(OUTGOING_FILE), bytes)) {
            Ok(()) => activity::request(Request::SaveFile, name),
            Err(error) => MAILBOX.post_always(SystemEvent::FileSaved(Err(error.to_string()))),
        }
    }

    fn ask(&mut self, Question { title, text, accept, cancel }: &Question) {
        activity::request(Request::Ask, &format!("{title}\n{text}\n{accept}\n{cancel}"));
    }

    fn alert(&mut self, text: &str) {
        refuse(text);
    }

    fn log(&self, line: &str) {
        logcat::info(line);
    }

    fn longest_doze(&self) -> Duration {
        // On a static screen the game can sleep for a long time between frames. On Android this
        // delays no input, because the sleep keeps calling `poll`, which receives all input.
        Duration::from_secs(1)
    }

    fn quit(&mut self) {
        activity::request(Request::Finish, "");
    }
}
