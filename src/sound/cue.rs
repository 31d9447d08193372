//! The list of sound effects (cues), the events that trigger them, and their gain and stereo
//! position.

use crate::content::Feat;
use crate::content::HazardKind;
use crate::sim::{EnemyKind, Event, Outcome, PickupKind, WeaponKind};
use glam::{Vec2, Vec3};

/// The distance at which a sound has half its amplitude, in metres.
const HALF_DISTANCE: f32 = 160.0;
/// The distance beyond which a sound is not played, in metres.
const MAX_DISTANCE: f32 = 700.0;
/// The pan of a sound that is directly to one side. Less than 1, so that a player with one earphone
/// still hears the sound.
const WIDEST_PAN: f32 = 0.8;
/// A sound that is nearer than about this many metres is panned towards the centre, so that a near
/// miss does not jump from one side to the other.
const HEAD_RADIUS: f32 = 8.0;

/// The sound effects of the menus, the countdown and the result screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuCue {
    /// The focus or a slider moved.
    Move,
    Confirm,
    Back,
    /// The player pressed a locked item.
    Refuse,
    /// The countdown shows its next number.
    Count,
    /// The countdown ended.
    Go,
    Medal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnemyAction {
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
    /// The ship collected a ring. The number counts the rings collected in quick succession,
    /// starting at 1.
    Ring(u32),
    /// A high, bright sound that is added to a ring's note when the ring pays a bonus for speed.
    SpeedBonus,
    /// The ship passed a gate.
    Gate,
    Pickup(PickupKind),
    Shot(WeaponKind),
    ShipHit,
    Scrape,
    EdgeWarning,
    Enemy(EnemyKind, EnemyAction),
    WeakPoint,
    Ricochet,
    Crash,
    Dash,
    UTurn,
    Feat(Feat),
    HeatWarning,
    /// A shield deflected a shot.
    Deflection,
    /// An enemy was stunned, because it flew at speed to the end of the rope that holds it.
    Snap,
    Blast,
    SolidHit,
    Collapse,
    /// Something is about to strike. This sound accompanies the red X on the screen.
    Danger,
    Hazard(HazardKind),
    /// The level's script showed a message or set a checkpoint.
    Signal,
    Thunder,
    Wave,
    Won,
    Lost,
}

impl Cue {
    /// The minimum time between two plays of this sound effect, in seconds.
    pub fn cooldown(self) -> f32 {
        match self {
            Self::Enemy(_, EnemyAction::Notice | EnemyAction::GiveUp) => 0.9,
            Self::Enemy(_, EnemyAction::Windup) => 0.3,
            Self::Enemy(_, EnemyAction::Attack | EnemyAction::Die) | Self::Ricochet => 0.12,
            Self::Scrape | Self::Feat(_) | Self::Snap => 0.25,
            Self::Hazard(_) => 0.4,
            Self::Danger => 0.7,
            Self::Deflection | Self::SolidHit => 0.08,
            Self::EdgeWarning | Self::HeatWarning => 1.0,
            _ => 0.04,
        }
    }

    /// Whether this sound effect is background noise of a battle, which has lower priority than
    /// other sound effects.
    pub fn is_background(self) -> bool {
        matches!(self, Self::Enemy(_, action) if action != EnemyAction::Windup)
            || matches!(self, Self::Ricochet | Self::Deflection | Self::SolidHit | Self::Hazard(_))
    }
}

/// A sound effect (a cue) with the gain and the stereo position at which the player hears it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heard {
    pub cue: Cue,
    pub gain: f32,
    /// The stereo position, from −1 (left) to 1 (right).
    pub pan: f32,
}

impl Heard {
    pub fn centred(cue: Cue) -> Self {
        Self { cue, gain: 1.0, pan: 0.0 }
    }

    /// Returns what a listener at `listener`, turned by `yaw` radians, hears of an event. Returns
    /// `None` if the event is silent or too far away.
    pub fn of(event: &Event, listener: Vec3, yaw: f32) -> Option<Self> {
        let enemy = |at, kind, action| (Cue::Enemy(kind, action), at);
        let (cue, at) = match *event {
            Event::RingTaken { chain, .. } => (Cue::Ring(chain), listener),
            Event::PickupTaken { kind, .. } => (Cue::Pickup(kind), listener),
            Event::ShipFired { weapon } => (Cue::Shot(weapon), listener),
            Event::ShipHit { from } => (Cue::ShipHit, from),
            Event::ShipScraped { at } => (Cue::Scrape, at),
            Event::EdgeWarning => (Cue::EdgeWarning, listener),
            Event::EnemyNoticed { at, kind } => enemy(at, kind, EnemyAction::Notice),
            Event::EnemyGaveUp { at, kind } => enemy(at, kind, EnemyAction::GiveUp),
            Event::EnemyWindup { at, kind } => enemy(at, kind, EnemyAction::Windup),
            Event::EnemyAttacked { at, kind } => enemy(at, kind, EnemyAction::Attack),
            Event::EnemyHit { at, kind } => enemy(at, kind, EnemyAction::Hurt),
            Event::EnemyDestroyed { at, kind, .. } => enemy(at, kind, EnemyAction::Die),
            Event::WeakPointDestroyed { at } => (Cue::WeakPoint, at),
            Event::ShotStopped { at } => (Cue::Ricochet, at),
            Event::ShipCrashed { at, .. } => (Cue::Crash, at),
            Event::Lightning => (Cue::Thunder, listener),
            Event::Dashed => (Cue::Dash, listener),
            Event::UTurnBegan => (Cue::UTurn, listener),
            Event::FeatDone { feat, .. } => (Cue::Feat(feat), listener),
            Event::HeatWarning => (Cue::HeatWarning, listener),
            Event::ShotDeflected { at } => (Cue::Deflection, at),
            Event::EnemySnapped { .. } => (Cue::Snap, listener),
            Event::EnemyCaught { at } => (Cue::Scrape, at),
            Event::TetherCut { at, .. } => (Cue::WeakPoint, at),
            Event::LeashAimed { at } => (Cue::Danger, at),
            Event::ShipCaught => (Cue::Crash, listener),
            Event::UpgradeHelped(_) => (Cue::Pickup(PickupKind::Shield), listener),
            Event::Blast { at, .. } | Event::Pulsed { at, .. } => (Cue::Blast, at),
            Event::SolidHit { at, .. } => (Cue::SolidHit, at),
            Event::SolidDestroyed { at, .. } => (Cue::Collapse, at),
            Event::HazardWarned { at, .. } => (Cue::Danger, at),
            Event::HazardBegan { at, kind } => (Cue::Hazard(kind), at),
            Event::Triggered { is_announced: true, .. } => (Cue::Signal, listener),
            Event::WaveBegan { .. } | Event::ObjectiveBegan => (Cue::Wave, listener),
            Event::Finished(Outcome::Won) => (Cue::Won, listener),
            Event::Finished(Outcome::Lost) => (Cue::Lost, listener),
            Event::Finished(Outcome::Running) | Event::Triggered { .. } => return None,
        };
        Self::at(cue, at, listener, yaw)
    }

    /// Returns what a listener at `listener` hears of a cue that plays at `at`.
    pub fn at(cue: Cue, at: Vec3, listener: Vec3, yaw: f32) -> Option<Self> {
        let distance = at.distance(listener);
        let leftward = Vec2::from_angle(yaw).perp_dot((at - listener).truncate());
        let pan = -WIDEST_PAN * leftward / distance.hypot(HEAD_RADIUS);
        let gain = HALF_DISTANCE / (HALF_DISTANCE + distance);
        (distance < MAX_DISTANCE && pan.is_finite()).then_some(Self { cue, gain, pan })
    }
}
