//! The data that describes a kind of enemy. Lengths are in metres, speeds in m/s and times in
//! seconds.

use super::EnemyKind;
use crate::content::audio::Patch;
use crate::content::model::ModelFn;
use crate::content::projectiles::ProjectileKind;
use glam::{Vec2, Vec3};

pub struct EnemySpec {
    pub radius: f32,
    /// The enemy's health. For an armoured kind, this is the health of each weak point.
    pub health: u8,
    pub points: u32,
    pub top_speed: f32,
    /// The enemy's acceleration, in m/s².
    pub acceleration: f32,
    /// The distance at which the enemy notices the ship. A level can override this.
    pub sight: f32,
    /// The distance that the enemy keeps from the ship. An enemy with 0 rams the ship.
    pub stand_off: f32,
    /// A chasing enemy aims at where the ship will be, up to this many seconds in the future.
    pub lead: f32,
    /// Whether the enemy stops a ship that flies into it.
    pub is_massive: bool,
    /// Whether the camera pulls back for this enemy, and the HUD announces it.
    pub is_boss: bool,
    /// Whether the enemy comes in flocks. A flocking enemy is drawn without a glow at close range,
    /// because so many glows would hide the outlines.
    pub flocks: bool,
    pub body: Body,
    pub facing: Facing,
    pub attack: Option<Attack>,
    pub model: ModelFn,
    pub voice: EnemyVoice,
}

impl EnemySpec {
    /// The height of the enemy's centre above the ground: the exact height if it drives, or the
    /// least height if it flies.
    pub fn clearance(&self) -> f32 {
        match &self.body {
            Body::Wheeled(wheels) => wheels.ride_height,
            _ => self.radius,
        }
    }

    /// Whether a dashing ship destroys the enemy. Any other enemy damages a dashing ship too.
    pub fn is_smashed_by_dash(&self) -> bool {
        const LARGEST_RADIUS: f32 = 5.0;
        !self.is_massive && self.radius <= LARGEST_RADIUS
    }

    /// The default length of the enemy's leash. A level can override this.
    pub fn leash(&self) -> f32 {
        match self.body {
            Body::Fixed => 0.0,
            Body::Necked(_) => 170.0,
            _ if self.is_mine() => 35.0,
            _ => 300.0,
        }
    }

    /// Whether the enemy can be snapped: led at speed to the end of its leash, which stuns it. Only
    /// enemies that ram the ship can be snapped.
    pub fn can_snap(&self) -> bool {
        self.stand_off == 0.0
            && !self.is_massive
            && !self.is_mine()
            && !matches!(self.body, Body::Wheeled(_))
    }

    pub fn has_neck(&self) -> bool {
        matches!(self.body, Body::Necked(_))
    }

    pub fn is_mine(&self) -> bool {
        matches!(self.attack, Some(Attack { manner: Manner::Explode { .. }, .. }))
    }

    /// The enemies that this kind carries and launches, if any.
    pub fn brood(&self) -> Option<Brood> {
        match self.attack?.manner {
            Manner::Launch(brood) => Some(brood),
            _ => None,
        }
    }
}

pub enum Body {
    /// The enemy flies, and takes damage wherever it is hit.
    Plain,
    /// The enemy flies, and shots cannot damage it until its shield is down.
    Shielded,
    /// The enemy is a shielded head on a neck, and waits at its home between strikes. The model is
    /// one segment of the neck.
    Necked(ModelFn),
    /// The enemy flies with a partner, and a beam joins the two.
    Paired,
    /// The enemy does not move from its position.
    Fixed,
    /// The enemy drives over the ground.
    Wheeled(Wheels),
    /// The enemy flies, and is destroyed only when all of its weak points are destroyed.
    Armoured(Armour),
}

pub struct Wheels {
    pub radius: f32,
    /// The height of the enemy's centre over the ground.
    pub ride_height: f32,
    /// The enemy's turn rate, in rad/s.
    pub turn_rate: f32,
    /// The cosine of the steepest slope that the enemy chooses to drive on.
    pub steepest: f32,
    /// The position of each axle, relative to the enemy.
    pub axles: &'static [Vec3],
    /// The model of one axle, which rotates about Y.
    pub model: ModelFn,
}

pub struct Armour {
    /// The armour stops shots at this distance from the enemy's centre.
    pub radius: f32,
    /// The direction to each weak point, with the enemy's nose along +X. There are at most
    /// `MAX_WEAK_POINTS`.
    pub weak_points: &'static [Vec2],
    pub weak_point_distance: f32,
    pub weak_point_radius: f32,
    /// The model of one weak point.
    pub model: ModelFn,
}

impl Armour {
    /// The number of weak points that the save format can store for one enemy.
    pub const MAX_WEAK_POINTS: usize = 4;
}

/// How an enemy is oriented while it flies.
#[derive(Clone, Copy, PartialEq)]
pub enum Facing {
    /// The enemy faces its target or its direction of flight, and banks in turns.
    Banks,
    /// Like `Banks`, but the enemy also rolls continuously while it chases.
    Corkscrews,
    /// The enemy stays level, and spins at this many rad/s.
    Spins(f32),
}

#[derive(Clone, Copy)]
pub struct Attack {
    pub manner: Manner,
    pub range: f32,
    /// The length of the warning before the attack, in seconds.
    pub windup: f32,
    /// The pause from the end of one attack until the warning for the next, in seconds.
    pub rest: f32,
}

#[derive(Clone, Copy)]
pub enum Manner {
    /// The enemy charges in a straight line and cannot steer, so the ship can dodge by turning.
    Lunge {
        speed: f32,
        seconds: f32,
    },
    Shoot {
        projectile: ProjectileKind,
        speed: f32,
    },
    Launch(Brood),
    /// The enemy explodes, and damages a ship within `radius` metres.
    Explode {
        radius: f32,
    },
}

/// The enemies that a carrier holds and launches.
#[derive(Clone, Copy)]
pub struct Brood {
    pub kind: EnemyKind,
    pub count: usize,
    /// The number of enemies that one attack launches.
    pub at_once: usize,
    /// A launched enemy's leash is this many metres longer than its carrier's leash.
    pub extra_leash: f32,
}

/// The sound of one kind of enemy.
pub struct EnemyVoice {
    pub patch: Patch,
    /// The pitch, as a MIDI note number.
    pub pitch: f32,
    /// The length of one note of the enemy's sounds, in seconds. Large enemies have long notes and
    /// long explosions.
    pub pace: f32,
    pub gain: f32,
}
