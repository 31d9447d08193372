//! The limits and habits of each kind of pilot.

use crate::content::ShipKind;
use crate::sim::Ship;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ace,
    Novice,
    /// Flies straight at the next goal, and never dodges. A mission that this pilot wins needs no
    /// skill.
    Follower,
}

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    // The pilot's physical limits. Do not tune the novice's limits: when the novice fails, change
    // the game.
    /// The delay between an event and the pilot's reaction, in seconds.
    pub reaction: f32,
    /// The standard deviation of the hands' tremor about each axis, in degrees.
    pub tremor: f32,
    /// The fastest that the pilot turns the phone, in degrees per second.
    pub wrist_speed: f32,
    /// The greatest number of touches per second, for both thumbs together.
    pub taps: u32,

    // The pilot's habits.
    /// The highest speed that the pilot chooses in the default ship, in m/s.
    preferred_speed: f32,
    /// The turn rate that the pilot asks for, in rad/s, for each radian of heading error.
    pub steering: f32,
    /// Whether the pilot approaches each ring lined up for the following ring.
    pub lines_up_rings: bool,
    /// Whether the pilot flies away from a target that is too close to aim at, and returns for a
    /// new pass.
    pub makes_passes: bool,
    /// Whether the pilot stays at the height of an enemy's home, instead of climbing after the
    /// enemy.
    pub keeps_low: bool,
    /// How far ahead the pilot predicts collisions, in seconds.
    pub foresight: f32,
    /// The cosine of the widest bearing at which the pilot notices a threat. −1 means all
    /// directions, like a player who watches the radar.
    pub field_of_view: f32,
    /// The extra distance that the pilot will fly for a prize, in metres.
    pub detour: f32,
    /// Whether the pilot takes risks for points: it takes optional rings, stuns enemies at the ends
    /// of their leashes instead of shooting them, and dashes. No pilot dashes in a level with
    /// harmless ground.
    pub is_daring: bool,
}

impl Skill {
    /// The highest speed that the pilot chooses in this ship, in m/s.
    pub fn preferred_speed_in(&self, ship: &Ship) -> f32 {
        self.preferred_speed * (ship.spec().top_speed / ShipKind::default().spec().top_speed)
    }
}

const ACE: Skill = Skill {
    reaction: 0.0,
    tremor: 0.25,
    wrist_speed: 240.0,
    taps: 10,
    preferred_speed: 90.0,
    steering: 4.0,
    lines_up_rings: true,
    makes_passes: true,
    keeps_low: true,
    foresight: 1.2,
    field_of_view: -1.0,
    detour: 110.0,
    is_daring: true,
};

const NOVICE: Skill = Skill {
    reaction: 0.25,
    tremor: 1.5,
    wrist_speed: 120.0,
    taps: 5,
    preferred_speed: 62.0,
    steering: 1.9,
    lines_up_rings: false,
    makes_passes: false,
    keeps_low: false,
    foresight: 0.8,
    field_of_view: 0.6,
    detour: 50.0,
    is_daring: false,
};

impl Kind {
    pub const ALL: [Self; 3] = [Self::Ace, Self::Novice, Self::Follower];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ace => "ace",
            Self::Novice => "novice",
            Self::Follower => "follower",
        }
    }

    pub(super) fn skill(self) -> &'static Skill {
        match self {
            // The follower pilot shares the ace pilot's values, but uses only the physical limits
            // among them.
            Self::Ace | Self::Follower => &ACE,
            Self::Novice => &NOVICE,
        }
    }
}
