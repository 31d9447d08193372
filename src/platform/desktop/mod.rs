//! The desktop platform: Linux, macOS and Windows.

mod icon;
mod input;
mod layout;
mod native;
mod pads;
mod report;
#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(target_os = "windows", path = "windows.rs")]
mod system;

use super::frame_limiter::FrameLimiter;
use super::{
    Abilities, Device, Display, Facts, Haptic, Insets, Platform, Preferences, SystemEvent, clock,
    refreshes_per_frame,
};
use input::WindowInput;
use macroquad::miniquad::{conf::Conf, window};
use native::{EngineOnly, NativeWindow};
use pads::Pads;
use report::{exit_with_alert, log};
use std::env;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

pub use report::refuse;

const WINDOW_CLASS: &str = "tiltwing";
/// How long the monitor's refresh rate is cached. It expires because the window may be moved to
/// another monitor.
const RATE_LIFETIME: Duration = Duration::from_secs(1);
/// The plausible refresh rates, in Hz. A system that does not know the rate reports 0, 1 or the
/// result of dividing by zero.
const PLAUSIBLE_RATES: RangeInclusive<f32> = 20.0..=1000.0;
/// The factor by which the frame limiter runs faster than the reported refresh rate. Windows rounds
/// the rate down to a whole number, and the limiter must never be slower than the display.
const RATE_MARGIN: f32 = 1.02;

/// The height of a small phone held sideways, in density-independent pixels (dp).
const PHONE_HEIGHT: f32 = 360.0;
/// The width of the simulated phone's camera cut-out, on the left, in dp.
const PHONE_CUT_OUT: f32 = 40.0;
/// The height of the simulated phone's gesture bar, along the bottom, in dp.
const PHONE_GESTURE_BAR: f32 = 16.0;

type Failure = Box<dyn std::error::Error>;

/// Sends the game's output to the console that started it. Only Windows needs this step.
pub fn attach_console() {
    #[cfg(target_os = "windows")]
    system::attach_console();
}

pub fn configure(conf: &mut Conf) {
    conf.platform.linux_wm_class = WINDOW_CLASS;
    conf.icon = icon::load();
    report::explain_window_panics();
}

pub fn usual_data_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("org", "tiltwing", "Tiltwing")
        .map(|dirs| dirs.data_dir().to_owned())
}

pub fn connect() -> Box<dyn Platform> {
    report::restore_panics();
    let native: Box<dyn NativeWindow> = match system::attach() {
        Ok(native) => Box::new(native),
        Err(error) => {
            log(&format!("tiltwing: continuing without direct window access: {error}"));
            Box::new(EngineOnly)
        }
    };
    Box::new(Desktop {
        refresh_rate: refresh_rate(native.as_ref()),
        rate_read_at: clock::now(),
        native,
        input: WindowInput::subscribe(),
        pads: Pads::open(),
        limiter: FrameLimiter::default(),
        poses_as_phone: false,
    })
}

fn refresh_rate(native: &dyn NativeWindow) -> Option<f32> {
    native.refresh_rate().filter(|rate| PLAUSIBLE_RATES.contains(rate))
}

struct Desktop {
    native: Box<dyn NativeWindow>,
    refresh_rate: Option<f32>,
    rate_read_at: Duration,
    /// The gamepads, or `None` if the system has no gamepad support.
    pads: Option<Pads>,
    input: WindowInput,
    limiter: FrameLimiter,
    poses_as_phone: bool,
}

impl Platform for Desktop {
    fn poll(&mut self, events: &mut Vec<SystemEvent>) {
        self.input.poll(self.native.as_mut(), events);
        if let Some(pads) = &mut self.pads {
            pads.poll(|event| events.push(SystemEvent::Pad(event)));
        }
    }

    fn wait_for_frame(&mut self, limit: Option<u32>) -> Duration {
        if clock::now() - self.rate_read_at > RATE_LIFETIME {
            self.refresh_rate = refresh_rate(self.native.as_ref());
            self.rate_read_at = clock::now();
        }
        let refreshes = self.refresh_rate.map_or(1, |rate| refreshes_per_frame(rate, limit));
        self.native.pace(refreshes);
        // Normally the display sets the frame rate. The limiter is needed for a driver that does
        // not wait for a refresh.
        let paced = self.refresh_rate.map(|rate| rate * RATE_MARGIN / refreshes as f32);
        self.limiter.wait(paced.or(limit.map(|limit| limit as f32)))
    }

    fn device(&self) -> Device {
        if self.poses_as_phone { Device::Phone { has_tilt_sensor: true } } else { Device::Desktop }
    }

    fn display(&self) -> Display {
        let size = super::window_size();
        let mut density = window::dpi_scale();
        let mut insets = Insets::default();
        if self.poses_as_phone {
            density = size.y / PHONE_HEIGHT;
            insets.left = PHONE_CUT_OUT * density;
            insets.bottom = PHONE_GESTURE_BAR * density;
        }
        Display { size, density, insets, refresh_rate: self.refresh_rate }
    }

    fn abilities(&self) -> Abilities {
        Abilities { quitting: !self.poses_as_phone, ..Abilities::DESKTOP }
    }

    fn facts(&self) -> Facts {
        Facts {
            system: format!("{}, {}", self.native.system(), env::consts::ARCH),
            ..Facts::default()
        }
    }

    /// Returns the system's languages. The text scale is always 1, because a desktop enlarges text
    /// by raising its pixel density, which scales the whole interface.
    fn preferences(&self) -> Preferences {
        Preferences { languages: sys_locale::get_locales().collect(), text_scale: 1.0 }
    }

    fn data_dir(&self) -> Option<PathBuf> {
        usual_data_dir()
    }

    fn key_label(&self, name: &str) -> Option<String> {
        super::keys::key_label(self.native.character(layout::code_of(name)?)?)
    }

    fn rumble(&mut self, haptic: Haptic) {
        if let Some(pads) = &mut self.pads {
            pads.rumble(haptic.into());
        }
    }

    fn set_full_screen(&mut self, on: bool) {
        self.native.set_full_screen(on);
    }

    fn show_cursor(&mut self, shown: bool) {
        window::show_mouse(shown);
    }

    fn pose_as_phone(&mut self) {
        self.poses_as_phone = true;
        self.input.mouse_is_a_finger = true;
    }

    fn copy(&mut self, text: &str) -> bool {
        self.native.copy(text);
        true
    }

    fn paste(&mut self) {
        self.input.receive(Ok(self.native.paste().unwrap_or_default().into()));
    }

    fn log(&self, line: &str) {
        log(line);
    }

    fn alert(&mut self, text: &str) {
        exit_with_alert(text);
    }

    fn quit(&mut self) {
        window::order_quit();
    }
}
