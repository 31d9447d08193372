//! The tabs of the settings screen, and the actions of its widgets.

use super::table::Setting;
use crate::input::Key;
use crate::screens::screen::SettingsPage;
use crate::text::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Steering,
    /// The tab for touch controls on a phone, or for keys and the mouse on a desktop. It also
    /// leads to the gamepad's settings.
    Controls,
    Sound,
    Display,
    Assists,
    Backup,
    /// The language tab. Its label is a globe icon, so that a player can find the tab in any
    /// language.
    Language,
}

impl Tab {
    pub const ALL: [Self; 7] = [
        Self::Steering,
        Self::Controls,
        Self::Sound,
        Self::Display,
        Self::Assists,
        Self::Backup,
        Self::Language,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsAction {
    SelectTab(Tab),
    /// Changes a setting to its next value.
    Cycle(&'static Setting),
    /// Changes a setting to the value with this index.
    Set(&'static Setting, usize),
    /// Chooses a language. `None` means the system's language.
    SetLanguage(Option<Language>),
    Rebind(Key),
    ResetBindings,
    OpenPage(SettingsPage),
    OpenButtonEditor,
    Recentre,
    Export,
    Import,
    OpenDiagnostics,
    Back,
}
