//! A course that is being made by flying it, and the ordinary level that it becomes.

mod items;
mod start;

pub use items::{Item, ItemSort};

use super::building::stage;
use super::doc::*;
use super::{LevelError, Source};
use crate::content::{Biome, Hour, Weather};
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::sim::{LevelRules, Stage, Terrain, WinCondition, axes};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A course may be tried with the fewest, and the most still make one trail.
pub const RINGS: RangeInclusive<usize> = 5..=120;
pub const MOST_ITEMS: usize = 60;
// In metres.
const HALF_SIZE: f32 = 1500.0;
const RING_SPACING: f32 = 75.0;
/// From the start to the first ring.
const RUN_UP: f32 = 130.0;
/// Nothing is put nearer than this to the arena's edge, to the ground, or to another item.
const EDGE_ROOM: f32 = 40.0;
const GROUND_ROOM: f32 = RING_RADIUS + 1.0;
const ITEM_ROOM: f32 = 25.0;
/// An obstacle keeps this far from the start and from the rings already laid.
const OBSTACLE_ROOM: f32 = 90.0;
/// The percentage of the rings that wins, so that a miss need not be fetched.
const RINGS_TO_WIN: usize = 75;
/// Silver's percentage of gold.
const SILVER: u32 = 70;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub biome: Biome,
    pub relief: Relief,
    pub seed: u32,
    /// With none, it is the world's own.
    pub hour: Option<Hour>,
    pub weather: Weather,
    /// In the order that they were made.
    marks: Vec<Mark>,
}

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
        ["flat", "gentle", "hilly", "steep"][self as usize]
    }

    /// In metres.
    fn height(self) -> Option<f32> {
        [None, Some(70.0), Some(140.0), Some(230.0)][self as usize]
    }
}

/// A ring or an item, in whole metres and degrees, which keeps a share code short.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Mark {
    item: Option<Item>,
    at: Vec3,
    yaw: f32,
}

impl Mark {
    /// `yaw` is in radians.
    fn new(item: Option<Item>, at: Vec3, yaw: f32) -> Self {
        // Adding zero turns −0 into 0.
        Self { item, at: at.round() + 0.0, yaw: libm::roundf(axes::wrap(yaw).to_degrees()) + 0.0 }
    }
}

/// Why an item was not dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooMany,
    NoRoom,
}

impl Draft {
    pub fn new(biome: Biome, seed: u32) -> Self {
        let (relief, weather) = (Relief::Hilly, Weather::default());
        Self { name: String::new(), biome, relief, seed, hour: None, weather, marks: Vec::new() }
    }

    pub fn is_sound(&self) -> bool {
        self.ring_count() <= *RINGS.end()
            && self.item_count() <= MOST_ITEMS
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

    /// Lays a ring where the ship is, if it has come far enough since the last. Says whether it did.
    pub fn lay_ring(&mut self, ship: Vec3, yaw: f32, stage: &Stage) -> bool {
        let at = Self::within(ship, stage);
        let is_due = match self.rings().last() {
            Some(last) => last.at.distance(at) >= RING_SPACING,
            None => (at - stage.start.position).truncate().length() >= RUN_UP,
        };
        let is_laid = is_due && self.ring_count() < *RINGS.end();
        self.marks.extend(is_laid.then(|| Mark::new(None, at, yaw)));
        is_laid
    }

    /// `at` is a point that `within` has given.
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
            Some(_) => is_near(mark.at, ITEM_ROOM),
            None => item.is_obstacle() && is_near(mark.at, OBSTACLE_ROOM),
        };
        if self.item_count() >= MOST_ITEMS {
            return Err(Refusal::TooMany);
        }
        if self.marks.iter().any(is_in_the_way) || is_near(start, OBSTACLE_ROOM) {
            return Err(Refusal::NoRoom);
        }
        self.marks.push(Mark::new(Some(item), at, yaw));
        Ok(())
    }

    /// The last thing that was added, unless that was a ring.
    pub fn last_item(&self) -> Option<Item> {
        self.marks.last()?.item
    }

    /// Takes back the last ring or item.
    pub fn undo(&mut self) {
        self.marks.pop();
    }

    /// The nearest place to a point where something may be put.
    pub fn within(point: Vec3, stage: &Stage) -> Vec3 {
        let point = stage.terrain.lift(stage.terrain.clamp_inside(point, EDGE_ROOM), GROUND_ROOM);
        point.with_z(point.z.min(stage.ceiling - GROUND_ROOM))
    }

    /// A level that is built only for its terrain.
    pub fn land(&self) -> Result<Source, LevelError> {
        // Harmless ground has no solid props, which take a long time to build.
        let rules = RulesDoc {
            harmless_ground: Some(true),
            plain_leashes: Some(true),
            ..RulesDoc::default()
        };
        let doc = LevelDoc { rules: Some(rules), hour: None, weather: None, ..self.setting() };
        Source::of(String::new(), &doc)
    }

    /// The course as a level. With the score of a win on it, that has medals too.
    pub fn level(&self, terrain: &Terrain, score: Option<u32>) -> Result<Source, LevelError> {
        let medals = score.map(|score| {
            let [silver, gold] = [SILVER, 100].map(|share| Whole::from(score) * Whole::from(share));
            let [silver, gold] = [silver, gold].map(|points| Some(points / 10_000 * 100));
            MedalsDoc { bronze: None, silver, gold }
        });
        Source::of(String::new(), &LevelDoc { medals, ..self.doc(terrain) })
    }

    /// The course so far, to be flown on from its last ring.
    pub fn rehearsal(&self, terrain: &Terrain) -> Result<Stage, LevelError> {
        let built =
            self.level(terrain, None)?.with_doc(|doc| stage::build_on(doc, terrain.clone()));
        let mut stage = Stage { is_for_editing: true, rules: LevelRules::CLASSIC, ..built? };
        for objective in &mut stage.objectives {
            objective.win = WinCondition::Free;
        }

        if let Some(last) = self.rings().last() {
            (stage.start.position, stage.start.yaw) = (last.at, last.yaw.to_radians());
        }
        Ok(stage)
    }

    fn rings(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.item.is_none())
    }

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
                let (trail, count) = (Some(all.to_vec()), Some(all.len() as Whole));
                doc.rings.push(RingsDoc { trail, count, ..RingsDoc::default() });
                doc.objective = Some(ObjectiveDoc {
                    count: Some((all.len() * RINGS_TO_WIN).div_ceil(100) as Whole),
                    in_order: Some(true),
                    ..ObjectiveDoc::default()
                });
            }
        }
        for mark in &self.marks {
            mark.item.iter().for_each(|item| item.add_to(&mut doc, mark.at, mark.yaw, terrain));
        }
        doc
    }
}
