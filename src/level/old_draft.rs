//! Converts a draft into a level. Earlier releases stored an unfinished course as a draft: a list
//! of the rings and items that the player had placed by flying.

use crate::content::{Biome, EnemyKind, HazardKind, Hour, PickupKind, WeaponKind, Weather};
use crate::level::building::stage;
use crate::level::doc::*;
use crate::level::editing::{LevelSetting, Relief, usual_objective};
use crate::level::{LevelError, Source};
use crate::sim::geometry::SolidKind;
use crate::sim::{Terrain, axes};
use crate::slices::finish;
use crate::text::tr;
use glam::{Vec2, Vec3, vec2, vec3};
use serde::{Deserialize, Serialize};

const MAX_RINGS: usize = 120;
const MAX_ITEMS: usize = 60;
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

/// A draft of version 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OldDraft {
    name: String,
    biome: Biome,
    relief: Relief,
    seed: u32,
    hour: Option<Hour>,
    weather: Weather,
    marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Mark {
    /// None for a ring.
    item: Option<DraftItem>,
    at: Vec3,
    /// The direction in which the ship flew, in degrees.
    yaw: f32,
}

impl OldDraft {
    /// Whether a loaded draft is within the limits and has only finite numbers.
    pub fn is_valid(&self) -> bool {
        let rings = self.marks.iter().filter(|mark| mark.item.is_none()).count();
        rings <= MAX_RINGS
            && self.marks.len() - rings <= MAX_ITEMS
            && self.marks.iter().all(|mark| mark.at.is_finite() && mark.yaw.is_finite())
    }

    /// The draft as a level. This generates the terrain, because the items stand on the ground.
    pub fn level(&self) -> Result<Source, LevelError> {
        let Self { biome, relief, seed, hour, weather, .. } = *self;
        let setting = LevelSetting { biome, relief, seed, hour, weather };
        let title = Some(self.name.trim().to_owned()).filter(|name| !name.is_empty());
        let land = setting.level("", title.unwrap_or_else(|| tr!("bin-draft")))?;
        let terrain = land.with_doc(|doc| finish(stage::terrain(doc, land.image_data())))?;
        land.with_changed_doc(|doc| {
            doc.start = Some(StartDoc::on(&terrain, biome));
            let rings = self.marks.iter().filter(|mark| mark.item.is_none());
            match *Vec::from_iter(rings.map(|ring| ring.at)) {
                [] => {}
                [only] => doc.rings.push(RingsDoc { position: Some(only), ..RingsDoc::default() }),
                ref all => {
                    let count = all.len() as Whole;
                    let trail = Some(all.to_vec());
                    doc.rings.push(RingsDoc { trail, count: Some(count), ..RingsDoc::default() });
                    doc.objective = Some(usual_objective(count));
                }
            }
            for mark in &self.marks {
                if let Some(item) = mark.item {
                    item.add_to(doc, mark.at, mark.yaw, &terrain);
                }
            }
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum DraftItem {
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

enum DraftContent {
    Solid(SolidKind),
    Geyser,
    /// The kind of enemy, and the number of enemies in the pack.
    Enemies(EnemyKind, u8),
    Pickup(PickupKind),
}

impl DraftItem {
    fn content(self) -> DraftContent {
        match self {
            Self::Arch => DraftContent::Solid(SolidKind::Arch),
            Self::Pillar => DraftContent::Solid(SolidKind::Pillar),
            Self::Wall => DraftContent::Solid(SolidKind::Wall),
            Self::Tunnel => DraftContent::Solid(SolidKind::Tunnel),
            Self::Geyser => DraftContent::Geyser,
            Self::Chasers => DraftContent::Enemies(EnemyKind::Chaser, 3),
            Self::Gunship => DraftContent::Enemies(EnemyKind::Gunship, 1),
            Self::Swarm => DraftContent::Enemies(EnemyKind::Swarmer, 12),
            Self::Turret => DraftContent::Enemies(EnemyKind::Turret, 1),
            Self::Mines => DraftContent::Enemies(EnemyKind::Mine, 4),
            Self::Shield => DraftContent::Pickup(PickupKind::Shield),
            Self::Repair => DraftContent::Pickup(PickupKind::Repair),
            Self::Magnet => DraftContent::Pickup(PickupKind::Magnet),
            Self::Spread => DraftContent::Pickup(PickupKind::Weapon(WeaponKind::Spread)),
            Self::Homing => DraftContent::Pickup(PickupKind::Weapon(WeaponKind::Homing)),
        }
    }

    /// Adds this item's table to `doc`. The opening of an arch, a wall or a tunnel is placed at
    /// `at` and faces `yaw` degrees, so that the ship can continue through the opening.
    fn add_to(self, doc: &mut LevelDoc, at: Vec3, yaw: f32, terrain: &Terrain) {
        let across = axes::heading(yaw.to_radians()).perp() * GROUND_SAMPLE_OFFSET;
        let grounds = [-1.0, 0.0, 1.0].map(|side| terrain.height(at.truncate() + across * side));
        let foot = at.with_z(libm::floorf(grounds.into_iter().fold(at.z, f32::min)) - 4.0);
        let rise = at.z - foot.z;
        let height = at.z - foot.z + HEADROOM;
        match self.content() {
            DraftContent::Solid(kind) => {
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
            DraftContent::Geyser => doc.hazards.push(HazardDoc {
                kind: HazardKind::Geyser,
                position: at.with_z(libm::floorf(grounds[1])),
                height: Some(height),
                ..HazardDoc::default()
            }),
            DraftContent::Enemies(kind, count) => doc.enemies.push(EnemiesDoc {
                kind: Some(kind),
                position: at,
                count: (count > 1).then_some(count.into()),
                leash: kind.spec().can_snap().then_some(LEASH),
                ..EnemiesDoc::default()
            }),
            DraftContent::Pickup(kind) => {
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
