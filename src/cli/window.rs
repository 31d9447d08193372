//! The flags of `tiltwing` with no command, which opens the game in a window.

use super::error::CliError;
use super::{flags, outputs};
use crate::content::{Difficulty, ShipKind};
use crate::platform::clock;
use crate::storage::find_level;
use crate::text::Language;
use crate::{app, pilot};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct WindowArgs {
    /// Skip the menus and fly this built-in level, level file, share code or link
    #[arg(long)]
    level: Option<String>,
    /// Open this level file in the editor, or a copy of this built-in level, share code or link
    #[arg(long, value_name = "LEVEL", conflicts_with_all = ["level", "open"])]
    edit: Option<String>,
    /// Add a friend's level or recording to My levels, and show it
    #[arg(long, value_name = "FILE", conflicts_with = "level")]
    open: Option<PathBuf>,
    /// Let a simulated pilot fly
    #[arg(long, value_parser = flags::pilot_kind(), ignore_case = true)]
    pilot: Option<pilot::Kind>,
    /// Fly at this difficulty, whatever the settings say
    #[arg(long, value_parser = flags::difficulty(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Fly this ship, whatever the hangar says
    #[arg(long, value_parser = flags::ship(), ignore_case = true)]
    ship: Option<ShipKind>,
    /// Show the game in this language, whatever the settings say
    #[arg(long, value_name = "TAG", value_parser = flags::language)]
    language: Option<Language>,
    /// The window's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = flags::size)]
    size: Option<(u32, u32)>,
    /// Keep the profile and recordings here
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Save one frame and exit
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// The seconds of play to jump to for the screenshot. A list such as 3,6,9 saves numbered files
    #[arg(long, value_name = "SECONDS", requires = "screenshot", value_parser = flags::seconds)]
    #[arg(value_delimiter = ',')]
    at: Vec<f64>,
    /// Leave the HUD out of the screenshot
    #[arg(long, requires = "screenshot")]
    no_hud: bool,
    /// Write a line of JSON after each tick
    #[arg(long, value_name = "FILE|-")]
    trace: Option<PathBuf>,
    /// Lay the window out as a phone with a cut-out, with the mouse for a finger
    #[arg(long)]
    phone: bool,
}

impl WindowArgs {
    pub fn check_outputs(&self) -> Result<(), CliError> {
        let level = self
            .level
            .as_ref()
            .or(self.edit.as_ref())
            .map(|name| find_level(name, clock::today()))
            .transpose()?;
        let screenshots = self.screenshots();
        let opened = ("the file to open", self.open.as_deref());
        let check = |path| {
            outputs::check(level.as_ref(), opened, self.trace.as_deref(), ("--screenshot", path))
        };
        check(None)?;
        screenshots.iter().try_for_each(|(path, _)| check(Some(path.as_path())))
    }

    /// The file and the time of each screenshot, earliest first.
    fn screenshots(&self) -> Vec<(PathBuf, f32)> {
        let Some(path) = &self.screenshot else { return Vec::new() };
        let mut times = Vec::from_iter(self.at.iter().map(|&seconds| seconds as f32));
        times.sort_by(f32::total_cmp);
        if times.len() < 2 {
            return vec![(path.clone(), times.pop().unwrap_or(0.0))];
        }
        let numbered = |number: u32| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number:03}.png"));
            path.with_file_name(name)
        };
        (1..).map(numbered).zip(times).collect()
    }
}

impl From<WindowArgs> for app::Options {
    fn from(window: WindowArgs) -> Self {
        Self {
            screenshots: window.screenshots(),
            hides_hud: window.no_hud,
            edits_level: window.edit.is_some(),
            level: window.level.or(window.edit),
            open: window.open,
            pilot: window.pilot,
            difficulty: window.difficulty,
            ship: window.ship,
            language: window.language,
            size: window.size,
            data_dir: window.data_dir,
            trace: window.trace,
            phone: window.phone,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::{Command, FromArgMatches};

    #[test]
    fn no_output_may_overwrite_the_file_to_open() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let path = file.path().to_str().unwrap();
        for flag in ["--trace", "--screenshot"] {
            let command = WindowArgs::augment_args(Command::new("tiltwing"));
            let matches =
                command.try_get_matches_from(["tiltwing", "--open", path, flag, path]).unwrap();
            let checked = WindowArgs::from_arg_matches(&matches).unwrap().check_outputs();
            let message = checked.unwrap_err().to_string();
            assert!(message.contains("would overwrite the file to open"), "{message}");
        }
    }
}
