//! The `[[enemies]]` tables.

use super::arena::Arena;
use super::check::{DocFault, Place};
use super::doc::EnemiesDoc;
use super::names::Names;
use super::wording::fault_tr;
use super::{limits, solids};
use crate::content::enemies::Body;
use crate::sim::geometry::{Solid, Space};
use crate::sim::math::GOLDEN_ANGLE;
use crate::sim::stage::{Arrival, SpawnPoint};
use crate::sim::{EnemyKind, axes, enemy};
use glam::Vec3;

/// By default a group covers a disc of this many of its kind's radii, times the root of its count.
const DEFAULT_SPREAD: f32 = 3.0;

/// A home in a solid is moved by up to this many steps of this many metres.
const SETTLING_TRIES: u32 = 20;
const SETTLING_STEP: f32 = 3.0;

/// What enemies are added among.
pub struct Company<'a> {
    pub names: &'a mut Names,
    /// Each pack's anchor is added to these.
    pub solids: &'a mut Vec<Solid>,
    /// How many objectives there are, and the number of the first hunt among several.
    pub objectives: usize,
    pub first_hunt: Option<u32>,
}

pub fn spawns(
    docs: &[EnemiesDoc],
    arena: &Arena,
    mut company: Company,
) -> Result<Vec<SpawnPoint>, DocFault> {
    let mut spawns = Vec::new();
    Place::ROOT.key("enemies").each(docs, 0..=limits::ENEMIES, |at, doc| {
        add_group(&mut spawns, at, doc, arena, &mut company)
    })?;
    Ok(spawns)
}

/// Moves homes out of solids, and stands what is fixed on the floor below it.
pub fn settle(spawns: &mut [SpawnPoint], space: Space) -> Result<(), DocFault> {
    for spawn in spawns {
        let (kind, Vec3 { x, y, z }) = (spawn.kind, spawn.home);
        let clearance = kind.spec().clearance();
        let home = match kind.spec().body {
            Body::Fixed => {
                spawn.home.with_z(space.floor(spawn.home + Vec3::Z * clearance) + clearance)
            }
            _ => spawn.home,
        };
        // Deep among several pieces a push finds no way out, so it is tried from farther and farther off.
        let mut tries = (0..SETTLING_TRIES).map(|step| step as f32).map(|step| {
            home + axes::heading(step * GOLDEN_ANGLE).extend(0.0) * step * SETTLING_STEP
        });
        let settle = |point| enemy::settle(kind, point, space.terrain);
        let clear = tries.find_map(|point| space.push_out(settle(point), clearance, settle));
        let buried =
            || fault_tr!("fault-enemy-in-solid", x = x.round(), y = y.round(), z = z.round());
        spawn.home = clear.ok_or_else(|| Place::ROOT.key("enemies").fault(buried()))?;
    }
    Ok(())
}

/// How many enemies each one of a table's `count` is.
pub fn at_a_time(doc: &EnemiesDoc) -> u32 {
    if doc.kind.is_some_and(|kind| matches!(kind.spec().body, Body::Paired)) { 2 } else { 1 }
}

fn add_group(
    spawns: &mut Vec<SpawnPoint>,
    at: Place,
    doc: &EnemiesDoc,
    arena: &Arena,
    company: &mut Company,
) -> Result<(), DocFault> {
    let kind = doc.kind.unwrap_or(EnemyKind::Chaser);
    let count =
        at_a_time(doc) * at.key("count").whole_or(doc.count, 1, 1..=limits::ENEMIES as u32)?;
    let each = 1 + kind.spec().brood().map_or(0, |brood| brood.count);
    if spawns.len() + count as usize * each > limits::ENEMIES {
        return Err(at.table_fault(fault_tr!("fault-too-many", limit = limits::ENEMIES)));
    }
    let position = at.key("position");
    let centre = arena.place_on_map(position, position.point(doc.position)?, doc.above_ground)?;
    let over_ground = doc.above_ground.then(|| centre.z - arena.terrain.height(centre.truncate()));
    let roomy = DEFAULT_SPREAD * kind.spec().radius * (count as f32).sqrt();
    let spread = at.key("spread").number_or(doc.spread, roomy, limits::LENGTH)?;
    let rise = at.key("rise").number_or(doc.rise, 0.0, limits::HEIGHT)?;
    let first_wave = at.key("wave").whole_or(doc.wave, 1, 1..=limits::WAVE)?;
    let per_wave =
        at.key("per_wave").number_or(doc.per_wave, count as f32, 0.125..=limits::ENEMIES as f32)?;
    let leash = at.key("leash").number_or(doc.leash, kind.spec().leash(), limits::LENGTH)?;
    let sight = at.key("sight").number_or(doc.sight, kind.spec().sight, limits::LENGTH)?;
    let respawn = at.key("respawn").optional(doc.respawn, limits::SECONDS)?;
    let usual_objective = company.first_hunt.filter(|_| doc.target).unwrap_or(1);
    let task = at.key("objective").whole_or(
        doc.objective,
        usual_objective,
        1..=company.objectives as u32,
    )? - 1;
    at.refuse(
        &[
            ("wave", doc.wave.is_some() && task > 0),
            ("per_wave", doc.per_wave.is_some() && task > 0),
        ],
        "`objective = 1`",
    )?;
    let anchor =
        doc.anchor.map(|health| at.key("anchor").whole(health, 1..=u8::MAX.into())).transpose()?;
    let anchor = anchor.map(|health| {
        company.solids.push(solids::anchor(centre, health as u8));
        company.solids.len() - 1
    });

    let pack = spawns.len();
    for member in 0..count {
        let share = member as f32 / count as f32;
        let offset = axes::heading(member as f32 * GOLDEN_ANGLE) * spread * share.sqrt();
        let home: Vec3 = arena.terrain.clamp_inside(centre + offset.extend(0.0), 0.0);
        let base =
            over_ground.map_or(home.z, |height| arena.terrain.height(home.truncate()) + height);
        let home = home.with_z(base + rise * share);
        let arrival = match task {
            0 => Arrival::Wave(first_wave + (member as f32 / per_wave) as u32),
            _ => Arrival::WithTask(task as usize),
        };
        company.names.entry(doc.name.as_deref(), |named| named.enemies.push(spawns.len()));
        let spawn = SpawnPoint {
            kind,
            home: enemy::settle(kind, home, &arena.terrain),
            leash,
            sight,
            is_target: doc.target,
            arrival,
            respawn,
            pack,
            anchor,
        };
        spawn.add_to(spawns);
    }
    Ok(())
}
