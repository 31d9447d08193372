//! Where the player can be.

use crate::input::Key;
use crate::level::Source;
use crate::sim::ticks;
use crate::ui::screens::{Debrief, Tab};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Screen {
    Title,
    /// `scroll` follows the selected mission's world.
    Missions {
        selected: usize,
        scroll: f32,
    },
    Levels {
        page: usize,
    },
    Settings {
        tab: Tab,
        rebinding: Option<Key>,
    },
    Credits {
        page: usize,
    },
    /// `continues` asks for the suspended run in that level, and not a new one.
    Loading {
        level: Arc<Source>,
        continues: bool,
    },
    Countdown(Countdown),
    Flight,
    Pause,
    Result(Debrief),
}

impl Screen {
    /// For the log.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Missions { .. } => "missions",
            Self::Levels { .. } => "levels",
            Self::Settings { .. } => "settings",
            Self::Credits { .. } => "credits",
            Self::Loading { .. } => "loading",
            Self::Countdown(_) => "countdown",
            Self::Flight => "flight",
            Self::Pause => "pause",
            Self::Result(_) => "result",
        }
    }

    /// Whether input works the ship, and no menu.
    pub fn is_aloft(&self) -> bool {
        matches!(self, Self::Countdown(_) | Self::Flight)
    }

    /// Whether it is one of the screens that a flight passes through.
    pub fn is_of_a_flight(&self) -> bool {
        self.is_aloft() || matches!(self, Self::Loading { .. } | Self::Pause | Self::Result(_))
    }
}

/// Three beats, in which the player settles their hands and the neutral pose is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    /// A level's start shows its name and flies the camera in; resuming does neither, and is quicker.
    pub is_start: bool,
    ticks_left: u32,
}

impl Countdown {
    const BEATS: u32 = 3;
    const STARTING_BEAT: u32 = ticks(0.9);
    const RESUMING_BEAT: u32 = ticks(0.4);
    /// An eager hand begins to steer just before the end, which must not become neutral.
    const SETTLED_BEFORE_END: u32 = ticks(0.2);

    pub const START: Self = Self { is_start: true, ticks_left: Self::BEATS * Self::STARTING_BEAT };
    pub const RESUME: Self =
        Self { is_start: false, ticks_left: Self::BEATS * Self::RESUMING_BEAT };

    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn is_over(self) -> bool {
        self.ticks_left == 0
    }

    pub fn is_on_a_beat(self) -> bool {
        self.ticks_left.is_multiple_of(self.beat())
    }

    pub fn takes_neutral(self) -> bool {
        self.ticks_left >= Self::SETTLED_BEFORE_END
    }

    /// `blend` is the part of the next tick that has passed.
    pub fn beats_left(self, blend: f32) -> f32 {
        (self.ticks_left as f32 - blend).max(f32::EPSILON) / self.beat() as f32
    }

    /// From 0 to 1.
    pub fn progress(self, blend: f32) -> f32 {
        1.0 - self.beats_left(blend) / Self::BEATS as f32
    }

    fn beat(self) -> u32 {
        if self.is_start { Self::STARTING_BEAT } else { Self::RESUMING_BEAT }
    }
}
