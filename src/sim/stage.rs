//! Everything about a level that stays the same while it is flown.

pub use crate::content::Lesson;

use super::{Biome, EnemyKind, Medals, PickupKind, Terrain, WeaponKind};
use crate::content::ShipKind;
use glam::Vec3;

#[derive(Clone, Debug)]
pub struct Stage {
    pub title: String,
    pub biome: Biome,
    pub terrain: Terrain,
    /// The greatest height the ship can reach, in metres.
    pub ceiling: f32,
    /// In m/s.
    pub climb_speed: f32,
    /// In m/s.
    pub sink_speed: f32,
    pub start: Start,
    pub rings: Vec<Vec3>,
    pub spawns: Vec<SpawnPoint>,
    pub pickups: Vec<Pickup>,
    pub objective: Objective,
    /// Seconds after which the level is lost.
    pub time_limit: Option<f32>,
    /// The longest wait between one wave and the next, in seconds.
    pub wave_seconds: f32,
    pub medals: Medals,
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub ship: ShipKind,
    pub position: Vec3,
    /// In radians.
    pub yaw: f32,
    pub weapon: WeaponKind,
    pub power: u8,
}

/// Where one enemy lives, and when it comes.
#[derive(Clone, Copy, Debug)]
pub struct SpawnPoint {
    pub kind: EnemyKind,
    pub home: Vec3,
    pub leash: f32,
    /// It notices a ship that comes this near, in metres.
    pub sight: f32,
    /// Whether a hunt must destroy it.
    pub is_target: bool,
    pub arrival: Arrival,
    /// Seconds from its destruction to its return.
    pub respawn: Option<f32>,
}

impl SpawnPoint {
    /// Adds it to a stage's list, followed by those of any enemies that it carries.
    pub fn add_to(self, spawns: &mut Vec<Self>) {
        let arrival = Arrival::LaunchedBy(spawns.len());
        spawns.push(self);
        if let Some(brood) = self.kind.spec().brood() {
            let carried = Self {
                kind: brood.kind,
                home: self.home,
                leash: self.leash + brood.extra_leash,
                sight: brood.kind.spec().sight,
                is_target: false,
                arrival,
                respawn: None,
            };
            spawns.extend(std::iter::repeat_n(carried, brood.count));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// With this wave. The first is there from the start.
    Wave(u32),
    /// When the enemy at this spawn point launches it.
    LaunchedBy(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub kind: PickupKind,
    pub position: Vec3,
    /// Seconds from being taken to coming back.
    pub respawn: Option<f32>,
}

impl Stage {
    /// The arena spans ± this many metres on X and Y.
    pub fn half_size(&self) -> f32 {
        self.terrain.half_size()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objective {
    /// Nothing to win.
    Free,
    /// Take `count` rings. The arrow leads to the nearest, unless they are `in_order`: then they
    /// are a course, and its last ring is the finish.
    Rings {
        count: u32,
        in_order: bool,
    },
    /// Destroy `count` of the targets.
    Hunt {
        count: u32,
    },
    Survive {
        seconds: f32,
    },
    /// Waves that grow until the ship falls.
    Endless,
}
