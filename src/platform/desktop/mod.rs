//! Linux, macOS and Windows.

mod icon;
mod input;
mod pads;

use super::frame_limiter::FrameLimiter;
use super::{Device, Display, Event, Insets, Platform};
use input::WindowInput;
use macroquad::miniquad::{conf::Conf, window};
use pads::Pads;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, panic, process};

/// The height of a small phone held sideways, in dp.
const PHONE_HEIGHT: f32 = 360.0;
/// A camera's cut-out on the left and a gesture bar along the bottom, in dp.
const PHONE_CUT_OUT: f32 = 40.0;
const PHONE_GESTURE_BAR: f32 = 16.0;

/// The engine's only way to say that it cannot open a window is to panic. So from here until
/// `connect`, which runs once the window is open, a panic is put into plain words.
pub fn configure(conf: &mut Conf) {
    conf.platform.linux_wm_class = "tiltwing";
    conf.icon = icon::load();
    panic::set_hook(Box::new(|failure| {
        let cause = match (failure.payload().downcast_ref::<&str>(), env::var("DISPLAY")) {
            (Some(&"XOpenDisplay() failed!"), Ok(name)) if !name.is_empty() => {
                format!("the display {name} does not answer")
            }
            (Some(&"XOpenDisplay() failed!"), _) => {
                "there is no display (DISPLAY is not set)".into()
            }
            (said, _) => {
                let said = said.copied().or(failure.payload().downcast_ref().map(String::as_str));
                format!(
                    "the display or its OpenGL driver cannot be used ({})",
                    said.unwrap_or("no cause given")
                )
            }
        };
        log(&format!("tiltwing: cannot open a window: {cause}. `tiltwing fly` needs none."));
        process::exit(1);
    }));
}

pub fn connect() -> Box<dyn Platform> {
    drop(panic::take_hook());
    Box::new(Desktop {
        input: WindowInput::subscribe(),
        pads: Pads::open(),
        limiter: FrameLimiter::default(),
        poses_as_phone: false,
    })
}

fn log(line: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{line}");
}

struct Desktop {
    /// Absent where the system offers no gamepads.
    pads: Option<Pads>,
    input: WindowInput,
    limiter: FrameLimiter,
    poses_as_phone: bool,
}

impl Platform for Desktop {
    fn poll(&mut self, events: &mut Vec<Event>) {
        self.input.poll(events);
        if let Some(pads) = &mut self.pads {
            pads.poll(|event| events.push(Event::Pad(event)));
        }
    }

    fn wait_for_frame(&mut self, limit: Option<u32>) -> Duration {
        self.limiter.wait(limit.map(|limit| limit as f32))
    }

    fn device(&self) -> Device {
        if self.poses_as_phone { Device::Phone { has_tilt_sensor: true } } else { Device::Desktop }
    }

    fn display(&self) -> Display {
        let (size, mut density, mut insets) =
            (super::window_size(), window::dpi_scale(), Insets::default());
        if self.poses_as_phone {
            density = size.y / PHONE_HEIGHT;
            (insets.left, insets.bottom) = (PHONE_CUT_OUT * density, PHONE_GESTURE_BAR * density);
        }
        Display { size, density, insets, refresh_rate: None }
    }

    fn data_dir(&self) -> Option<PathBuf> {
        directories::ProjectDirs::from("org", "tiltwing", "Tiltwing")
            .map(|dirs| dirs.data_dir().to_owned())
    }

    fn set_full_screen(&mut self, on: bool) {
        window::set_fullscreen(on);
    }

    fn show_cursor(&mut self, shown: bool) {
        window::show_mouse(shown);
    }

    fn pose_as_phone(&mut self) {
        (self.poses_as_phone, self.input.mouse_is_a_finger) = (true, true);
    }

    fn log(&self, line: &str) {
        log(line);
    }

    fn quit(&mut self) {
        window::order_quit();
    }
}
