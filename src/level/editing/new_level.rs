//! Makes the document of a new level, or of a copy of another level.

use super::document::Document;
use super::start;
use crate::content::table::table;
use crate::content::{Biome, Hour, Weather};
use crate::level::doc::{LevelDoc, StartDoc, TITLE_LENGTH, TerrainDoc, TerrainKind, shortened};
use crate::level::{LevelError, Source, limits};
use crate::sim::Terrain;
use crate::text::tr;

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
        empty.described(|doc| *doc = LevelDoc { name: Some(title), ..self.doc() })
    }
}

impl StartDoc {
    /// The best start on a terrain.
    pub fn on(terrain: &Terrain, biome: Biome) -> Self {
        let (position, yaw) = start::choose(terrain, biome);
        Self { position: Some(position), yaw: Some(yaw), ..Self::default() }
    }
}

impl Source {
    /// This level with changed words or medals. The rest of the text stays as it is.
    pub fn described(&self, change: impl FnOnce(&mut LevelDoc)) -> Result<Self, LevelError> {
        let mut document = Document::open(self.clone())?;
        document.describe(change)?;
        Ok(Self::clone(document.source()))
    }

    pub fn renamed(&self, title: &str) -> Result<Self, LevelError> {
        self.described(|doc| doc.name = Some(super::forms::typed_text(title, TITLE_LENGTH)))
    }

    /// A copy of this level for the player to change. `path` is the copy's future file. If the
    /// player did not make this level, the copy names the level that it is based on.
    pub fn copied_to(&self, path: &str, is_own: bool) -> Result<Self, LevelError> {
        let original = self.describe_words()?;
        let copy = Self { name: path.into(), ..self.with_image_named_by_content() };
        copy.described(|doc| {
            let title = shortened(&original.title, TITLE_LENGTH - 12);
            doc.name = Some(shortened(&tr!("editor-copy-name", name = title), TITLE_LENGTH));
            doc.brief = Some(original.brief).filter(|brief| !brief.is_empty());
            doc.proved = None;
            doc.sector = None;
            if !is_own {
                let maker = doc.maker().map(|maker| format!(" ({maker})")).unwrap_or_default();
                doc.based_on = Some(original.title + &maker);
                doc.maker = None;
            }
        })
    }

    /// Whether the level says that its maker has won exactly this version, unassisted.
    pub fn is_proved(&self) -> bool {
        self.doc().is_ok_and(|doc| doc.proved.is_some_and(|proof| proof == self.proof()))
    }

    /// This level with `maker` as its maker, unless the level already names a maker.
    pub fn signed_by(&self, maker: &str) -> Result<Self, LevelError> {
        self.described(|doc| {
            doc.maker = doc.maker.take().or(Some(maker.into()).filter(|_| !maker.is_empty()));
        })
    }

    /// Whether `shared` is this level, with only the keys that sharing adds.
    pub fn was_shared_as(&self, shared: &Self) -> bool {
        let both = self.doc().ok().zip(shared.doc().ok());
        both.is_some_and(|(own, shared)| {
            let maker = own.maker.clone().or(shared.maker.clone());
            LevelDoc { maker, proved: shared.proved.clone(), ..own } == shared
        })
    }

    /// This level, saying whether its maker has won it.
    pub fn with_proof(&self, is_proved: bool) -> Result<Self, LevelError> {
        self.described(|doc| doc.proved = is_proved.then(|| self.proof()))
    }

    fn proof(&self) -> String {
        format!("{:08x}", self.identity())
    }
}
