//! What a menu can ask of the game.

use crate::input::Key;
use crate::ui::screens::{Setting, Tab};

/// The ways to fly outside the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Daily,
    Endless,
    Swarm,
    Classic,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Daily, Self::Endless, Self::Swarm, Self::Classic];
}

/// No two widgets on a screen have the same action, so it serves as their identity too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Continues the suspended run, or else flies the next mission.
    Play,
    PlayMode(Mode),
    PlayMission(usize),
    /// Opens the mission after this one without winning it.
    SkipMission(usize),
    /// Flies one of the player's own levels.
    PlayLevel(usize),
    OpenMissions,
    OpenLevels,
    OpenSettings,
    OpenCredits,
    SelectMission(usize),
    SelectWorld(usize),
    SelectTab(Tab),
    TurnToPage(usize),
    /// Moves a setting on to its next value.
    Cycle(&'static Setting),
    /// Gives a setting the value at this place in its range.
    Set(&'static Setting, usize),
    Rebind(Key),
    ResetKeys,
    Recentre,
    Resume,
    Restart,
    Back,
    Quit,
}
