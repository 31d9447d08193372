//! A draft is a course that the player makes by flying it. This module also converts a draft into
//! an ordinary level.

mod items;
mod medals;
mod start;

pub use items::{Item, ItemContent};
pub use medals::TrialWin;

use super::building::stage;
use super::doc::*;
use super::{LevelError, Source};
use crate::content::{Biome, Hour, Weather};
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::sim::{LevelRules, Measure, Stage, Terrain, WinCondition, axes};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The allowed number of rings. A course needs the minimum before the player can test it, and the
/// maximum still fits in one `trail` list of the level's file.
pub const RINGS: RangeInclusive<usize> = 5..=120;
pub const MAX_ITEMS: usize = 60;
/// Half of the arena's width, in metres.
const HALF_SIZE: f32 = 1500.0;
/// The distance that the ship flies between two rings, in metres.
const RING_SPACING: f32 = 75.0;
/// The distance from the start to the first ring, in metres.
const RUN_UP: f32 = 130.0;
/// The least distance from a ring or an item to the arena's edge, in metres.
const EDGE_CLEARANCE: f32 = 40.0;
/// The least distance from a ring or an item to the ground and to the ceiling, in metres.
const GROUND_CLEARANCE: f32 = RING_RADIUS + 1.0;
/// The least horizontal distance between two items, in metres.
const ITEM_CLEARANCE: f32 = 25.0;
/// The least horizontal distance from any item to the start, and from an obstacle to the existing
/// rings, in metres.
const OBSTACLE_CLEARANCE: f32 = 90.0;
/// The percentage of the rings that the player must take. The player does not have to turn back for
/// a missed ring.
const RINGS_TO_WIN: usize = 75;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub biome: Biome,
    pub relief: Relief,
    pub seed: u32,
    /// The time of day. None means the world's default.
    pub hour: Option<Hour>,
    pub weather: Weather,
    #[serde(default)]
    pub measure: Measure,
    /// The rings and items, in the order in which the player added them.
    marks: Vec<Mark>,
}

/// How hilly the terrain is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Relief {
    Flat,
    Gentle,
    Hilly,
    Steep,
}

impl Relief {
    pub const ALL: [Self; 4] = [Self::Flat, Self::Gentle, Self::Hilly, Self::Steep];

    pub fn id(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Gentle => "gentle",
            Self::Hilly => "hilly",
            Self::Steep => "steep",
        }
    }

    /// The height of the highest hill in metres, or None for flat terrain.
    fn height(self) -> Option<f32> {
        match self {
            Self::Flat => None,
            Self::Gentle => Some(70.0),
            Self::Hilly => Some(140.0),
            Self::Steep => Some(230.0),
        }
    }
}

/// A ring or an item of a draft. The values are rounded to whole metres and degrees, which keeps a
/// share code short.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Mark {
    /// None for a ring.
    item: Option<Item>,
    at: Vec3,
    yaw: f32,
}

impl Mark {
    /// Creates a mark with rounded values. The parameter `yaw` is in radians, but the mark stores
    /// degrees.
    fn new(item: Option<Item>, at: Vec3, yaw: f32) -> Self {
        // Adding zero turns −0 into 0.
        Self { item, at: at.round() + 0.0, yaw: libm::roundf(axes::wrap(yaw).to_degrees()) + 0.0 }
    }
}

/// The reason why an item could not be added to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooMany,
    NoRoom,
}

impl Draft {
    pub fn new(biome: Biome, seed: u32) -> Self {
        let relief = Relief::Hilly;
        let weather = Weather::default();
        Self {
            name: String::new(),
            biome,
            relief,
            seed,
            hour: None,
            weather,
            measure: Measure::Time,
            marks: Vec::new(),
        }
    }

    /// Whether a loaded draft is within the limits and has only finite numbers.
    pub fn is_valid(&self) -> bool {
        self.ring_count() <= *RINGS.end()
            && self.item_count() <= MAX_ITEMS
            && self.marks.iter().all(|mark| mark.at.is_finite() && mark.yaw.is_finite())
    }

    pub fn rename(&mut self, name: &str) {
        let printable = name.trim_start().chars().filter(|letter| !letter.is_control());
        self.name = printable.take(TITLE_LENGTH).collect();
    }

    pub fn is_blank(&self) -> bool {
        self.marks.is_empty()
    }

    pub fn ring_count(&self) -> usize {
        self.rings().count()
    }

    pub fn item_count(&self) -> usize {
        self.marks.len() - self.ring_count()
    }

    /// Adds a ring at the ship's position, if the ship is far enough from the previous ring.
    /// Returns whether a ring was added.
    pub fn lay_ring(&mut self, ship: Vec3, yaw: f32, stage: &Stage) -> bool {
        let at = Self::allowed_position(ship, stage);
        let is_due = match self.rings().last() {
            Some(last) => last.at.distance(at) >= RING_SPACING,
            None => (at - stage.start.position).truncate().length() >= RUN_UP,
        };
        let is_laid = is_due && self.ring_count() < *RINGS.end();
        if is_laid {
            self.marks.push(Mark::new(None, at, yaw));
        }
        is_laid
    }

    /// Adds an item at `at`, which must be a result of `allowed_position`. `yaw` is in radians.
    pub fn drop_item(
        &mut self,
        item: Item,
        at: Vec3,
        yaw: f32,
        terrain: &Terrain,
    ) -> Result<(), Refusal> {
        let (start, _) = start::choose(terrain, self.biome);
        let is_near = |other: Vec3, room: f32| (other - at).truncate().length() < room;
        let is_in_the_way = |mark: &Mark| match mark.item {
            Some(_) => is_near(mark.at, ITEM_CLEARANCE),
            None => item.is_obstacle() && is_near(mark.at, OBSTACLE_CLEARANCE),
        };
        if self.item_count() >= MAX_ITEMS {
            return Err(Refusal::TooMany);
        }
        if self.marks.iter().any(is_in_the_way) || is_near(start, OBSTACLE_CLEARANCE) {
            return Err(Refusal::NoRoom);
        }
        self.marks.push(Mark::new(Some(item), at, yaw));
        Ok(())
    }

    /// The item that the player added last, or None if the last addition was a ring.
    pub fn last_item(&self) -> Option<Item> {
        self.marks.last()?.item
    }

    /// Removes the ring or item that was added last.
    pub fn undo(&mut self) {
        self.marks.pop();
    }

    /// The position nearest to `point` at which a ring or an item may be placed.
    pub fn allowed_position(point: Vec3, stage: &Stage) -> Vec3 {
        let point =
            stage.terrain.lift(stage.terrain.clamp_inside(point, EDGE_CLEARANCE), GROUND_CLEARANCE);
        point.with_z(point.z.min(stage.ceiling - GROUND_CLEARANCE))
    }

    /// A level that contains only the draft's terrain.
    pub fn land(&self) -> Result<Source, LevelError> {
        // Turn on `harmless_ground`, because that rule skips the collision shapes of props (trees
        // and rocks), which take a long time to build.
        let rules = RulesDoc {
            harmless_ground: Some(true),
            plain_leashes: Some(true),
            ..RulesDoc::default()
        };
        let doc = LevelDoc { rules: Some(rules), hour: None, weather: None, ..self.setting() };
        Source::of(String::new(), &doc)
    }

    /// Converts the draft into a level. If the course's author has won the course, the level has
    /// medals too.
    pub fn level(&self, terrain: &Terrain, win: Option<TrialWin>) -> Result<Source, LevelError> {
        let medals = win.and_then(|win| win.medals(self.measure));
        Source::of(String::new(), &LevelDoc { medals, ..self.doc(terrain) })
    }

    /// Builds the stage in which the player edits the draft. The stage has no objective, and the
    /// ship starts at the last ring.
    pub fn editing_stage(&self, terrain: &Terrain) -> Result<Stage, LevelError> {
        let built =
            self.level(terrain, None)?.with_doc(|doc| stage::build_on(doc, terrain.clone()));
        let mut stage = Stage { is_for_editing: true, rules: LevelRules::CLASSIC, ..built? };
        for objective in &mut stage.objectives {
            objective.win = WinCondition::Free;
        }

        if let Some(last) = self.rings().last() {
            stage.start.position = last.at;
            stage.start.yaw = last.yaw.to_radians();
        }
        Ok(stage)
    }

    fn rings(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.item.is_none())
    }

    /// A level document with only the draft's landscape, time of day, weather and terrain.
    fn setting(&self) -> LevelDoc {
        let height = self.relief.height();
        let kind = if height.is_some() { TerrainKind::Hills } else { TerrainKind::Flat };
        let seed = Some(self.seed.into());
        LevelDoc {
            format: 2,
            world: Some(self.biome),
            hour: self.hour,
            weather: Some(self.weather).filter(|&weather| weather != Weather::default()),
            half_size: Some(HALF_SIZE),
            terrain: Some(TerrainDoc { kind, seed, height, ..TerrainDoc::default() }),
            ..LevelDoc::default()
        }
    }

    fn doc(&self, terrain: &Terrain) -> LevelDoc {
        let name = Some(self.name.trim().to_owned()).filter(|name| !name.is_empty());
        let (position, yaw) = start::choose(terrain, self.biome);
        let start = StartDoc { position: Some(position), yaw: Some(yaw), ..StartDoc::default() };
        let mut doc = LevelDoc { name, start: Some(start), ..self.setting() };
        match *self.rings().map(|ring| ring.at).collect::<Vec<_>>() {
            [] => {}
            [only] => doc.rings.push(RingsDoc { position: Some(only), ..RingsDoc::default() }),
            ref all => {
                let trail = Some(all.to_vec());
                let count = Some(all.len() as Whole);
                doc.rings.push(RingsDoc { trail, count, ..RingsDoc::default() });
                doc.objective = Some(ObjectiveDoc {
                    count: Some((all.len() * RINGS_TO_WIN).div_ceil(100) as Whole),
                    in_order: Some(true),
                    ..ObjectiveDoc::default()
                });
            }
        }
        for mark in &self.marks {
            if let Some(item) = mark.item {
                item.add_to(&mut doc, mark.at, mark.yaw, terrain);
            }
        }
        doc
    }
}
