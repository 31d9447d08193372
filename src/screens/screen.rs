//! What a screen is, and how it asks for another.

use super::common::wording::with_short_path;
use super::context::{Context, UiFeedback};
use crate::content::Biome;
use crate::level::{self, Source};
use crate::platform::TextInput;
use crate::session::{Debrief, Mode};
use crate::ui::menu::{Action, Page};
use std::sync::Arc;

/// Names a screen to open, so that no screen needs to know another.
#[derive(Clone, Debug)]
pub enum Destination {
    Missions,
    Mode(Mode),
    Hangar,
    Guide,
    Levels,
    Bin,
    /// Any level's own page, with its friend's ghost if it has one. It `is_new` if the player has just made it.
    LevelCard {
        level: Arc<Source>,
        is_new: bool,
    },
    Share(Arc<Source>),
    /// The three steps of making a course. Between the first two comes its flight.
    MakerSetup,
    MakerPause,
    MakerTrial,
    Settings,
    Credits,
    Diagnostics,
    Loading(Arc<Source>, Entry),
    /// `is_start` is false for a flight that is resumed.
    Countdown {
        is_start: bool,
    },
    Flight,
    Pause,
    Upgrade,
    /// The level's best flight.
    Replay(Arc<Source>),
    /// It comes before the result of the campaign's last mission.
    Ending(Debrief),
    Result(Debrief),
}

/// What to do with a level's suspended run, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The run goes on after a countdown. With no run, nothing is flown.
    Continue,
    /// The run opens on the pause screen. With no run, nothing is flown.
    Reopen,
    /// The run opens on the pause screen, which offers Restart too. With no run, the level begins.
    Ask,
}

#[derive(Clone, Debug)]
#[must_use]
pub enum Transition {
    Stay,
    /// A flight's screens take each other's place, and any other goes on top.
    Open(Destination),
    Back,
    Quit,
}

impl Transition {
    /// Heads for a level's countdown, or says why it cannot be flown.
    pub fn fly(level: Result<Arc<Source>, level::LevelError>, feedback: &mut UiFeedback) -> Self {
        Self::open(level.map(|level| Destination::Loading(level, Entry::Ask)), feedback)
    }

    /// Heads for the replay of a level's best flight, or says why the level cannot be read.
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
    /// It belongs to a flight, as the pause screen does, but takes input as a menu.
    FlightMenu,
    /// Input works the ship.
    Flying,
}

/// What moves by itself while a screen is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Nothing, so frames need not be drawn.
    Still,
    /// Only the screen's own parts.
    Interface,
    Showcase,
    Replay,
    Flight,
}

impl Motion {
    pub fn ticks_a_run(self) -> bool {
        matches!(self, Self::Showcase | Self::Replay | Self::Flight)
    }
}

/// What a key or a button asks of any screen, apart from its widgets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// The system's Back button or gesture.
    Back,
    Escape,
    Pause,
    Restart,
}

#[derive(Clone, Copy, Debug)]
pub struct Time {
    /// The seconds that this frame took.
    pub frame: f32,
    /// The seconds since the screen came to the top.
    pub age: f32,
    /// Whether it is time to look for files that have changed.
    pub checks_files: bool,
}

pub trait Screen {
    /// For the log, which other programs read.
    fn name(&self) -> &'static str;

    fn role(&self) -> Role {
        Role::Menu
    }

    fn motion(&self) -> Motion {
        Motion::Still
    }

    /// Whether it paints a picture of its own over the whole of the 3D one.
    fn is_opaque(&self) -> bool {
        false
    }

    fn shows_hud(&self) -> bool {
        false
    }

    /// The world whose music should play, if any should.
    fn music(&self, context: &Context) -> Option<Biome> {
        Some(context.biome())
    }

    /// The seconds for which it takes no presses once it has opened.
    fn input_delay(&self) -> f32 {
        0.0
    }

    /// Called each time that it comes to the top. If it moves on at once, it is never shown.
    fn enter(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called when `Transition::Back` closes the screen.
    fn leave(&mut self, _context: &mut Context) {}

    /// Called once a frame, before the frame's ticks.
    fn update(&mut self, _time: Time, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called sixty times a second, unless it is still or the game lacks the focus.
    fn tick(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called once a frame, after the frame's ticks. `blend` is the fraction of the next tick that
    /// has already passed.
    fn animate(&mut self, _time: Time, _blend: f32, _context: &mut Context) {}

    fn shortcut(&mut self, shortcut: Shortcut, _context: &mut Context) -> Transition {
        match shortcut {
            Shortcut::Back | Shortcut::Escape => Transition::Back,
            Shortcut::Pause | Shortcut::Restart => Transition::Stay,
        }
    }

    /// Whether the next press, of anything, goes to `capture` and nowhere else.
    fn is_capturing(&self) -> bool {
        false
    }

    /// `key` is a key's name, or none for any other kind of press.
    fn capture(&mut self, _key: Option<&str>, _context: &mut Context) {}

    fn text_input(&mut self, _input: TextInput, _context: &mut Context) {}
}

/// A screen's picture, and what its widgets do.
pub trait Widgets {
    type Action: Action;

    fn paint(&self, page: &mut Page<Self::Action>, context: &Context);

    /// A transition has its own sound, unless this adds one to `context.cues`.
    fn act(&mut self, action: Self::Action, context: &mut Context) -> Transition;
}
