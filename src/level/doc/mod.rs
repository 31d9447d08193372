//! The contents of a level's file, as plain data that serde reads and writes.
//!
//! Each field is a key that `docs/levels.md` describes. Defaults and limits are applied only when
//! the level is built, so a document is written back with the same keys that it was read with.

mod enemies;
mod hazards;
mod objectives;
mod points;
mod prizes;
mod sector;
mod solids;
mod terrain;
mod triggers;
mod vehicles;

pub use crate::level::faults::check::Whole;
pub use enemies::{EnemiesDoc, Formation};
pub use hazards::HazardDoc;
pub use objectives::{ChallengeDoc, ChallengeKind, MedalsDoc, ObjectiveDoc, ObjectiveKind};
pub use points::whole_metres;
pub use prizes::{GateDoc, PickupDoc, RingsDoc};
pub use sector::SectorDoc;
pub use solids::{Axis3, MoverDoc, MoverKind, SceneryDoc, SolidDoc};
pub use terrain::{PeakDoc, TerrainDoc, TerrainKind, ValleyDoc};
pub use triggers::{ShowDoc, TriggerDoc};
pub use vehicles::{BossDoc, VehicleDoc};

use crate::content::{Biome, Hour, Lesson, ShipKind, WeaponKind, Weather};
use crate::level::faults::choice;
use crate::text::plain_line;
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::ops::Not;

pub const TITLE_LENGTH: usize = 60;
pub const BRIEF_LENGTH: usize = 200;
pub const MAKER_LENGTH: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelDoc {
    pub format: Whole,
    pub name: Option<String>,
    pub brief: Option<String>,
    pub maker: Option<String>,
    pub based_on: Option<String>,
    pub proved: Option<String>,
    #[serde(default, deserialize_with = "choice::world")]
    pub world: Option<Biome>,
    pub hour: Option<Hour>,
    pub weather: Option<Weather>,
    pub half_size: Option<f32>,
    pub ceiling: Option<f32>,
    pub climb_speed: Option<f32>,
    pub sink_speed: Option<f32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teach: Vec<Lesson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub challenges: Vec<ChallengeDoc>,
    pub rules: Option<RulesDoc>,
    pub terrain: Option<TerrainDoc>,
    pub start: Option<StartDoc>,
    pub objective: Option<ObjectiveDoc>,
    pub medals: Option<MedalsDoc>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rings: Vec<RingsDoc>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub enemies: Vec<EnemiesDoc>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pickups: Vec<PickupDoc>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objectives: Vec<ObjectiveDoc>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub solids: Vec<SolidDoc>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hazards: Vec<HazardDoc>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<TriggerDoc>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scenery: Vec<SceneryDoc>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub vehicles: Vec<VehicleDoc>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gates: Vec<GateDoc>,
    pub boss: Option<BossDoc>,
    pub sector: Option<SectorDoc>,
}

impl LevelDoc {
    /// Adds the things in another document's lists to the end of this document's lists.
    pub fn append(&mut self, other: Self) {
        self.solids.extend(other.solids);
        self.hazards.extend(other.hazards);
        self.scenery.extend(other.scenery);
        self.vehicles.extend(other.vehicles);
        self.triggers.extend(other.triggers);
        self.rings.extend(other.rings);
        self.gates.extend(other.gates);
        self.enemies.extend(other.enemies);
        self.pickups.extend(other.pickups);
    }

    pub fn title(&self) -> String {
        plain_line(self.name.as_deref().unwrap_or("Untitled"), TITLE_LENGTH)
    }

    pub fn brief(&self) -> String {
        plain_lines(self.brief.as_deref().unwrap_or_default(), BRIEF_LENGTH)
    }

    /// The name of the player who made the level, if the level gives a name.
    pub fn maker(&self) -> Option<String> {
        Some(plain_line(self.maker.as_deref()?, MAKER_LENGTH)).filter(|name| !name.is_empty())
    }

    /// The level that this level is a changed copy of.
    pub fn based_on(&self) -> Option<String> {
        Some(plain_line(self.based_on.as_deref()?, BRIEF_LENGTH)).filter(|name| !name.is_empty())
    }

    /// The number of objective tables.
    pub fn objective_count(&self) -> usize {
        self.objective.iter().chain(&self.objectives).count()
    }

    pub fn biome(&self) -> Biome {
        self.world.unwrap_or(Biome::Atoll)
    }

    /// The path of the heightmap, if the terrain is of the kind `image`.
    pub fn image_file(&self) -> Option<&str> {
        self.terrain.as_ref().filter(|terrain| terrain.kind == TerrainKind::Image)?.file.as_deref()
    }
}

/// Trims `text` and keeps at most its first `characters` characters. Unlike `plain_line`, this
/// keeps line breaks.
pub fn shortened(text: &str, characters: usize) -> String {
    text.trim().chars().take(characters).collect()
}

/// Like `plain_line`, but keeps the line breaks.
pub fn plain_lines(text: &str, characters: usize) -> String {
    let lines = text.trim().lines().take(characters).map(|line| plain_line(line, characters));
    shortened(&Vec::from_iter(lines).join("\n"), characters)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StartDoc {
    pub position: Option<Vec3>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub above_ground: bool,
    pub yaw: Option<f32>,
    pub weapon: Option<WeaponKind>,
    pub power: Option<Whole>,
    pub ship: Option<ShipKind>,
    pub shield: Option<f32>,
}

/// The `[rules]` table. `sim::LevelRules` describes each rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RulesDoc {
    pub harmless_ground: Option<bool>,
    pub plain_leashes: Option<bool>,
    pub sightseeing: Option<bool>,
}
