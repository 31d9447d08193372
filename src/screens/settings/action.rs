//! The settings' tabs, and what their widgets do.

use super::table::Setting;
use crate::input::Key;
use crate::text::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Steering,
    /// Touch on a phone; keys and the mouse on a desktop.
    Controls,
    Sound,
    Display,
    Assists,
    Backup,
    /// It has a globe in place of a name, so that it can be found in any language.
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
    /// Moves a setting on to its next value.
    Cycle(&'static Setting),
    /// Gives a setting the value at this place in its range.
    Set(&'static Setting, usize),
    /// With none, the system's.
    SetLanguage(Option<Language>),
    Rebind(Key),
    ResetKeys,
    Recentre,
    Export,
    Import,
    OpenDiagnostics,
    Back,
}
