//! The options that the game's window is started with.

use std::path::PathBuf;

#[derive(Default)]
pub struct Options {
    /// A level to fly at once, skipping the menus: a built-in name, a path or a share code.
    pub level: Option<String>,
    /// Whether `level` opens in the editor instead.
    pub edits_level: bool,
    /// A file to open as if a friend had sent it.
    pub open: Option<PathBuf>,
    /// A simulated pilot that flies instead of the player.
    pub pilot: Option<crate::pilot::Kind>,
    /// A difficulty that overrides the difficulty in the settings.
    pub difficulty: Option<crate::content::Difficulty>,
    /// A ship that overrides the ship chosen in the hangar.
    pub ship: Option<crate::content::ShipKind>,
    /// A language that overrides the language in the settings.
    pub language: Option<crate::text::Language>,
    /// The window's width and height, in pixels.
    pub size: Option<(u32, u32)>,
    /// A folder for the saves, which overrides the platform's data folder.
    pub data_dir: Option<PathBuf>,
    /// The PNG files to save before the game exits, each with its time in the flight, in seconds.
    /// The earliest time comes first. With an empty list, the game runs as usual.
    pub screenshots: Vec<(PathBuf, f32)>,
    /// Whether the screenshots show only the 3D picture.
    pub hides_hud: bool,
    /// A file to which one trace line is written after each tick.
    pub trace: Option<PathBuf>,
    /// Whether the window simulates a phone with a camera cut-out. The mouse acts as a finger.
    pub phone: bool,
}
