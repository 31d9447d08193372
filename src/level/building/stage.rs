//! Builds a `Stage` from a document. This file handles the top-level keys, the start, the rules and
//! the medals, and calls the modules for the other tables.

use super::arena::Arena;
use super::density::Density;
use super::names::Names;
use super::objective::Sequence;
use super::origins::Origins;
use super::parts::StageParts;
use super::{
    challenges, cutscenes, enemies, ground, hazards, objective, prizes, props, solids, triggers,
    vehicles,
};
use crate::content::{Climate, Lesson, MAX_POWER, WeaponKind};
use crate::level::doc::{LevelDoc, RulesDoc, StartDoc};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::heightmap::ImageData;
use crate::level::limits;
use crate::sim::geometry::{Solids, Space};
use crate::sim::stage::Start;
use crate::sim::{LevelRules, Stage, Terrain};
use crate::slices::pause;
use glam::Vec3;

/// The default half-size of the arena, in metres.
pub const DEFAULT_HALF_SIZE: f32 = 1200.0;
/// The default height of the ceiling above the highest ground, in metres.
const DEFAULT_HEADROOM: f32 = 120.0;
/// The least height of the ceiling above the highest ground, in metres.
const MIN_HEADROOM: f32 = 10.0;
/// The ship's default starting position.
pub const DEFAULT_START: Vec3 = Vec3::new(0.0, 0.0, 40.0);
/// The longest time for which the ship can be shielded at the start, in seconds.
const MAX_SHIELD_SECONDS: f32 = 8.0;
/// The ship's default upward speed, in m/s.
const DEFAULT_CLIMB_SPEED: f32 = 30.0;
/// The ship's default downward speed, in m/s.
const DEFAULT_SINK_SPEED: f32 = 24.0;
/// The default value of the longest time between two waves, in seconds.
pub const DEFAULT_WAVE_SECONDS: f32 = 25.0;

/// Builds a level. `name` is the level's name, which an Expedition's sector takes its plan from.
pub async fn build(name: &str, doc: &LevelDoc, image: ImageData<'_>) -> Result<Stage, DocFault> {
    let terrain = terrain(doc, image).await?;
    pause().await;
    build_for_flight(name, doc, terrain).await
}

pub async fn terrain(doc: &LevelDoc, image: ImageData<'_>) -> Result<Terrain, DocFault> {
    let half_size = Place::ROOT.key("half_size");
    let half_size = half_size.number_or(doc.half_size, DEFAULT_HALF_SIZE, limits::HALF_SIZE)?;
    ground::build(doc, half_size, image).await
}

/// Like `build`, for a level whose terrain has been built already.
pub async fn build_for_flight(
    name: &str,
    doc: &LevelDoc,
    terrain: Terrain,
) -> Result<Stage, DocFault> {
    let mut stage = build_on(doc, terrain)?;
    stage.sector = doc.sector.as_ref().map(|doc| super::sector::build(name, doc)).transpose()?;
    // Flat terrain gets no solid props, so that the level's author decides what stands on it.
    if !stage.rules.harmless_ground && stage.terrain.highest() > 0.0 {
        pause().await;
        props::make_solid(&mut stage);
    }
    Ok(stage)
}

/// Builds a stage on an existing terrain. This skips the two slow steps of `build`: generating the
/// terrain, and making its props solid.
pub fn build_on(doc: &LevelDoc, terrain: Terrain) -> Result<Stage, DocFault> {
    let root = Place::ROOT;
    let medals = super::medals::build(doc)?;
    let highest = terrain.highest();
    let ceilings = (highest + MIN_HEADROOM).floor()..=limits::CEILING;
    let ceiling = root.key("ceiling").number_or(doc.ceiling, ceiling(doc, &terrain), ceilings)?;
    let arena = Arena { terrain, ceiling };

    let sequence = Sequence::of(objective::listed(doc)?);
    let count = sequence.count;
    let names = &mut Names::default();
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
    super::medals::check_measure(medals, &objectives)?;
    let mut triggers =
        triggers::build(&doc.triggers, &arena, names, &mut parts, rings.all.len(), count)?;
    let death =
        boss.as_ref().and_then(|it| cutscenes::boss_death(it, &parts.solids, &triggers, count));
    triggers.extend(death);

    let StageParts { vehicles, solids, hazards, mut spawns } = parts;
    let solids = Solids::new(solids, &vehicles);
    let rules = rules(doc.rules.unwrap_or_default());
    let density = Density::of(&solids, &vehicles, &hazards, arena.terrain.half_size());
    density.check_solids(origins)?;
    density.check_enemies(&spawns, rules, origins)?;
    let space = Space { terrain: &arena.terrain, solids: &solids, placed: &solids.unmoved() };
    enemies::settle(&mut spawns, space, &density, origins)?;
    let speed = |key, value, default| root.key(key).number_or(value, default, 5.0..=60.0);
    let mut stage = Stage {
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
        climb_speed: speed("climb_speed", doc.climb_speed, DEFAULT_CLIMB_SPEED)?,
        sink_speed: speed("sink_speed", doc.sink_speed, DEFAULT_SINK_SPEED)?,
        start: start(&doc.start.clone().unwrap_or_default(), &arena, space)?,
        pickups: prizes::pickups(&doc.pickups, &arena)?,
        time_limit: objective::seconds(doc, "time_limit", |doc| doc.time_limit)?,
        wave_seconds: objective::seconds(doc, "wave_seconds", |doc| doc.wave_seconds)?
            .unwrap_or(DEFAULT_WAVE_SECONDS),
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
        gates: Vec::new(),
        forks: Vec::new(),
        sector: None,
    };
    for (table, route) in rings.forks {
        let fault = || {
            root.key("rings").item(table).key("fork").fault(fault_tr!("fault-fork-leads-nowhere"))
        };
        stage.forks.push(stage.fork_along(route).ok_or_else(fault)?);
    }
    let mut stage = stage.with_gates();
    root.key("gates").each(&doc.gates, 0..=limits::GATES, |at, doc| {
        let ring = stage.add_gate_near(at.key("position").point(doc.position)?);
        ring.ok_or_else(|| at.table_fault(fault_tr!("fault-gate-without-course")))
    })?;
    Ok(stage)
}

/// The greatest height that the ship can reach in a level with this terrain.
pub fn ceiling(doc: &LevelDoc, terrain: &Terrain) -> f32 {
    doc.ceiling.unwrap_or(terrain.highest() + DEFAULT_HEADROOM)
}

fn rules(doc: RulesDoc) -> LevelRules {
    LevelRules {
        harmless_ground: doc.harmless_ground.unwrap_or(false),
        plain_leashes: doc.plain_leashes.unwrap_or(false),
        sightseeing: doc.sightseeing.unwrap_or(false),
    }
}

fn start(doc: &StartDoc, arena: &Arena, space: Space) -> Result<Start, DocFault> {
    let at = Place::ROOT.key("start");
    let place = |point| arena.position(at, point, doc.above_ground);
    let position = doc.position.map_or(Ok(DEFAULT_START), place)?;
    if space.nearest_solid(arena.terrain.lift(position, 0.0), 0.0).is_some() {
        return Err(at.table_fault(fault_tr!("fault-start-in-solid")));
    }
    Ok(Start {
        ship: doc.ship,
        position,
        yaw: at.key("yaw").number_or(doc.yaw, 0.0, limits::DEGREES)?.to_radians(),
        weapon: doc.weapon.unwrap_or(WeaponKind::Bolt),
        power: at.key("power").whole_or(doc.power, 1, 1..=MAX_POWER.into())? as u8,
        shield: at.key("shield").number_or(doc.shield, 0.0, 0.0..=MAX_SHIELD_SECONDS)?,
    })
}
