//! A private X server that runs the real game, and sends it real key presses.

use serde_json::Value;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// How long a test waits before it fails. A working game never needs this long, even on a very slow
/// machine.
const TIMEOUT: Duration = Duration::from_secs(240);
const POLL_INTERVAL: Duration = Duration::from_millis(15);

/// A child process that is killed when this value is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    // This field is declared before the server, so that the game is stopped first.
    game: Option<Process>,
    _server: Process,
    display: String,
    size: (u32, u32),
    screens_seen: usize,
    pub folder: TempDir,
}

impl Desktop {
    pub fn new(width: u32, height: u32) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"])
            .arg(format!("{width}x{height}x24"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is needed: `cargo xtask test` installs it");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let display = format!(":{}", number.trim());
        Self {
            game: None,
            _server: server,
            display,
            size: (width, height),
            screens_seen: 0,
            folder,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Makes the command that runs the game, filling this desktop and keeping its data in this
    /// desktop's folder.
    pub fn tiltwing(&self) -> Command {
        let mut game = Command::new(env!("CARGO_BIN_EXE_tiltwing"));
        game.env("DISPLAY", &self.display).current_dir(self.folder.path());
        game.args(["--data-dir", "data", "--size", &format!("{}x{}", self.size.0, self.size.1)]);
        game
    }

    pub fn launch(&mut self, arguments: &[&str]) {
        self.game = None;
        self.screens_seen = 0;
        let log = File::create(self.path("log")).unwrap();
        self.game = Some(Process(self.tiltwing().args(arguments).stderr(log).spawn().unwrap()));
    }

    pub fn xdotool(&self, arguments: &str) {
        self.run("xdotool", arguments);
    }

    pub fn set_layout(&self, layout: &str) {
        self.run("setxkbmap", layout);
    }

    fn run(&self, tool: &str, arguments: &str) {
        let status =
            Command::new(tool).args(arguments.split(' ')).env("DISPLAY", &self.display).status();
        let status = status.unwrap_or_else(|_| panic!("`cargo xtask test` installs {tool}"));
        assert!(status.success(), "{tool} {arguments}");
    }

    /// Polls `answer` until it returns a value. Panics if the game exits or `TIMEOUT` passes first.
    pub fn wait<T>(&mut self, what: &str, mut answer: impl FnMut(&Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(answer) = answer(self) {
                return answer;
            }
            let exit = self.game.as_mut().unwrap().0.try_wait().unwrap();
            let log = || fs::read_to_string(self.path("log")).unwrap();
            assert!(
                exit.is_none() && began.elapsed() < TIMEOUT,
                "never saw {what} ({exit:?}):\n{}",
                log()
            );
            sleep(POLL_INTERVAL);
        }
    }

    /// Waits until the log reports this screen. Only log lines after the previously awaited screen
    /// count.
    pub fn wait_for_screen(&mut self, name: &str) {
        self.screens_seen += self.wait(name, |desktop| {
            let log = fs::read_to_string(desktop.path("log")).unwrap();
            let screens = log.lines().filter_map(|line| line.strip_prefix("screen "));
            screens.skip(desktop.screens_seen).position(|screen| screen == name).map(|at| at + 1)
        });
    }

    /// Waits until the last complete line of the file `trace` passes `test`, and returns that line.
    pub fn wait_for_trace(&mut self, what: &str, test: impl Fn(&Value) -> bool) -> Value {
        self.wait(what, |desktop| {
            let trace = fs::read_to_string(desktop.path("trace")).ok()?;
            let line = trace[..trace.rfind('\n')?].lines().next_back()?;
            Some(serde_json::from_str(line).unwrap()).filter(&test)
        })
    }
}
