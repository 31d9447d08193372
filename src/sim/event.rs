//! What happened in a tick. Effects, sound and haptics all hang on these.

use super::{EnemyKind, Outcome, PickupKind, WeaponKind};
use crate::content::Feat;
use crate::content::HazardKind;
use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// `chain` counts the rings taken in quick succession, from 1.
    RingTaken {
        at: Vec3,
        chain: u32,
        points: u32,
    },
    PickupTaken {
        at: Vec3,
        kind: PickupKind,
    },
    ShipFired {
        weapon: WeaponKind,
    },
    /// `from` is where the blow landed.
    ShipHit {
        from: Vec3,
    },
    /// The ship flew into a steep face and was deflected.
    ShipScraped {
        at: Vec3,
    },
    /// It struck the ground or a solid hard, and was thrown off along `normal`.
    ShipCrashed {
        at: Vec3,
        normal: Vec3,
    },
    Dashed,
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
    /// An attack is coming: the enemy has begun to wind up.
    EnemyWindup {
        at: Vec3,
        kind: EnemyKind,
    },
    /// The wind-up ended in a lunge, a shot or a launch.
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
    /// A shot glanced off a shield, or off the ship in a Dash.
    ShotDeflected {
        at: Vec3,
    },
    /// It was jerked back by its leash.
    EnemySnapped {
        at: Vec3,
        kind: EnemyKind,
    },
    /// A mine went off.
    Blast {
        at: Vec3,
        radius: f32,
    },
    /// A shot hurt a solid.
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
    /// One of the stage's triggers has fired. The player is told of a line or a checkpoint.
    Triggered {
        index: usize,
        is_announced: bool,
    },
    Lightning,
    /// The next task, or the objective, has begun.
    ObjectiveBegan,
    /// `number` counts from 1.
    WaveBegan {
        number: u32,
    },
    Finished(Outcome),
}

/// One tick's events, in fixed room. A swarm makes thousands, so the lesser ones give way first.
#[derive(Debug)]
pub struct Events(Vec<Event>);

impl Events {
    const CAPACITY: usize = 512;
    /// Minor events are dropped once there are this many events, and others once there are that many.
    const MINOR_LIMIT: usize = 128;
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

    /// Adds an event that nobody would miss among hundreds like it.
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
