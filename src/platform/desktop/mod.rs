//! Linux, macOS and Windows.

mod icon;
mod pads;

use super::{Device, Display, Event, Haptic, Insets, Platform};
use macroquad::miniquad::{conf::Conf, window};
use pads::Pads;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, panic, process};

pub use crate::cli::main;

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
    Box::new(Desktop { pads: Pads::open() })
}

fn log(line: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{line}");
}

struct Desktop {
    /// Absent where the system offers no gamepads.
    pads: Option<Pads>,
}

impl Platform for Desktop {
    fn poll(&mut self, events: &mut Vec<Event>) {
        if let Some(pads) = &mut self.pads {
            pads.poll(|event| events.push(Event::Pad(event)));
        }
    }

    fn device(&self) -> Device {
        Device::Desktop
    }

    fn display(&self) -> Display {
        Display { density: window::dpi_scale(), insets: Insets::default() }
    }

    fn data_dir(&self) -> Option<PathBuf> {
        directories::ProjectDirs::from("org", "tiltwing", "Tiltwing")
            .map(|dirs| dirs.data_dir().to_owned())
    }

    fn haptic(&mut self, _haptic: Haptic) {}

    fn keep_screen_on(&mut self, _on: bool) {}

    fn log(&self, line: &str) {
        log(line);
    }

    fn quit(&mut self) {
        window::order_quit();
    }
}
