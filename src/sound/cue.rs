//! What there is to hear, which event sets it off, and where it seems to come from.

use crate::content::Feat;
use crate::content::HazardKind;
use crate::sim::{EnemyKind, Event, Outcome, PickupKind, WeaponKind};
use glam::{Vec2, Vec3};

/// The distance in metres at which a sound has half its amplitude, and that past which it is lost.
const HALF_DISTANCE: f32 = 160.0;
const EARSHOT: f32 = 700.0;
/// How far a sound that is straight to one side is panned. Less than 1 spares a single earphone.
const WIDEST_PAN: f32 = 0.8;
/// Within about this many metres a sound drifts to the middle, so that a near miss does not jump.
const HEAD_RADIUS: f32 = 8.0;

/// The sounds of the screens round a flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuCue {
    /// The focus or a slider moved.
    Move,
    Confirm,
    Back,
    /// Something locked was pressed.
    Refuse,
    /// A number of the countdown.
    Count,
    /// The countdown's end.
    Go,
    Medal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Notice,
    GiveUp,
    Windup,
    Attack,
    Hurt,
    Die,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Menu(MenuCue),
    /// The ring's place in its chain, from 1.
    Ring(u32),
    Pickup(PickupKind),
    Shot(WeaponKind),
    ShipHit,
    Scrape,
    EdgeWarning,
    Enemy(EnemyKind, Act),
    WeakPoint,
    Ricochet,
    Crash,
    Dash,
    Feat(Feat),
    HeatWarning,
    /// A shot glanced off a shield.
    Deflection,
    /// A leash was jerked tight.
    Twang,
    Blast,
    SolidHit,
    Collapse,
    HazardWarning,
    Hazard(HazardKind),
    /// The ship's computer spoke, or set a checkpoint.
    Signal,
    Thunder,
    Wave,
    Won,
    Lost,
}

impl Cue {
    /// The least time between two soundings, in seconds.
    pub fn gap(self) -> f32 {
        match self {
            Self::Enemy(_, Act::Notice | Act::GiveUp) => 0.9,
            Self::Enemy(_, Act::Windup) => 0.3,
            Self::Enemy(_, Act::Attack | Act::Die) | Self::Ricochet => 0.12,
            Self::Scrape | Self::Feat(_) | Self::Twang => 0.25,
            Self::HazardWarning | Self::Hazard(_) => 0.4,
            Self::Deflection | Self::SolidHit => 0.08,
            Self::EdgeWarning | Self::HeatWarning => 1.0,
            _ => 0.04,
        }
    }

    /// Whether it is part of the din of battle, which yields to what the player must hear.
    pub fn is_background(self) -> bool {
        matches!(self, Self::Enemy(_, act) if act != Act::Windup)
            || matches!(self, Self::Ricochet | Self::Deflection | Self::SolidHit | Self::Hazard(_))
    }
}

/// A cue as it reaches the player's ears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heard {
    pub cue: Cue,
    pub gain: f32,
    /// From −1 (left) to 1 (right).
    pub pan: f32,
}

impl Heard {
    pub fn centred(cue: Cue) -> Self {
        Self { cue, gain: 1.0, pan: 0.0 }
    }

    /// What a listener at `ears`, turned by `yaw` radians, hears of an event.
    pub fn of(event: &Event, ears: Vec3, yaw: f32) -> Option<Self> {
        let enemy = |at, kind, act| (Cue::Enemy(kind, act), at);
        let (cue, at) = match *event {
            Event::RingTaken { chain, .. } => (Cue::Ring(chain), ears),
            Event::PickupTaken { kind, .. } => (Cue::Pickup(kind), ears),
            Event::ShipFired { weapon } => (Cue::Shot(weapon), ears),
            Event::ShipHit { from } => (Cue::ShipHit, from),
            Event::ShipScraped { at } => (Cue::Scrape, at),
            Event::EdgeWarning => (Cue::EdgeWarning, ears),
            Event::EnemyNoticed { at, kind } => enemy(at, kind, Act::Notice),
            Event::EnemyGaveUp { at, kind } => enemy(at, kind, Act::GiveUp),
            Event::EnemyWindup { at, kind } => enemy(at, kind, Act::Windup),
            Event::EnemyAttacked { at, kind } => enemy(at, kind, Act::Attack),
            Event::EnemyHit { at, kind } => enemy(at, kind, Act::Hurt),
            Event::EnemyDestroyed { at, kind, .. } => enemy(at, kind, Act::Die),
            Event::WeakPointDestroyed { at } => (Cue::WeakPoint, at),
            Event::ShotStopped { at } => (Cue::Ricochet, at),
            Event::ShipCrashed { at, .. } => (Cue::Crash, at),
            Event::Lightning => (Cue::Thunder, ears),
            Event::Dashed => (Cue::Dash, ears),
            Event::FeatDone { feat, .. } => (Cue::Feat(feat), ears),
            Event::HeatWarning => (Cue::HeatWarning, ears),
            Event::ShotDeflected { at } => (Cue::Deflection, at),
            Event::EnemySnapped { at, .. } => (Cue::Twang, at),
            Event::Blast { at, .. } => (Cue::Blast, at),
            Event::SolidHit { at, .. } => (Cue::SolidHit, at),
            Event::SolidDestroyed { at, .. } => (Cue::Collapse, at),
            Event::HazardWarned { at, .. } => (Cue::HazardWarning, at),
            Event::HazardBegan { at, kind } => (Cue::Hazard(kind), at),
            Event::Triggered { is_announced: true, .. } => (Cue::Signal, ears),
            Event::WaveBegan { .. } | Event::ObjectiveBegan => (Cue::Wave, ears),
            Event::Finished(Outcome::Won) => (Cue::Won, ears),
            Event::Finished(Outcome::Lost) => (Cue::Lost, ears),
            Event::Finished(Outcome::Running) | Event::Triggered { .. } => return None,
        };
        let distance = at.distance(ears);
        let leftward = Vec2::from_angle(yaw).perp_dot((at - ears).truncate());
        let pan = -WIDEST_PAN * leftward / distance.hypot(HEAD_RADIUS);
        let gain = HALF_DISTANCE / (HALF_DISTANCE + distance);
        (distance < EARSHOT && pan.is_finite()).then_some(Self { cue, gain, pan })
    }
}
