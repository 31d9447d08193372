//! The events of one tick. Effects, sound and haptics react to them.

use super::{EnemyKind, Outcome, PickupKind, WeaponKind};
use crate::content::Feat;
use crate::content::HazardKind;
use crate::content::Upgrade;
use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The ship took a ring. `chain` counts the rings taken in quick succession, from 1.
    RingTaken {
        at: Vec3,
        chain: u32,
        points: u32,
        is_green: bool,
    },
    PickupTaken {
        at: Vec3,
        kind: PickupKind,
    },
    ShipFired {
        weapon: WeaponKind,
    },
    /// The ship took a hit. `from` is the position that the hit came from.
    ShipHit {
        from: Vec3,
    },
    /// The ship flew into a steep surface and was deflected.
    ShipScraped {
        at: Vec3,
    },
    /// The ship hit the ground or a solid hard, and was thrown back along `normal`.
    ShipCrashed {
        at: Vec3,
        normal: Vec3,
    },
    Dashed,
    UTurnBegan,
    /// The ship came too near lava, and will burn unless it climbs.
    HeatWarning,
    FeatDone {
        feat: Feat,
        at: Vec3,
        points: u32,
    },
    /// The ship came near the arena's edge.
    EdgeWarning,
    EnemyNoticed {
        at: Vec3,
        kind: EnemyKind,
    },
    EnemyGaveUp {
        at: Vec3,
        kind: EnemyKind,
    },
    /// An enemy began the warning that comes before its attack.
    EnemyWindup {
        at: Vec3,
        kind: EnemyKind,
    },
    /// An enemy finished its warning and attacked.
    EnemyAttacked {
        at: Vec3,
        kind: EnemyKind,
    },
    EnemyHit {
        at: Vec3,
        kind: EnemyKind,
    },
    EnemyDestroyed {
        at: Vec3,
        velocity: Vec3,
        kind: EnemyKind,
        points: u32,
    },
    WeakPointDestroyed {
        at: Vec3,
    },
    /// A shot ended on the ground or on armour.
    ShotStopped {
        at: Vec3,
    },
    /// A shot bounced off a shield or off the ship in a Dash, or the point defence destroyed it.
    ShotDeflected {
        at: Vec3,
    },
    /// An enemy reached the end of its leash at speed and was pulled back.
    EnemySnapped {
        at: Vec3,
        kind: EnemyKind,
    },
    /// An enemy's tether began to wind round a post, or a solid began to suck an enemy in.
    EnemyCaught {
        at: Vec3,
    },
    /// A tether from `origin` to `end` was cut or broken at `at`.
    TetherCut {
        at: Vec3,
        origin: Vec3,
        end: Vec3,
    },
    /// A solid at `at` began to aim its leash at the ship.
    LeashAimed {
        at: Vec3,
    },
    /// A leash caught the ship.
    ShipCaught,
    /// An upgrade sent out a wave that stuns or destroys drones.
    Pulsed {
        at: Vec3,
        radius: f32,
    },
    /// An upgrade repaired the ship or saved it from a hit.
    UpgradeHelped(Upgrade),
    /// A mine exploded, or a dragged vehicle hit the shore.
    Blast {
        at: Vec3,
        radius: f32,
    },
    /// A shot damaged a solid.
    SolidHit {
        at: Vec3,
        solid: usize,
    },
    SolidDestroyed {
        at: Vec3,
        solid: usize,
        points: u32,
    },
    HazardWarned {
        at: Vec3,
        kind: HazardKind,
    },
    HazardBegan {
        at: Vec3,
        kind: HazardKind,
    },
    /// One of the level's triggers (scripted events) fired. `is_announced` is true if the trigger
    /// shows a message or sets a checkpoint.
    Triggered {
        index: usize,
        is_announced: bool,
    },
    Lightning,
    /// The next objective began.
    ObjectiveBegan,
    /// A wave began. `number` counts from 1.
    WaveBegan {
        number: u32,
    },
    Finished(Outcome),
}

/// The events of one tick, in a buffer of fixed capacity. A swarm can cause thousands of events, so
/// the less important events are dropped first.
#[derive(Debug)]
pub struct Events(Vec<Event>);

impl Events {
    const CAPACITY: usize = 512;
    /// Minor events are dropped once the buffer holds this many events.
    const MINOR_LIMIT: usize = 128;
    /// Ordinary events are dropped once the buffer holds this many events. The remaining capacity
    /// is for hits on the ship, triggers and the outcome.
    const LIMIT: usize = 448;

    pub fn new() -> Self {
        Self(Vec::with_capacity(Self::CAPACITY))
    }

    pub fn push(&mut self, event: Event) {
        let is_vital = matches!(event, Event::ShipHit { .. } | Event::Triggered { .. });
        let is_last = matches!(event, Event::Finished(_));
        let limit = if is_vital { Self::CAPACITY - 1 } else { Self::LIMIT };
        if is_last || self.0.len() < limit {
            self.0.push(event);
        }
    }

    /// Adds an unimportant event, which is dropped first when a tick has many events.
    pub fn push_minor(&mut self, event: Event) {
        if self.0.len() < Self::MINOR_LIMIT {
            self.0.push(event);
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn as_slice(&self) -> &[Event] {
        &self.0
    }
}
