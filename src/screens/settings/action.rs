//! The settings' tabs, and what their widgets do.

use super::table::Setting;
use crate::input::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Steering,
    /// Touch on a phone; keys and the mouse on a desktop.
    Controls,
    Sound,
    Display,
    Assists,
    Backup,
}

impl Tab {
    pub const ALL: [Self; 6] =
        [Self::Steering, Self::Controls, Self::Sound, Self::Display, Self::Assists, Self::Backup];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsAction {
    SelectTab(Tab),
    /// Moves a setting on to its next value.
    Cycle(&'static Setting),
    /// Gives a setting the value at this place in its range.
    Set(&'static Setting, usize),
    Rebind(Key),
    ResetKeys,
    Recentre,
    Export,
    Import,
    OpenDiagnostics,
    Back,
}
