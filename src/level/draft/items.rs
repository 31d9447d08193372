//! The items that the player can add to a draft (an unfinished course), and the table that each
//! item becomes in the level's file.

use crate::content::HazardKind;
use crate::content::{EnemyKind, PickupKind, WeaponKind};
use crate::level::doc::{EnemiesDoc, HazardDoc, LevelDoc, PickupDoc, SolidDoc};
use crate::sim::geometry::SolidKind;
use crate::sim::{Terrain, axes};
use glam::{Vec2, Vec3, vec2, vec3};
use serde::{Deserialize, Serialize};

/// The length of an enemy's leash, in metres. The value is for the kinds of enemy that are stunned
/// when they reach the end of their leash at speed.
const LEASH: f32 = 220.0;
/// An obstacle's top is at least this many metres above the point where the player dropped the
/// obstacle.
const HEADROOM: f32 = 55.0;
/// An obstacle samples the ground this many metres to each side, and stands on the lowest sample.
const GROUND_SAMPLE_OFFSET: f32 = 60.0;
/// The width and height of the gap in a wall, in metres.
const GAP: Vec2 = vec2(56.0, 38.0);
/// The size of a tunnel, in metres.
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

pub enum ItemContent {
    Solid(SolidKind),
    Geyser,
    /// The kind of enemy, and the number of enemies in the pack.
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

    pub fn content(self) -> ItemContent {
        match self {
            Self::Arch => ItemContent::Solid(SolidKind::Arch),
            Self::Pillar => ItemContent::Solid(SolidKind::Pillar),
            Self::Wall => ItemContent::Solid(SolidKind::Wall),
            Self::Tunnel => ItemContent::Solid(SolidKind::Tunnel),
            Self::Geyser => ItemContent::Geyser,
            Self::Chasers => ItemContent::Enemies(EnemyKind::Chaser, 3),
            Self::Gunship => ItemContent::Enemies(EnemyKind::Gunship, 1),
            Self::Swarm => ItemContent::Enemies(EnemyKind::Swarmer, 12),
            Self::Turret => ItemContent::Enemies(EnemyKind::Turret, 1),
            Self::Mines => ItemContent::Enemies(EnemyKind::Mine, 4),
            Self::Shield => ItemContent::Pickup(PickupKind::Shield),
            Self::Repair => ItemContent::Pickup(PickupKind::Repair),
            Self::Magnet => ItemContent::Pickup(PickupKind::Magnet),
            Self::Spread => ItemContent::Pickup(PickupKind::Weapon(WeaponKind::Spread)),
            Self::Homing => ItemContent::Pickup(PickupKind::Weapon(WeaponKind::Homing)),
        }
    }

    pub(super) fn is_obstacle(self) -> bool {
        matches!(self.content(), ItemContent::Solid(_) | ItemContent::Geyser)
    }

    /// Adds this item's table to `doc`. The opening of an arch, a wall or a tunnel is placed at
    /// `at` and faces `yaw` degrees, so that the ship can continue through the opening.
    pub(super) fn add_to(self, doc: &mut LevelDoc, at: Vec3, yaw: f32, terrain: &Terrain) {
        let across = axes::heading(yaw.to_radians()).perp() * GROUND_SAMPLE_OFFSET;
        let grounds = [-1.0, 0.0, 1.0].map(|side| terrain.height(at.truncate() + across * side));
        let foot = at.with_z(libm::floorf(grounds.into_iter().fold(at.z, f32::min)) - 4.0);
        let rise = at.z - foot.z;
        let height = at.z - foot.z + HEADROOM;
        match self.content() {
            ItemContent::Solid(kind) => {
                let solid =
                    SolidDoc { kind, position: foot, yaw: Some(yaw), ..SolidDoc::default() };
                doc.solids.push(match kind {
                    SolidKind::Arch => {
                        let height = libm::roundf(rise * 1.3 + HEADROOM);
                        SolidDoc { size: vec3(22.0, height.max(120.0), height), ..solid }
                    }
                    SolidKind::Wall => SolidDoc {
                        size: vec3(12.0, 170.0, height),
                        gap: Some(GAP),
                        gap_at: Some(vec2(0.0, (rise - GAP.y / 2.0).max(0.0))),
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
            ItemContent::Geyser => doc.hazards.push(HazardDoc {
                kind: HazardKind::Geyser,
                position: at.with_z(libm::floorf(grounds[1])),
                height: Some(height),
                ..HazardDoc::default()
            }),
            ItemContent::Enemies(kind, count) => doc.enemies.push(EnemiesDoc {
                kind: Some(kind),
                position: at,
                count: (count > 1).then_some(count.into()),
                leash: kind.spec().can_snap().then_some(LEASH),
                ..EnemiesDoc::default()
            }),
            ItemContent::Pickup(kind) => {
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
