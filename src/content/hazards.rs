//! The kinds of hazard: how each behaves, looks and sounds.

use super::audio::Band::{Low, Middle};
use super::audio::Patch;
use super::audio::Wave::{Noise, Square};
use super::table::table;
use super::weapons::FiringNote;

table! {
    #[derive(Default)]
    pub enum HazardKind: HazardSpec {
        #[default]
        Geyser = "geyser" => GEYSER,
        Beam = "beam" => BEAM,
        Rocks = "rocks" => ROCKS,
        Wind = "wind" => WIND,
        Thermal = "thermal" => THERMAL,
        Lava = "lava" => LAVA,
        Shell = "shell" => SHELL,
        Twister = "twister" => TWISTER,
        Avalanche = "avalanche" => AVALANCHE,
    }
}

impl HazardKind {
    /// Whether the hazard can damage the ship. Every other hazard only pushes the ship.
    pub fn hurts(self) -> bool {
        self.spec().effect != HazardEffect::Push
    }
}

/// The data that describes a kind of hazard. Lengths are in metres, speeds in m/s and times in
/// seconds. A level can override every number.
pub struct HazardSpec {
    pub shape: HazardShape,
    pub radius: f32,
    pub effect: HazardEffect,
    /// How fast the hazard pushes the ship, or how fast it rises. `None` if it does neither.
    pub speed: Option<f32>,
    /// The length of one cycle of warning, action and rest. `None` if the hazard is always active.
    pub period: Option<f32>,
    /// How long the hazard is active in each cycle.
    pub active_seconds: f32,
    pub aiming: Aiming,
    pub look: HazardLook,
    /// The sound that plays when the hazard becomes active.
    pub sound: FiringNote,
    /// The id of the message that the player sees after losing a flight to this hazard.
    pub loss_message: &'static str,
}

/// The space in which a hazard acts.
#[derive(Clone, Copy, PartialEq)]
pub enum HazardShape {
    /// An upright cylinder.
    Column { height: f32 },
    /// An upright cylinder that grows from the ground at the hazard's speed.
    RisingColumn { height: f32 },
    /// One rock in each cycle, which falls from a random point at the top of an upright cylinder.
    FallingRock { height: f32 },
    /// The space around a line between two points.
    Line,
    /// A sphere around the point that the hazard is aimed at.
    Burst,
}

impl HazardShape {
    /// The default height, for the shapes that have one.
    pub fn height(self) -> Option<f32> {
        match self {
            Self::Column { height }
            | Self::RisingColumn { height }
            | Self::FallingRock { height } => Some(height),
            Self::Line | Self::Burst => None,
        }
    }
}

/// What a hazard does to a ship that is inside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HazardEffect {
    Damage,
    /// The ship heats up, and takes damage if it stays.
    Heat,
    /// The hazard carries the ship along the hazard's axis.
    Push,
}

/// Whether a hazard is aimed at the ship.
#[derive(Clone, Copy, PartialEq)]
pub enum Aiming {
    Never,
    /// The hazard is aimed at the ship only if the level file gives the hazard a `range`.
    Optional,
    Always {
        range: f32,
    },
}

/// How `view::hazards` draws a hazard.
#[derive(Clone, Copy, PartialEq)]
pub enum HazardLook {
    Jet,
    Ray,
    Boulder,
    /// Lines that move with the air. They turn by `twist` radians from one end to the other.
    Streaks {
        twist: f32,
        colour: u32,
    },
    Pool,
    Artillery,
    Funnel,
    Cloud,
}

const RUSH: Patch = Patch::new(Noise).attack(0.05).release(0.3);
const HISS: FiringNote = noise(RUSH.filter(Middle, 900.0, 2600.0, 0.3, 0.8), 0.8, 0.4);
const RUMBLE: FiringNote =
    noise(RUSH.tremolo(14.0, 0.8).filter(Low, 1500.0, 600.0, 0.5, 1.0), 0.6, 0.5);

const fn noise(patch: Patch, length: f32, gain: f32) -> FiringNote {
    FiringNote { patch, pitch: 0.0, delay: 0.0, length, gain }
}

const GEYSER: HazardSpec = HazardSpec {
    shape: HazardShape::Column { height: 90.0 },
    radius: 12.0,
    effect: HazardEffect::Damage,
    speed: None,
    period: Some(5.0),
    active_seconds: 1.5,
    aiming: Aiming::Optional,
    look: HazardLook::Jet,
    sound: HISS,
    loss_message: "loss-hazard",
};

const BEAM: HazardSpec = HazardSpec {
    shape: HazardShape::Line,
    radius: 1.5,
    effect: HazardEffect::Damage,
    speed: None,
    period: None,
    active_seconds: 1.5,
    aiming: Aiming::Optional,
    look: HazardLook::Ray,
    sound: FiringNote {
        patch: Patch::new(Square)
            .release(0.1)
            .tremolo(50.0, 0.6)
            .filter(Low, 3000.0, 1200.0, 0.3, 2.0),
        pitch: 57.0,
        delay: 0.0,
        length: 0.4,
        gain: 0.13,
    },
    loss_message: "loss-hazard",
};

const ROCKS: HazardSpec = HazardSpec {
    shape: HazardShape::FallingRock { height: 120.0 },
    radius: 30.0,
    effect: HazardEffect::Damage,
    speed: None,
    period: Some(3.5),
    active_seconds: 1.5,
    aiming: Aiming::Never,
    look: HazardLook::Boulder,
    sound: RUMBLE,
    loss_message: "loss-hazard",
};

const WIND: HazardSpec = HazardSpec {
    shape: HazardShape::Line,
    radius: 40.0,
    effect: HazardEffect::Push,
    speed: Some(25.0),
    period: None,
    active_seconds: 1.5,
    aiming: Aiming::Never,
    look: HazardLook::Streaks { twist: 0.0, colour: 0xffffff },
    sound: HISS,
    loss_message: "loss-hazard",
};

const THERMAL: HazardSpec = HazardSpec {
    shape: HazardShape::Column { height: 150.0 },
    radius: 25.0,
    effect: HazardEffect::Push,
    speed: Some(55.0),
    period: None,
    active_seconds: 1.5,
    aiming: Aiming::Never,
    look: HazardLook::Streaks { twist: 9.0, colour: 0xfff0c8 },
    sound: HISS,
    loss_message: "loss-hazard",
};

const LAVA: HazardSpec = HazardSpec {
    shape: HazardShape::RisingColumn { height: 4.0 },
    radius: 60.0,
    effect: HazardEffect::Heat,
    speed: Some(0.0),
    period: None,
    active_seconds: 1.5,
    aiming: Aiming::Never,
    look: HazardLook::Pool,
    sound: noise(RUSH.tremolo(7.0, 0.6).filter(Low, 700.0, 1300.0, 0.6, 2.0), 0.9, 0.5),
    loss_message: "loss-lava",
};

const SHELL: HazardSpec = HazardSpec {
    shape: HazardShape::Burst,
    radius: 13.0,
    effect: HazardEffect::Damage,
    speed: None,
    period: Some(4.0),
    active_seconds: 0.5,
    aiming: Aiming::Always { range: 500.0 },
    look: HazardLook::Artillery,
    sound: noise(RUSH.attack(0.005).filter(Low, 2400.0, 200.0, 0.25, 1.0), 0.35, 0.55),
    loss_message: "loss-shell",
};

const TWISTER: HazardSpec = HazardSpec {
    shape: HazardShape::Column { height: 140.0 },
    radius: 20.0,
    effect: HazardEffect::Damage,
    speed: None,
    period: None,
    active_seconds: 1.5,
    aiming: Aiming::Never,
    look: HazardLook::Funnel,
    sound: HISS,
    loss_message: "loss-hazard",
};

const AVALANCHE: HazardSpec = HazardSpec {
    shape: HazardShape::Column { height: 60.0 },
    radius: 40.0,
    effect: HazardEffect::Damage,
    speed: None,
    period: None,
    active_seconds: 1.5,
    aiming: Aiming::Never,
    look: HazardLook::Cloud,
    sound: RUMBLE,
    loss_message: "loss-avalanche",
};
