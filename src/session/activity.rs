//! The current activity, which owns the run that the game simulates and draws.

use super::editing::Editing;
use super::flight::Session;
use super::playback::Playback;
use super::showcase::Showcase;
use crate::run::Run;
use std::mem::take;

/// What the game is simulating now. A replay or a menu's background flight can temporarily cover
/// another activity, which is frozen until `uncover` restores it.
#[derive(Default)]
pub enum Activity {
    /// Nothing is simulated, so the menus show a flat picture of a landscape.
    #[default]
    Idle,
    /// A simulated pilot flies behind a menu. If the menu was opened from a result screen,
    /// `covered` holds the player's frozen flight.
    Backdrop { showcase: Box<Showcase>, covered: Box<Activity> },
    /// The player flies a level, or is on the pause or result screen of that flight.
    Flight(Box<Session>),
    /// The player watches a recording. `covered` is the activity from before the replay.
    Replay { playback: Box<Playback>, covered: Box<Activity> },
    /// The player edits a level, or flies it from the editor.
    Editing(Box<Editing>),
}

impl Activity {
    /// The run to draw in 3D. Returns `None` when idle, and while the level behind the menus is
    /// still loading.
    pub fn run(&self) -> Option<&Run> {
        match self {
            Self::Idle => None,
            Self::Backdrop { showcase, .. } => showcase.run(),
            Self::Flight(session) => Some(&session.run),
            Self::Replay { playback, .. } => Some(&playback.run),
            Self::Editing(editing) => Some(editing.run()),
        }
    }

    /// The run of a replay, or else of the player's flight.
    pub fn flown_run_mut(&mut self) -> Option<&mut Run> {
        match self {
            Self::Replay { playback, .. } => Some(&mut playback.run),
            _ => self.session_mut().map(|session| &mut session.run),
        }
    }

    /// The seconds of game time that should pass in one second of real time.
    pub fn pace(&self) -> f32 {
        self.run().map_or(1.0, Run::pace) * self.playback().map_or(1.0, |playback| playback.speed)
    }

    /// The flight that the player controls. Returns `None` while that flight is frozen behind a
    /// replay or a menu's background flight.
    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Flight(session) => Some(session),
            Self::Editing(editing) => editing.flight.as_ref().map(|it| &it.session),
            Self::Idle | Self::Backdrop { .. } | Self::Replay { .. } => None,
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        match self {
            Self::Flight(session) => Some(session),
            Self::Editing(editing) => editing.flight.as_mut().map(|it| &mut it.session),
            Self::Idle | Self::Backdrop { .. } | Self::Replay { .. } => None,
        }
    }

    pub fn editing(&self) -> Option<&Editing> {
        if let Self::Editing(editing) = self { Some(editing) } else { None }
    }

    pub fn editing_mut(&mut self) -> Option<&mut Editing> {
        if let Self::Editing(editing) = self { Some(editing) } else { None }
    }

    pub fn playback(&self) -> Option<&Playback> {
        if let Self::Replay { playback, .. } = self { Some(playback) } else { None }
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        if let Self::Replay { playback, .. } = self { Some(playback) } else { None }
    }

    pub fn showcase(&self) -> Option<&Showcase> {
        if let Self::Backdrop { showcase, .. } = self { Some(showcase) } else { None }
    }

    pub fn showcase_mut(&mut self) -> Option<&mut Showcase> {
        if let Self::Backdrop { showcase, .. } = self { Some(showcase) } else { None }
    }

    /// Returns whether the player has a flight, even if that flight is frozen behind a replay or a
    /// menu's background flight.
    pub fn has_flight(&self) -> bool {
        match self {
            Self::Idle => false,
            Self::Flight(_) | Self::Editing(_) => true,
            Self::Backdrop { covered, .. } | Self::Replay { covered, .. } => covered.has_flight(),
        }
    }

    /// Shows a flight of the mission with this index behind the menus. If that mission is already
    /// shown there, its flight continues.
    pub fn show_backdrop(&mut self, mission: usize) -> &mut Showcase {
        if self.showcase().is_none_or(|showcase| showcase.mission != mission) {
            let covered = match take(self) {
                Self::Backdrop { covered, .. } => covered,
                other => Box::new(other),
            };
            *self = Self::Backdrop { showcase: Box::new(Showcase::of_mission(mission)), covered };
        }
        self.showcase_mut().expect("the activity is now a backdrop")
    }

    /// Starts a replay. The current activity is frozen until the replay ends.
    pub fn show_replay(&mut self, playback: Playback) {
        *self = Self::Replay { playback: Box::new(playback), covered: Box::new(take(self)) };
    }

    /// Ends a replay, or a menu's background flight that hides the player's flight, and restores
    /// the activity that was frozen behind it.
    pub fn uncover(&mut self) {
        match self {
            Self::Replay { covered, .. } => *self = take(covered),
            Self::Backdrop { covered, .. } if covered.has_flight() => *self = take(covered),
            Self::Idle | Self::Backdrop { .. } | Self::Flight(_) | Self::Editing(_) => {}
        }
    }

    /// Drops the player's flight without saving it, even if that flight is frozen behind a replay
    /// or a menu's background flight.
    pub fn end_flight(&mut self) {
        match self {
            Self::Idle | Self::Flight(_) | Self::Editing(_) => *self = Self::Idle,
            Self::Backdrop { covered, .. } | Self::Replay { covered, .. } => covered.end_flight(),
        }
    }
}
