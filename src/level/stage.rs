//! The top of a level: its arena, start and medals, and the assembly of all its parts.

use super::arena::Arena;
use super::check::{DocFault, Place};
use super::doc::{LevelDoc, StartDoc};
use super::heightmap::ImageData;
use super::objective::{self, OBJECTIVE};
use super::{enemies, ground, limits, prizes};
use crate::content::{Lesson, MAX_POWER, ShipKind, WeaponKind};
use crate::sim::stage::Start;
use crate::sim::{Medals, Stage};
use glam::Vec3;

// Defaults, in metres, m/s and seconds.
const HALF_SIZE: f32 = 1200.0;
const HEADROOM: f32 = 120.0;
const LEAST_HEADROOM: f32 = 10.0;
const START_HEIGHT: f32 = 40.0;
const CLIMB_SPEED: f32 = 30.0;
const SINK_SPEED: f32 = 24.0;
const WAVE_SECONDS: f32 = 25.0;

pub fn build(doc: &LevelDoc, image: ImageData) -> Result<Stage, DocFault> {
    let root = Place::ROOT;
    let medals = medals(doc)?;
    let half_size = root.key("half_size").number_or(doc.half_size, HALF_SIZE, limits::HALF_SIZE)?;
    let terrain = ground::build(doc, half_size, image)?;
    let highest = terrain.highest();
    let ceilings = (highest + LEAST_HEADROOM).floor()..=limits::CEILING;
    let ceiling = root.key("ceiling").number_or(doc.ceiling, highest + HEADROOM, ceilings)?;
    let arena = Arena { terrain, ceiling };

    let rings = prizes::rings(&doc.rings, &arena)?;
    let mut spawns = enemies::spawns(&doc.enemies, &arena)?;
    let rules = doc.objective.clone().unwrap_or_default();
    let speed = |key, value, default| root.key(key).number_or(value, default, 5.0..=60.0);
    let seconds = |key, value| OBJECTIVE.key(key).optional(value, limits::SECONDS);
    Ok(Stage {
        title: doc.title(),
        biome: doc.biome(),
        ceiling,
        lessons: root.key("teach").each(&doc.teach, 0..=Lesson::ALL.len(), |_, &it| Ok(it))?,
        climb_speed: speed("climb_speed", doc.climb_speed, CLIMB_SPEED)?,
        sink_speed: speed("sink_speed", doc.sink_speed, SINK_SPEED)?,
        start: start(&doc.start.clone().unwrap_or_default(), &arena)?,
        pickups: prizes::pickups(&doc.pickups, &arena)?,
        objective: objective::build(doc.objective.as_ref(), rings.len() as u32, &mut spawns)?,
        time_limit: seconds("time_limit", rules.time_limit)?,
        wave_seconds: seconds("wave_seconds", rules.wave_seconds)?.unwrap_or(WAVE_SECONDS),
        terrain: arena.terrain,
        rings,
        spawns,
        medals,
    })
}

pub fn medals(level: &LevelDoc) -> Result<Medals, DocFault> {
    let (at, doc) = (Place::ROOT.key("medals"), level.medals.clone().unwrap_or_default());
    let given = [("bronze", doc.bronze), ("silver", doc.silver), ("gold", doc.gold)];
    let (mut targets, mut least) = ([Some(0), None, None], 0);
    for (target, (key, score)) in targets.iter_mut().zip(given) {
        if let Some(score) = score {
            least = at.key(key).whole(score, least..=u32::MAX)?;
            *target = Some(least);
        }
    }
    Ok(Medals(targets))
}

fn start(doc: &StartDoc, arena: &Arena) -> Result<Start, DocFault> {
    let at = Place::ROOT.key("start");
    let place = |point| arena.position(at, point, doc.above_ground);
    Ok(Start {
        ship: ShipKind::default(),
        position: doc.position.map_or(Ok(Vec3::Z * START_HEIGHT), place)?,
        yaw: at.key("yaw").number_or(doc.yaw, 0.0, limits::DEGREES)?.to_radians(),
        weapon: doc.weapon.unwrap_or(WeaponKind::Bolt),
        power: at.key("power").whole_or(doc.power, 1, 1..=MAX_POWER.into())? as u8,
    })
}
