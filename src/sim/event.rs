//! What happened in a tick. Effects, sound and haptics all hang on these.

use super::{EnemyKind, Outcome, PickupKind, WeaponKind};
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
    /// `number` counts from 1.
    WaveBegan {
        number: u32,
    },
    Finished(Outcome),
}

/// One tick's events, with a limit on the minor ones, of which a swarm makes thousands.
#[derive(Debug)]
pub(super) struct Events(Vec<Event>);

impl Events {
    const CAPACITY: usize = 256;
    /// Minor events are dropped once there are this many events.
    const MINOR_LIMIT: usize = 128;

    pub fn new() -> Self {
        Self(Vec::with_capacity(Self::CAPACITY))
    }

    pub fn push(&mut self, event: Event) {
        self.0.push(event);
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
