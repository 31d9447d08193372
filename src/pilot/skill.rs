//! The limits and habits of each kind of pilot.

use crate::content::ShipKind;
use crate::sim::{Command, Ship};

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
    // The pilot's physical limits, which are estimates of a real person's limits. If a pilot fails
    // a level, change the game and not these values.
    /// The delay between an event and the pilot's reaction, in seconds.
    pub reaction: f32,
    /// The standard deviation of the hands' tremor about each axis, in degrees.
    pub tremor: f32,
    /// The fastest that the pilot turns the phone, in degrees per second.
    pub wrist_speed: f32,
    /// How often the pilot can start a climb or a dive.
    pub height_starts: RateLimit,
    /// How often the pilot can press Fire, Dash or U-turn.
    pub presses: RateLimit,

    // The pilot's habits.
    /// The highest speed that the pilot chooses in the default ship, in m/s.
    preferred_speed: f32,
    /// The highest thrust that the pilot uses.
    pub max_thrust: f32,
    /// The pilot starts a climb or a dive when it expects to miss its desired height by this many
    /// metres.
    pub height_tolerance: f32,
    /// The turn rate that the pilot asks for, in rad/s, for each radian of heading error.
    pub steering: f32,
    /// Whether the pilot's predictions include steering that it has decided on, but that has not
    /// yet taken effect.
    pub anticipates: bool,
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
    /// Whether the pilot takes risks for points: it collects bonus rings, and stuns chasing enemies
    /// by outrunning them instead of shooting them.
    pub is_daring: bool,
    /// Whether the pilot uses Dash (a burst of speed). No pilot uses Dash in a level with the
    /// `harmless_ground` rule.
    pub dashes: bool,
}

/// A limit on how often a simulated thumb can start an action, such as a press or a climb.
#[derive(Clone, Copy, Debug)]
pub struct RateLimit {
    /// The maximum number of actions started in any one second.
    pub in_any_second: usize,
    /// The maximum number of actions started per second, averaged over the flight so far.
    pub average: f32,
}

/// A modification of a simulated player. The difficulty survey uses these to measure how much high
/// speed or fast tapping improves a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Usual,
    /// The pilot never flies faster than cruising speed, and never dashes.
    HeldToCruise,
    /// The pilot's thumbs can start an action in every tick.
    UnlimitedThumbs,
    /// A player who is learning. The pilot's limits and its flying have come this many percent of the
    /// way to those of the ace.
    #[cfg(test)]
    Practised(u8),
}

impl Skill {
    pub fn with(self, variant: Variant) -> Self {
        const UNLIMITED: RateLimit = RateLimit { in_any_second: usize::MAX, average: f32::MAX };
        match variant {
            Variant::Usual => self,
            Variant::HeldToCruise => Self {
                preferred_speed: ShipKind::default().spec().top_speed * Command::CRUISE,
                max_thrust: Command::CRUISE,
                dashes: false,
                ..self
            },
            Variant::UnlimitedThumbs => {
                Self { height_starts: UNLIMITED, presses: UNLIMITED, ..self }
            }
            #[cfg(test)]
            Variant::Practised(percent) => {
                let learnt = |of: fn(&Self) -> f32| {
                    crate::math::lerp(of(&self), of(&ACE), f32::from(percent) / 100.0)
                };
                Self {
                    reaction: learnt(|it| it.reaction),
                    tremor: learnt(|it| it.tremor),
                    wrist_speed: learnt(|it| it.wrist_speed),
                    preferred_speed: learnt(|it| it.preferred_speed),
                    foresight: learnt(|it| it.foresight),
                    field_of_view: learnt(|it| it.field_of_view),
                    detour: learnt(|it| it.detour),
                    dashes: percent >= 30,
                    ..self
                }
            }
        }
    }

    /// The highest speed that the pilot chooses in this ship, in m/s.
    pub fn preferred_speed_in(&self, ship: &Ship) -> f32 {
        self.preferred_speed * (ship.spec().top_speed / ShipKind::default().spec().top_speed)
    }
}

const ACE: Skill = Skill {
    reaction: 0.15,
    tremor: 0.5,
    wrist_speed: 200.0,
    height_starts: RateLimit { in_any_second: 3, average: 1.5 },
    presses: RateLimit { in_any_second: 3, average: 3.0 },
    preferred_speed: 90.0,
    max_thrust: 1.0,
    height_tolerance: 7.0,
    steering: 5.5,
    anticipates: true,
    lines_up_rings: true,
    makes_passes: true,
    keeps_low: true,
    foresight: 1.2,
    field_of_view: -1.0,
    detour: 110.0,
    is_daring: true,
    dashes: true,
};

const NOVICE: Skill = Skill {
    reaction: 0.25,
    tremor: 1.5,
    wrist_speed: 120.0,
    height_starts: RateLimit { in_any_second: 2, average: 1.0 },
    presses: RateLimit { in_any_second: 2, average: 2.0 },
    preferred_speed: 62.0,
    max_thrust: 1.0,
    height_tolerance: 7.0,
    steering: 1.9,
    anticipates: false,
    lines_up_rings: false,
    makes_passes: false,
    keeps_low: false,
    foresight: 0.8,
    field_of_view: 0.6,
    detour: 50.0,
    is_daring: false,
    dashes: false,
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

    pub(super) fn skill(self) -> Skill {
        match self {
            // The follower (a pilot that flies straight at the goal) shares the ace's physical
            // limits, such as reaction time, but not the ace's tactics.
            Self::Ace | Self::Follower => ACE,
            Self::Novice => NOVICE,
        }
    }
}
