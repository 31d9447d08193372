//! What an enemy kind's row holds. Lengths are in metres, speeds in m/s and times in seconds.

use super::EnemyKind;
use crate::content::audio::Patch;
use crate::content::model::ModelFn;
use crate::content::projectiles::ProjectileKind;
use glam::{Vec2, Vec3};

pub struct EnemySpec {
    pub radius: f32,
    /// For an armoured kind, that of each weak point.
    pub health: u8,
    pub points: u32,
    pub top_speed: f32,
    /// In m/s².
    pub acceleration: f32,
    /// It notices a ship that comes this near, unless its level says otherwise.
    pub sight: f32,
    /// It keeps this far from the ship; 0 rams.
    pub stand_off: f32,
    /// The most time by which it aims ahead of the ship.
    pub lead: f32,
    /// Whether it stops a ship that flies into it.
    pub is_massive: bool,
    /// Whether the camera draws back for it, and the HUD announces it.
    pub is_boss: bool,
    /// Whether it comes in flocks. Those have no glow close up, which would hide every outline.
    pub flocks: bool,
    pub body: Body,
    pub facing: Facing,
    pub attack: Option<Attack>,
    pub model: ModelFn,
    pub voice: EnemyVoice,
}

impl EnemySpec {
    /// The height of its centre over the ground: always if it drives, and at the least if it flies.
    pub fn clearance(&self) -> f32 {
        match &self.body {
            Body::Wheeled(wheels) => wheels.ride_height,
            _ => self.radius,
        }
    }

    /// Its leash, unless its level says otherwise.
    pub fn leash(&self) -> f32 {
        match self.body {
            Body::Fixed => 0.0,
            _ if self.is_mine() => 35.0,
            _ => 300.0,
        }
    }

    /// Whether it runs at the ship, and so can be drawn to the end of its leash.
    pub fn can_snap(&self) -> bool {
        self.stand_off == 0.0
            && !self.is_massive
            && !self.is_mine()
            && !matches!(self.body, Body::Wheeled(_))
    }

    pub fn is_mine(&self) -> bool {
        matches!(self.attack, Some(Attack { manner: Manner::Explode { .. }, .. }))
    }

    /// The enemies that it carries, if it launches any.
    pub fn brood(&self) -> Option<Brood> {
        match self.attack?.manner {
            Manner::Launch(brood) => Some(brood),
            _ => None,
        }
    }
}

pub enum Body {
    /// It flies, and is hurt wherever it is hit.
    Plain,
    /// It flies, and shots cannot hurt it until its shield is down.
    Shielded,
    /// It flies with a partner, and a beam joins the two.
    Paired,
    /// It stands where it is put.
    Fixed,
    /// It drives over the ground.
    Wheeled(Wheels),
    /// It flies, and falls only with its last weak point.
    Armoured(Armour),
}

pub struct Wheels {
    pub radius: f32,
    /// The height of the enemy's centre over the ground.
    pub ride_height: f32,
    /// In rad/s.
    pub turn_rate: f32,
    /// The cosine of the steepest slope that it chooses to drive on.
    pub steepest: f32,
    /// Where each axle sits on it.
    pub axles: &'static [Vec3],
    /// One axle, which turns about Y.
    pub model: ModelFn,
}

pub struct Armour {
    /// Shots stop this far from its centre.
    pub radius: f32,
    /// The way to each weak point, with its nose along +X. There are at most `MOST_WEAK_POINTS`.
    pub weak_points: &'static [Vec2],
    pub weak_point_distance: f32,
    pub weak_point_radius: f32,
    /// One weak point.
    pub model: ModelFn,
}

impl Armour {
    /// As many as a save has room for.
    pub const MOST_WEAK_POINTS: usize = 4;
}

/// How it holds itself as it flies.
#[derive(Clone, Copy, PartialEq)]
pub enum Facing {
    /// Towards its prey or its way, leaning into turns.
    Banks,
    /// The same, but it rolls over and over as it chases.
    Corkscrews,
    /// Level, and turning steadily at this many rad/s.
    Spins(f32),
}

#[derive(Clone, Copy)]
pub struct Attack {
    pub manner: Manner,
    pub range: f32,
    /// The warning that it gives.
    pub windup: f32,
    /// The rest from one attack to the next wind-up.
    pub rest: f32,
}

#[derive(Clone, Copy)]
pub enum Manner {
    /// A straight dash that cannot be steered, so a turn dodges it.
    Lunge {
        speed: f32,
        seconds: f32,
    },
    Shoot {
        projectile: ProjectileKind,
        speed: f32,
    },
    Launch(Brood),
    /// It blows itself up, and all within this many metres.
    Explode {
        radius: f32,
    },
}

/// The enemies that another carries and launches.
#[derive(Clone, Copy)]
pub struct Brood {
    pub kind: EnemyKind,
    pub count: usize,
    /// How many one attack launches.
    pub at_once: usize,
    /// Their leash is this much longer than their carrier's.
    pub extra_leash: f32,
}

/// How one kind of enemy speaks.
pub struct EnemyVoice {
    pub patch: Patch,
    /// On the MIDI scale.
    pub pitch: f32,
    /// Seconds in one syllable. Big things speak slowly, and blow up for longer.
    pub pace: f32,
    pub gain: f32,
}
