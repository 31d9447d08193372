//! The `[[enemies]]` tables.

use super::arena::Arena;
use super::check::{DocFault, Place};
use super::doc::EnemiesDoc;
use super::limits;
use super::wording::fault_tr;
use crate::sim::math::GOLDEN_ANGLE;
use crate::sim::stage::{Arrival, SpawnPoint};
use crate::sim::{EnemyKind, axes, enemy};
use glam::Vec3;

/// In metres.
const DEFAULT_LEASH: f32 = 300.0;
/// By default a group covers a disc of this many of its kind's radii, times the root of its count.
const DEFAULT_SPREAD: f32 = 3.0;

pub fn spawns(docs: &[EnemiesDoc], arena: &Arena) -> Result<Vec<SpawnPoint>, DocFault> {
    let mut spawns = Vec::new();
    Place::ROOT
        .key("enemies")
        .each(docs, 0..=limits::ENEMIES, |at, doc| add_group(&mut spawns, at, doc, arena))?;
    Ok(spawns)
}

fn add_group(
    spawns: &mut Vec<SpawnPoint>,
    at: Place,
    doc: &EnemiesDoc,
    arena: &Arena,
) -> Result<(), DocFault> {
    let kind = doc.kind.unwrap_or(EnemyKind::Chaser);
    let count = at.key("count").whole_or(doc.count, 1, 1..=limits::ENEMIES as u32)?;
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
    let leash = at.key("leash").number_or(doc.leash, DEFAULT_LEASH, limits::LENGTH)?;
    let sight = at.key("sight").number_or(doc.sight, kind.spec().sight, limits::LENGTH)?;
    let respawn = at.key("respawn").optional(doc.respawn, limits::SECONDS)?;

    for member in 0..count {
        let share = member as f32 / count as f32;
        let offset = axes::heading(member as f32 * GOLDEN_ANGLE) * spread * share.sqrt();
        let home: Vec3 = arena.terrain.clamp_inside(centre + offset.extend(0.0), 0.0);
        let base =
            over_ground.map_or(home.z, |height| arena.terrain.height(home.truncate()) + height);
        let home = home.with_z(base + rise * share);
        let arrival = Arrival::Wave(first_wave + (member as f32 / per_wave) as u32);
        let spawn = SpawnPoint {
            kind,
            home: enemy::settle(kind, home, &arena.terrain),
            leash,
            sight,
            is_target: doc.target,
            arrival,
            respawn,
        };
        spawn.add_to(spawns);
    }
    Ok(())
}
