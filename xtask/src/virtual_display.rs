//! A display for programs that open a window on a machine with no screen.

use crate::process::Run;
use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// An X server with no screen (Xvfb). The server stops when this value is dropped.
pub struct VirtualDisplay {
    server: Child,
    /// The value for the `DISPLAY` environment variable.
    pub name: String,
}

impl VirtualDisplay {
    pub fn start() -> Result<Self> {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 2560x1440x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot start Xvfb")?;
        let output = server.stdout.take().context("Xvfb has no output")?;
        let mut display = Self { server, name: ":".into() };
        BufReader::new(output).read_line(&mut display.name)?;
        display.name.truncate(display.name.trim_end().len());
        ensure!(display.name != ":", "Xvfb stopped before it opened a display");
        Ok(display)
    }
}

impl Drop for VirtualDisplay {
    fn drop(&mut self) {
        // Send SIGTERM so that the server can remove its socket. `Child::kill` sends SIGKILL.
        if Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).succeeds() {
            self.server.wait().ok();
        }
    }
}
