//! The traits that every screen implements, and the transitions between screens.

use super::common::wording::with_short_path;
use super::context::{Context, UiFeedback};
use crate::content::Biome;
use crate::level::editing::forms::FormSubject;
use crate::level::{self, LightGhost, Source};
use crate::platform::{PadButton, Touch};
use crate::session::{Debrief, Mode};
use crate::ui::menu::{Action, Page};
use std::sync::Arc;

/// Identifies a screen to open, so that screens do not depend on each other's types.
#[derive(Clone, Debug)]
pub enum Destination {
    Missions,
    /// The mission map, with the briefing of the mission that has this index.
    Briefing(usize),
    Mode(Mode),
    /// The list of the modes that the title has no tile for.
    Modes,
    Expedition,
    FreeFlight,
    Hangar,
    Guide,
    Levels,
    Bin,
    /// The page of a single level.
    LevelCard(Arc<Source>),
    /// The page of a level that has just been received, with its sender's result if there is one.
    Received(Arc<Source>, Option<LightGhost>),
    /// A level's table of friends.
    Standings(Arc<Source>),
    Share(Arc<Source>),
    /// The choice of a new level's land.
    MakerSetup,
    CopyMission,
    /// Opens a level in the editor.
    Edit(Arc<Source>),
    /// Returns to the level that is open in the editor.
    Editor,
    EditorPalette,
    EditorForm(FormSubject),
    EditorProof,
    Settings,
    /// A sub-page of the settings, which is opened from the controls tab.
    SettingsPage(SettingsPage),
    /// The screen on which the player moves and resizes the touch buttons.
    ButtonEditor,
    Credits,
    Diagnostics,
    Loading(Arc<Source>, ResumeMode),
    /// The countdown before a flight. `is_start` is false when a flight is resumed.
    Countdown {
        is_start: bool,
    },
    Flight,
    Pause,
    Photo,
    Upgrade,
    /// The replay of a level's best flight.
    Replay(Arc<Source>),
    /// The end of the story, which is shown before the result of the campaign's last mission.
    Ending(Debrief),
    Result(Debrief),
    ExpeditionResult(Debrief),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsPage {
    Height,
    Keyboard,
    Gamepad,
}

/// What the loading screen does about a level's suspended run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResumeMode {
    /// Continues the suspended run after a countdown. If there is no such run, returns to the
    /// previous screen.
    Continue,
    /// Opens the suspended run on the pause screen. If there is no such run, returns to the
    /// previous screen.
    Reopen,
    /// Opens the suspended run on the pause screen, which also offers Restart. If there is no such
    /// run, starts the level.
    ReopenOrStart,
}

#[derive(Clone, Debug)]
#[must_use]
pub enum Transition {
    Stay,
    /// Opens a screen on top of the stack. If the old and the new screen both belong to a flight,
    /// the new screen replaces the old screen.
    Open(Destination),
    /// Closes every screen above the title, and then opens a screen.
    OpenFromTitle(Destination),
    Back,
    Quit,
}

impl Transition {
    /// Returns the transition that loads and flies a level. If `level` is an error, shows the error
    /// and stays on the screen.
    pub fn fly(level: Result<Arc<Source>, level::LevelError>, feedback: &mut UiFeedback) -> Self {
        Self::open(
            level.map(|level| Destination::Loading(level, ResumeMode::ReopenOrStart)),
            feedback,
        )
    }

    /// Returns the transition that replays a level's best flight. If `level` is an error, shows the
    /// error and stays on the screen.
    pub fn watch(level: Result<Arc<Source>, level::LevelError>, feedback: &mut UiFeedback) -> Self {
        Self::open(level.map(Destination::Replay), feedback)
    }

    pub fn open(
        destination: Result<Destination, level::LevelError>,
        feedback: &mut UiFeedback,
    ) -> Self {
        match destination {
            Ok(destination) => Self::Open(destination),
            Err(error) => {
                feedback.refuse(with_short_path(error));
                Self::Stay
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Menu,
    /// A screen that belongs to a flight but takes input as a menu does, such as the pause screen.
    FlightMenu,
    /// A screen on which input controls the ship.
    Flying,
}

/// What moves without any input while a screen is on top of the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Nothing moves, so the game does not need to draw frames.
    Still,
    /// Only the screen's own interface is animated. No run is simulated.
    Interface,
    /// A pilot flies behind the menu. The game loads and ticks that flight.
    Showcase,
    /// A recording plays. The screen ticks the replay itself.
    Replay,
    /// The player's flight goes on. The game ticks the flight, and then calls `Screen::tick`.
    Flight,
}

impl Motion {
    pub fn simulates_a_run(self) -> bool {
        matches!(self, Self::Showcase | Self::Replay | Self::Flight)
    }
}

/// A request from a key or a button that goes to the screen itself, and not to a widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// The system's Back button or gesture.
    Back,
    Escape,
    Pause,
    Restart,
}

/// A key that was pressed, or that repeats while it is held.
#[derive(Clone, Copy, Debug)]
pub struct KeyPress<'a> {
    /// The name of the key's position, as on a US keyboard.
    pub name: &'a str,
    /// The Latin letter that is printed on the key, or else the same as `name`.
    pub letter: &'a str,
    /// Whether Ctrl or the Command key is held.
    pub is_command: bool,
    pub is_repeat: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct FrameTime {
    /// The duration of this frame, in seconds.
    pub frame: f32,
    /// The time since the screen came to the top of the stack, in seconds.
    pub age: f32,
    /// Whether the periodic check for changed files is due in this frame.
    pub checks_files: bool,
}

pub trait Screen {
    /// The screen's name in the log. Tests and tools read these names.
    fn name(&self) -> &'static str;

    fn role(&self) -> Role {
        Role::Menu
    }

    fn motion(&self) -> Motion {
        Motion::Still
    }

    /// Returns whether the screen completely hides the 3D picture with a picture of its own.
    fn is_opaque(&self) -> bool {
        false
    }

    fn shows_hud(&self) -> bool {
        false
    }

    /// The landscape whose music plays on this screen, or `None` for no music.
    fn music(&self, context: &Context) -> Option<Biome> {
        Some(context.biome())
    }

    /// How long the screen ignores presses after it opens, in seconds.
    fn input_delay(&self) -> f32 {
        0.0
    }

    /// Called each time that the screen comes to the top of the stack, and when a menu must refresh
    /// its contents. A screen that returns a transition here is never shown.
    fn enter(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called when `Transition::Back` or `Transition::OpenFromTitle` closes the top screen.
    fn leave(&mut self, _context: &mut Context) {}

    /// Called once a frame, before the frame's ticks.
    fn update(&mut self, _time: FrameTime, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called 60 times a second, unless the screen's motion is `Still` or the game lacks the focus.
    fn tick(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called once a frame, after the frame's ticks. `blend` is the fraction of the next tick that
    /// has already passed.
    fn animate(&mut self, _time: FrameTime, _blend: f32, _context: &mut Context) {}

    fn shortcut(&mut self, shortcut: Shortcut, _context: &mut Context) -> Transition {
        match shortcut {
            Shortcut::Back | Shortcut::Escape => Transition::Back,
            Shortcut::Pause | Shortcut::Restart => Transition::Stay,
        }
    }

    /// Returns whether the next press of any key, button or finger goes only to `capture`.
    fn is_capturing(&self) -> bool {
        false
    }

    /// Receives a press while `is_capturing` is true. `key` is the key's name, or `None` if the
    /// press was not on the keyboard.
    fn capture(&mut self, _key: Option<&str>, _context: &mut Context) {}

    /// Receives a press of a gamepad's button while `is_capturing` is true.
    fn capture_pad(&mut self, _button: PadButton, _context: &mut Context) {}

    /// Receives each event of a finger or the mouse before the widgets do, for dragging things that
    /// are not widgets.
    fn pointer(&mut self, _touch: Touch, _context: &mut Context) {}

    /// Receives each step of the mouse wheel. Returns false if the wheel should turn the menu's pages.
    fn wheel(&mut self, _forward: bool, _context: &mut Context) -> bool {
        false
    }

    /// Receives each key before the menu does. Returns `None` if the menu should get the key.
    fn key(&mut self, _press: KeyPress, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// Receives the text that the player has entered after the screen called `TextEntry::ask`.
    fn answer(&mut self, _text: String, _context: &mut Context) {}
}

/// How a screen is painted, and what its widgets do.
pub trait Widgets {
    type Action: Action;

    fn paint(&self, page: &mut Page<Self::Action>, context: &Context);

    /// Performs a widget's action. A returned transition plays a default sound, unless this method
    /// plays a sound itself.
    fn act(&mut self, action: Self::Action, context: &mut Context) -> Transition;
}
