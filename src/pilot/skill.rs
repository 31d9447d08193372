//! What sets the pilots apart, as data.

use crate::content::ShipKind;
use crate::sim::Ship;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ace,
    Novice,
    /// It only points at the arrow, so a mission that it wins asks nothing.
    Follower,
}

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    // Its limits. The novice's are fixed: when it fails, it is the game that must change.
    /// How late it sees the world, in seconds.
    pub reaction: f32,
    /// The standard deviation of its hands' shake about each axis, in degrees.
    pub tremor: f32,
    /// The fastest that it turns the phone, in degrees a second.
    pub wrist_speed: f32,
    /// The most touches that it makes in a second, with both thumbs together.
    pub taps: u32,

    // Its habits.
    /// The fastest that it chooses to fly the first ship, in m/s.
    pace: f32,
    /// The turn that it asks for, in rad/s, for each radian that it is off course.
    pub steering: f32,
    /// Whether it lines up for the ring after the next.
    pub reads_the_trail: bool,
    /// Whether it breaks off from a target too close to aim at, and comes round for a new pass.
    pub makes_passes: bool,
    /// Whether it draws an enemy down to the height of its home, instead of climbing after it.
    pub keeps_low: bool,
    /// How far ahead it sees a collision coming, in seconds.
    pub foresight: f32,
    /// The cosine of the widest bearing at which it notices a threat. At −1 it reads the radar.
    pub field_of_view: f32,
    /// The metres that it will add to its way for a prize.
    pub detour: f32,
    /// Whether it dashes, snaps packs that it could shoot, and takes side rings, where the world is solid.
    pub is_daring: bool,
}

impl Skill {
    /// The fastest that it chooses to fly this ship, in m/s.
    pub fn pace_in(&self, ship: &Ship) -> f32 {
        self.pace * (ship.spec().top_speed / ShipKind::default().spec().top_speed)
    }
}

const ACE: Skill = Skill {
    reaction: 0.0,
    tremor: 0.25,
    wrist_speed: 240.0,
    taps: 10,
    pace: 90.0,
    steering: 4.0,
    reads_the_trail: true,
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
    pace: 62.0,
    steering: 1.9,
    reads_the_trail: false,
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
            // The follower has the ace's hands, and none of its habits.
            Self::Ace | Self::Follower => &ACE,
            Self::Novice => &NOVICE,
        }
    }
}
