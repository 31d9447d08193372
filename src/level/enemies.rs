//! The `[[enemies]]` tables.

use super::reader::Table;
use super::stage::Arena;
use super::{Error, limits};
use crate::sim::math::GOLDEN_ANGLE;
use crate::sim::stage::{Arrival, SpawnPoint};
use crate::sim::{EnemyKind, axes, enemy};
use glam::Vec3;

const KEYS: &[&str] = &[
    "kind",
    "position",
    "above_ground",
    "leash",
    "sight",
    "count",
    "spread",
    "rise",
    "target",
    "wave",
    "per_wave",
    "respawn",
];
/// In metres.
const DEFAULT_LEASH: f32 = 300.0;
/// By default a group covers a disc of this many of its kind's radii, times the root of its count.
const DEFAULT_SPREAD: f32 = 3.0;

pub fn spawns(root: &Table, arena: &Arena) -> Result<Vec<SpawnPoint>, Error> {
    let mut spawns = Vec::new();
    for table in root.tables("enemies", limits::ENEMIES, KEYS)? {
        add_group(&mut spawns, &table, arena)?;
    }
    Ok(spawns)
}

fn add_group(spawns: &mut Vec<SpawnPoint>, table: &Table, arena: &Arena) -> Result<(), Error> {
    let kind = table
        .optional("kind", |name| name.choice(&EnemyKind::ALL.map(|kind| (kind.id(), kind))))?
        .unwrap_or(EnemyKind::Chaser);
    let count = table.whole_or("count", 1, 1..=limits::ENEMIES as u32)?;
    let each = 1 + kind.spec().brood().map_or(0, |brood| brood.count);
    if spawns.len() + count as usize * each > limits::ENEMIES {
        return Err(table.fault(format!("come to more than the limit of {}", limits::ENEMIES)));
    }
    let (position, above_ground) =
        (table.require("position")?, table.flag_or("above_ground", false)?);
    let centre = arena.place_on_map(position, position.numbers()?.into(), above_ground)?;
    let over_ground = above_ground.then(|| centre.z - arena.terrain.height(centre.truncate()));
    let spread = table.number_or(
        "spread",
        DEFAULT_SPREAD * kind.spec().radius * (count as f32).sqrt(),
        limits::LENGTH,
    )?;
    let rise = table.number_or("rise", 0.0, limits::HEIGHT)?;
    let first_wave = table.whole_or("wave", 1, 1..=limits::WAVE)?;
    let per_wave = table.number_or("per_wave", count as f32, 0.125..=limits::ENEMIES as f32)?;
    let leash = table.number_or("leash", DEFAULT_LEASH, limits::LENGTH)?;
    let sight = table.number_or("sight", kind.spec().sight, limits::LENGTH)?;
    let is_target = table.flag_or("target", false)?;
    let respawn = table.optional("respawn", |seconds| seconds.number(limits::SECONDS))?;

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
            is_target,
            arrival,
            respawn,
        };
        spawn.add_to(spawns);
    }
    Ok(())
}

/// A hunt that marks no target is a hunt for every enemy that the level lists.
pub fn mark_all_if_none_is_marked(spawns: &mut [SpawnPoint]) {
    if !spawns.iter().any(|spawn| spawn.is_target) {
        for spawn in spawns {
            spawn.is_target = matches!(spawn.arrival, Arrival::Wave(_));
        }
    }
}
