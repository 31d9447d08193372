//! A private display, sound server and home folder for the programs that are measured.

use super::monitor::{self, Measurement, Process};
use crate::paths;
use crate::process::{Run, command};
use crate::setup::Need;
use crate::virtual_display::VirtualDisplay;
use anyhow::Result;
use serde_json::Value;
use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

pub const SOUND: Need = Need {
    packages: &["pulseaudio", "libasound2-plugins"],
    program: None,
    purpose: "to consume the game's sound in real time, as a speaker does",
};

pub struct Environment {
    display: VirtualDisplay,
    /// The programs' `HOME` folder, so that they do not read or write the user's own settings.
    pub home: PathBuf,
    sound_server: Option<Process>,
}

impl Environment {
    pub fn open() -> Result<Self> {
        let home = paths::emptied(paths::target().join("bench"))?;
        let socket = home.join("speaker").display().to_string();
        let device = format!("pcm.!default {{ type pulse server \"unix:{socket}\" }}\n");
        fs::write(home.join(".asoundrc"), device)?;
        let mut environment = Self { display: VirtualDisplay::start()?, home, sound_server: None };
        let flags = "-n --exit-idle-time=-1 --use-pid-file=false";
        let mut server = environment.command("pulseaudio", flags);
        server.arg("--load=module-null-sink norewinds=1");
        server.arg(format!("--load=module-native-protocol-unix socket={socket}"));
        environment.sound_server = Some(Process::start(&mut server)?);
        Ok(environment)
    }

    pub fn command(&self, program: impl AsRef<OsStr>, arguments: &str) -> Command {
        let mut command = command(program);
        command
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display.name)
            .env("HOME", &self.home);
        command.env("LIBGL_ALWAYS_SOFTWARE", "1").env("SDL_AUDIODRIVER", "dummy");
        for folder in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"] {
            command.env_remove(folder);
        }
        command
    }

    pub fn game(&self, arguments: &str) -> Command {
        self.command(release_binary("tiltwing"), arguments)
    }

    pub fn measure(&self, command: &mut Command, timeout: Duration) -> Result<Measurement> {
        monitor::measure(&self.home, command, timeout)
    }

    /// Runs `tiltwing bench --only PART` and returns the JSON that it prints.
    pub fn report(&self, part: &str) -> Result<Value> {
        Ok(serde_json::from_str(&self.game(&format!("bench --only {part}")).read()?)?)
    }
}

/// Returns the path of a program in the release build.
pub fn release_binary(name: &str) -> PathBuf {
    paths::target().join("release").join(name)
}
