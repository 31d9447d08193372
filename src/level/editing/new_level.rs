//! Makes a new, empty level.

use super::start;
use crate::content::table::table;
use crate::content::{Biome, Hour, Weather};
use crate::level::doc::{LevelDoc, StartDoc, TerrainDoc, TerrainKind};
use crate::level::{LevelError, Source, limits};
use crate::sim::Terrain;

/// Half of a new arena's width, in metres.
const HALF_SIZE: f32 = 1500.0;

table! {
    /// How hilly the terrain is. Each row is the height of the highest hill in metres, or `None`
    /// for flat terrain.
    pub enum Relief: Option<f32> {
        Flat = "flat" => None,
        Gentle = "gentle" => Some(70.0),
        Hilly = "hilly" => Some(140.0),
        Steep = "steep" => Some(230.0),
    }
}

/// The land and the sky of a new level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LevelSetting {
    pub biome: Biome,
    pub relief: Relief,
    pub seed: u32,
    /// The time of day. `None` means the world's default.
    pub hour: Option<Hour>,
    pub weather: Weather,
}

impl LevelSetting {
    pub fn new(biome: Biome, seed: u32) -> Self {
        Self { biome, relief: Relief::Hilly, seed, hour: None, weather: Weather::default() }
    }

    /// A level that has only this land and sky.
    pub(in crate::level) fn doc(self) -> LevelDoc {
        let height = *self.relief.spec();
        let kind = if height.is_some() { TerrainKind::Hills } else { TerrainKind::Flat };
        let seed = Some(self.seed.into());
        LevelDoc {
            format: limits::FORMAT.into(),
            world: Some(self.biome),
            hour: self.hour,
            weather: Some(self.weather).filter(|&weather| weather != Weather::default()),
            half_size: Some(HALF_SIZE),
            terrain: Some(TerrainDoc { kind, seed, height, ..TerrainDoc::default() }),
            ..LevelDoc::default()
        }
    }

    /// An empty level in this setting. `path` is the level's future file.
    pub fn level(self, path: &str, title: String) -> Result<Source, LevelError> {
        let empty = Source::new(path, format!("format = {}\n", limits::FORMAT));
        empty.with_changed_doc(|doc| *doc = LevelDoc { name: Some(title), ..self.doc() })
    }
}

impl StartDoc {
    /// The best start on a terrain.
    pub fn on(terrain: &Terrain, biome: Biome) -> Self {
        let (position, yaw) = start::choose(terrain, biome);
        Self { position: Some(position), yaw: Some(yaw), ..Self::default() }
    }
}
