//! How the window was asked to start.

use std::path::PathBuf;

#[derive(Default)]
pub struct Options {
    /// A built-in name, a path or a share code, flown at once with no menus.
    pub level: Option<String>,
    /// A file to take as if a friend had sent it.
    pub open: Option<PathBuf>,
    /// A simulated pilot to fly in place of the player.
    pub pilot: Option<crate::pilot::Kind>,
    /// It takes the place of the one in the settings.
    pub difficulty: Option<crate::content::Difficulty>,
    /// It takes the place of the one from the hangar.
    pub ship: Option<crate::content::ShipKind>,
    /// It takes the place of the one in the settings.
    pub language: Option<crate::text::Language>,
    /// The window's width and height, in pixels.
    pub size: Option<(u32, u32)>,
    /// Where to keep the profile, in place of the platform's folder.
    pub data_dir: Option<PathBuf>,
    /// Saves one frame here and leaves.
    pub screenshot: Option<PathBuf>,
    /// The seconds of play to jump to for the screenshot.
    pub at: f32,
    /// Where to write a line of trace after each tick.
    pub trace: Option<PathBuf>,
    /// Lays the window out as a phone with a cut-out, with the mouse for a finger.
    pub phone: bool,
}
