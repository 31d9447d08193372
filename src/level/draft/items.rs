//! What can be dropped on a course, and the tables that each becomes.

use crate::content::HazardKind;
use crate::content::{EnemyKind, PickupKind, WeaponKind};
use crate::level::doc::{EnemiesDoc, HazardDoc, LevelDoc, PickupDoc, SolidDoc};
use crate::sim::geometry::SolidKind;
use crate::sim::{Terrain, axes};
use glam::{Vec3, vec2, vec3};
use serde::{Deserialize, Serialize};

// In metres.
const LEASH: f32 = 220.0;
/// An obstacle rises this far over the height that it was dropped at.
const HEADROOM: f32 = 55.0;
/// The half width over which an obstacle looks for the lowest ground to stand on.
const FOOTING: f32 = 60.0;
const GAP: (f32, f32) = (56.0, 38.0);
const TUNNEL: Vec3 = vec3(140.0, 70.0, 52.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    #[default]
    Arch,
    Pillar,
    Wall,
    Tunnel,
    Geyser,
    Chasers,
    Gunship,
    Swarm,
    Turret,
    Mines,
    Shield,
    Repair,
    Magnet,
    Spread,
    Homing,
}

pub enum ItemSort {
    Solid(SolidKind),
    Geyser,
    /// With how many come together.
    Enemies(EnemyKind, u8),
    Pickup(PickupKind),
}

impl Item {
    pub const ALL: [Self; 15] = {
        use Item::*;
        [
            Arch, Pillar, Wall, Tunnel, Geyser, Chasers, Gunship, Swarm, Turret, Mines, Shield,
            Repair, Magnet, Spread, Homing,
        ]
    };

    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn sort(self) -> ItemSort {
        match self {
            Self::Arch => ItemSort::Solid(SolidKind::Arch),
            Self::Pillar => ItemSort::Solid(SolidKind::Pillar),
            Self::Wall => ItemSort::Solid(SolidKind::Wall),
            Self::Tunnel => ItemSort::Solid(SolidKind::Tunnel),
            Self::Geyser => ItemSort::Geyser,
            Self::Chasers => ItemSort::Enemies(EnemyKind::Chaser, 3),
            Self::Gunship => ItemSort::Enemies(EnemyKind::Gunship, 1),
            Self::Swarm => ItemSort::Enemies(EnemyKind::Swarmer, 12),
            Self::Turret => ItemSort::Enemies(EnemyKind::Turret, 1),
            Self::Mines => ItemSort::Enemies(EnemyKind::Mine, 4),
            Self::Shield => ItemSort::Pickup(PickupKind::Shield),
            Self::Repair => ItemSort::Pickup(PickupKind::Repair),
            Self::Magnet => ItemSort::Pickup(PickupKind::Magnet),
            Self::Spread => ItemSort::Pickup(PickupKind::Weapon(WeaponKind::Spread)),
            Self::Homing => ItemSort::Pickup(PickupKind::Weapon(WeaponKind::Homing)),
        }
    }

    pub(super) fn is_obstacle(self) -> bool {
        matches!(self.sort(), ItemSort::Solid(_) | ItemSort::Geyser)
    }

    /// An opening is put at `at`, facing `yaw` degrees, so that the maker can fly on through it.
    pub(super) fn add_to(self, doc: &mut LevelDoc, at: Vec3, yaw: f32, terrain: &Terrain) {
        let across = axes::heading(yaw.to_radians()).perp() * FOOTING;
        let grounds = [-1.0, 0.0, 1.0].map(|side| terrain.height(at.truncate() + across * side));
        let foot = at.with_z(libm::floorf(grounds.into_iter().fold(at.z, f32::min)) - 4.0);
        let (rise, height) = (at.z - foot.z, at.z - foot.z + HEADROOM);
        match self.sort() {
            ItemSort::Solid(kind) => {
                let solid =
                    SolidDoc { kind, position: foot, yaw: Some(yaw), ..SolidDoc::default() };
                doc.solids.push(match kind {
                    SolidKind::Arch => {
                        let height = libm::roundf(rise * 1.3 + HEADROOM);
                        SolidDoc { size: vec3(22.0, height.max(120.0), height), ..solid }
                    }
                    SolidKind::Wall => SolidDoc {
                        size: vec3(12.0, 170.0, height),
                        gap: Some(GAP.into()),
                        gap_at: Some(vec2(0.0, (rise - GAP.1 / 2.0).max(0.0))),
                        ..solid
                    },
                    SolidKind::Tunnel => SolidDoc {
                        position: at - Vec3::Z * (TUNNEL.z / 2.0),
                        size: TUNNEL,
                        ..solid
                    },
                    _ => SolidDoc { size: vec3(30.0, 30.0, height), ..solid },
                });
            }
            ItemSort::Geyser => doc.hazards.push(HazardDoc {
                kind: HazardKind::Geyser,
                position: at.with_z(libm::floorf(grounds[1])),
                height: Some(height),
                ..HazardDoc::default()
            }),
            ItemSort::Enemies(kind, count) => doc.enemies.push(EnemiesDoc {
                kind: Some(kind),
                position: at,
                count: (count > 1).then_some(count.into()),
                leash: kind.spec().can_snap().then_some(LEASH),
                ..EnemiesDoc::default()
            }),
            ItemSort::Pickup(kind) => {
                doc.pickups.push(PickupDoc {
                    kind,
                    position: at,
                    above_ground: false,
                    respawn: None,
                });
            }
        }
    }
}
