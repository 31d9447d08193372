//! Everything about a level that stays the same during a flight.

mod cutscene;
mod forks;
mod gates;
pub mod hazard;
mod measure;
mod medals;
mod objective;
mod sector;
mod spawn;
mod trigger;

pub use crate::content::Lesson;
pub use cutscene::{Cutscene, Focus, SceneOrigin};
pub use forks::Fork;
pub use measure::{Measure, Measurement, SCORING_VERSION};
pub use medals::{Medal, Medals};
pub use objective::{Boss, LossCondition, Objective, WinCondition};
pub use sector::Sector;
pub use spawn::{Arrival, SpawnPoint};
pub use trigger::{Condition, Trigger};

use super::Terrain;
use super::geometry::{Solids, Vehicle};
use crate::content::worlds::Liquid;
use crate::content::{Biome, Challenge, Climate, PickupKind, SceneryKind, ShipKind, WeaponKind};
use glam::Vec3;
use hazard::Hazard;
use std::collections::BTreeSet;

/// The ship takes a ring from within this many metres of its centre, so that touching the rim
/// counts.
pub const RING_REACH: f32 = 15.0;

#[derive(Clone, Debug)]
pub struct Stage {
    pub title: String,
    pub biome: Biome,
    /// The hour and the weather at the start. Triggers can change them.
    pub climate: Climate,
    /// The decorations that the level places, in addition to the landscape's own trees and rocks.
    pub scenery: Vec<(SceneryKind, Vec3)>,
    pub rules: LevelRules,
    /// Whether the level is open in the level editor. Only the ship and the moving solids then
    /// move, nothing does damage, and nothing scores.
    pub is_for_editing: bool,
    pub terrain: Terrain,
    pub solids: Solids,
    /// The grid cells whose prop (a scattered rock) has been made into a solid for collisions.
    /// The props' solids are the last entries of `solids`.
    pub prop_cells: BTreeSet<[i32; 2]>,
    pub vehicles: Vec<Vehicle>,
    pub boss: Option<Boss>,
    pub hazards: Vec<Hazard>,
    pub triggers: Vec<Trigger>,
    /// The greatest height that the ship can reach, in metres.
    pub ceiling: f32,
    /// The ship's fastest climb, in m/s.
    pub climb_speed: f32,
    /// The ship's fastest descent, in m/s.
    pub sink_speed: f32,
    pub start: Start,
    /// The positions of all rings: first the rings of each objective in order, and then the
    /// optional bonus rings.
    pub rings: Vec<Vec3>,
    /// For each ring, the vehicle that it rides. Such a ring's position is relative to the vehicle.
    pub ring_rides: Vec<Option<usize>>,
    /// The value of each side ring, as a number of ordinary rings. Side rings are optional bonus
    /// rings. The HUD's arrow points at a side ring only while the ship is on a fork's second route.
    pub side_rings: Vec<u8>,
    /// The indices of the rings that are gates, in rising order. A gate is a wide ring that cannot
    /// be skipped.
    pub gates: Vec<usize>,
    pub forks: Vec<Fork>,
    pub spawns: Vec<SpawnPoint>,
    pub pickups: Vec<Pickup>,
    /// The objectives in order. There is at least one, and completing the last wins the level.
    pub objectives: Vec<Objective>,
    /// The level is lost after this many seconds.
    pub time_limit: Option<f32>,
    /// The longest wait between one wave and the next, in seconds.
    pub wave_seconds: f32,
    /// The player is offered upgrades after every this many waves. `None` means never.
    pub upgrade_every: Option<u32>,
    pub medals: Medals,
    pub challenges: Vec<Challenge>,
    pub lessons: Vec<Lesson>,
    /// `Some` if the level is a part of an Expedition.
    pub sector: Option<Sector>,
}

/// Rules that a level can switch on. By default all are off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelRules {
    /// The ground and its lava never damage the ship, and the ship flies through scattered trees
    /// and rocks.
    pub harmless_ground: bool,
    /// A leash only limits where an enemy goes. The end of a leash does not stun an enemy, and
    /// enemies cannot be made to crash into the ground or a solid. Leashes and the rear-view mirror
    /// are not drawn.
    pub plain_leashes: bool,
    /// Nothing damages the ship, the HUD shows only the controls, and the flight is not saved.
    pub sightseeing: bool,
}

impl LevelRules {
    /// The rules of Classic, the simplest level.
    pub const CLASSIC: Self =
        Self { harmless_ground: true, plain_leashes: true, sightseeing: false };
}

/// How the ship starts a flight.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    /// If set, the player flies this ship instead of the ship chosen in the hangar.
    pub ship: Option<ShipKind>,
    pub position: Vec3,
    /// The ship's heading, in radians.
    pub yaw: f32,
    pub weapon: WeaponKind,
    pub power: u8,
    /// The ship is shielded for this many seconds.
    pub shield: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub kind: PickupKind,
    pub position: Vec3,
    /// The pickup returns this many seconds after it is taken. `None` if it never returns.
    pub respawn: Option<f32>,
}

impl Stage {
    /// The distance from the arena's centre to each of its four edges, in metres.
    pub fn half_size(&self) -> f32 {
        self.terrain.half_size()
    }

    /// Whether the surface below a point is lava.
    pub fn is_over_lava(&self, point: Vec3) -> bool {
        self.biome.spec().liquid == Liquid::Lava && self.terrain.ground(point.truncate()).is_liquid
    }

    /// The objective with this index. An index past the end, as after a win, gives the last.
    pub fn objective(&self, index: usize) -> &Objective {
        &self.objectives[index.min(self.final_index())]
    }

    /// The index of the objective that wins the level.
    pub fn final_index(&self) -> usize {
        self.objectives.len() - 1
    }

    pub fn final_objective(&self) -> &Objective {
        self.objective(self.final_index())
    }

    /// How the objective with this index can be lost. After a win there is no way to lose.
    pub fn loss_condition(&self, index: usize) -> Option<LossCondition> {
        self.objectives.get(index)?.loss
    }

    /// The value of a ring, as a number of ordinary rings.
    pub fn ring_worth(&self, ring: usize) -> u8 {
        ring.checked_sub(self.first_side_ring()).map_or(1, |side| self.side_rings[side])
    }

    /// The index of the vehicle that a ring rides, if any.
    pub fn vehicle_of_ring(&self, ring: usize) -> Option<usize> {
        self.ring_rides.get(ring).copied().flatten()
    }

    pub fn is_gate(&self, ring: usize) -> bool {
        self.gates.binary_search(&ring).is_ok()
    }

    /// The index of the gate whose centre is `at`, if there is such a gate.
    pub fn gate_at(&self, at: Vec3) -> Option<usize> {
        self.gates.iter().copied().find(|&gate| self.rings[gate] == at)
    }

    pub fn first_side_ring(&self) -> usize {
        self.rings.len() - self.side_rings.len()
    }
}
