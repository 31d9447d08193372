//! The top of a level: its arena, start and medals, and the assembly of all its parts.

use super::arena::Arena;
use super::density::Density;
use super::names::Names;
use super::objective::Sequence;
use super::origins::Origins;
use super::parts::StageParts;
use super::{
    challenges, enemies, ground, hazards, objective, prizes, props, solids, triggers, vehicles,
};
use crate::content::{Climate, Lesson, MAX_POWER, WeaponKind};
use crate::level::doc::{LevelDoc, RulesDoc, StartDoc};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::heightmap::ImageData;
use crate::level::limits;
use crate::sim::geometry::{Solids, Space};
use crate::sim::stage::Start;
use crate::sim::{LevelRules, Medals, Stage, Terrain};
use glam::Vec3;

// Defaults, in metres, m/s and seconds.
const HALF_SIZE: f32 = 1200.0;
const HEADROOM: f32 = 120.0;
const LEAST_HEADROOM: f32 = 10.0;
const START_HEIGHT: f32 = 40.0;
/// At the start, in seconds.
const LONGEST_SHIELD: f32 = 8.0;
const CLIMB_SPEED: f32 = 30.0;
const SINK_SPEED: f32 = 24.0;
const WAVE_SECONDS: f32 = 25.0;

pub fn build(doc: &LevelDoc, image: ImageData) -> Result<Stage, DocFault> {
    let half_size = Place::ROOT.key("half_size");
    let half_size = half_size.number_or(doc.half_size, HALF_SIZE, limits::HALF_SIZE)?;
    let mut stage = build_on(doc, ground::build(doc, half_size, image)?)?;
    // Flat ground is left bare, for a level to furnish as it likes.
    if !stage.rules.harmless_ground && stage.terrain.highest() > 0.0 {
        props::make_solid(&mut stage);
    }
    Ok(stage)
}

/// All but the two slow parts: the terrain, and making solids of its props.
pub fn build_on(doc: &LevelDoc, terrain: Terrain) -> Result<Stage, DocFault> {
    let (root, medals) = (Place::ROOT, medals(doc)?);
    let highest = terrain.highest();
    let ceilings = (highest + LEAST_HEADROOM).floor()..=limits::CEILING;
    let ceiling = root.key("ceiling").number_or(doc.ceiling, highest + HEADROOM, ceilings)?;
    let arena = Arena { terrain, ceiling };

    let sequence = Sequence::of(objective::listed(doc)?);
    let (count, names) = (sequence.count, &mut Names::default());
    let vehicles = vehicles::build(&doc.vehicles, &arena, names)?;
    let rings = prizes::rings(&doc.rings, &arena, names, sequence)?;
    let origins = &mut Origins::default();
    let solids = solids::build(&doc.solids, &arena, names, sequence, origins)?;
    let hazards = hazards::build(&doc.hazards, &arena, names)?;
    let mut parts = StageParts { vehicles, solids, hazards, spawns: Vec::new() };
    enemies::add(&mut parts, &doc.enemies, &arena, names, sequence, origins)?;
    let boss = doc.boss.as_ref().map(|doc| vehicles::boss(doc, names, &mut parts, count));
    let boss = boss.transpose()?;
    let objectives = objective::build(doc, &rings.ranges, names, &mut parts)?;
    let triggers =
        triggers::build(&doc.triggers, &arena, names, &mut parts, rings.all.len(), count)?;

    let StageParts { vehicles, solids, hazards, mut spawns } = parts;
    let solids = Solids::new(solids, &vehicles);
    let rules = rules(doc.rules.unwrap_or_default());
    let density = Density::of(&solids, &vehicles, &hazards, arena.terrain.half_size());
    density.check_solids(origins)?;
    density.check_enemies(&spawns, rules, origins)?;
    let space = Space { terrain: &arena.terrain, solids: &solids, placed: &solids.unmoved() };
    enemies::settle(&mut spawns, space, &density, origins)?;
    let speed = |key, value, default| root.key(key).number_or(value, default, 5.0..=60.0);
    Ok(Stage {
        is_for_editing: false,
        prop_cells: Default::default(),
        title: doc.title(),
        biome: doc.biome(),
        climate: Climate { hour: doc.hour, weather: doc.weather.unwrap_or_default() },
        scenery: root.key("scenery").each(&doc.scenery, 0..=limits::SCENERY, |at, doc| {
            let at = at.key("position");
            Ok((doc.kind, arena.place_on_map(at, at.point(doc.position)?, doc.above_ground)?))
        })?,
        ceiling,
        lessons: root.key("teach").each(&doc.teach, 0..=Lesson::ALL.len(), |_, &it| Ok(it))?,
        climb_speed: speed("climb_speed", doc.climb_speed, CLIMB_SPEED)?,
        sink_speed: speed("sink_speed", doc.sink_speed, SINK_SPEED)?,
        start: start(&doc.start.clone().unwrap_or_default(), &arena, space)?,
        pickups: prizes::pickups(&doc.pickups, &arena)?,
        time_limit: objective::seconds(doc, "time_limit", |doc| doc.time_limit)?,
        wave_seconds: objective::seconds(doc, "wave_seconds", |doc| doc.wave_seconds)?
            .unwrap_or(WAVE_SECONDS),
        upgrade_every: objective::upgrade_every(doc)?,
        challenges: challenges::build(doc)?,
        terrain: arena.terrain,
        rules,
        rings: rings.all,
        ring_rides: rings.rides,
        side_rings: rings.side_worths,
        vehicles,
        boss,
        objectives,
        solids,
        hazards,
        triggers,
        spawns,
        medals,
    })
}

fn rules(doc: RulesDoc) -> LevelRules {
    LevelRules {
        harmless_ground: doc.harmless_ground.unwrap_or(false),
        plain_leashes: doc.plain_leashes.unwrap_or(false),
        plain_kill_points: doc.plain_kill_points,
    }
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

fn start(doc: &StartDoc, arena: &Arena, space: Space) -> Result<Start, DocFault> {
    let at = Place::ROOT.key("start");
    let place = |point| arena.position(at, point, doc.above_ground);
    let position = doc.position.map_or(Ok(Vec3::Z * START_HEIGHT), place)?;
    if space.nearest_solid(arena.terrain.lift(position, 0.0), 0.0).is_some() {
        return Err(at.table_fault(fault_tr!("fault-start-in-solid")));
    }
    Ok(Start {
        ship: doc.ship,
        position,
        yaw: at.key("yaw").number_or(doc.yaw, 0.0, limits::DEGREES)?.to_radians(),
        weapon: doc.weapon.unwrap_or(WeaponKind::Bolt),
        power: at.key("power").whole_or(doc.power, 1, 1..=MAX_POWER.into())? as u8,
        shield: at.key("shield").number_or(doc.shield, 0.0, 0.0..=LONGEST_SHIELD)?,
    })
}
