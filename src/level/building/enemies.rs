//! Builds the enemies' spawn points from the `[[enemies]]` tables.

use super::arena::Arena;
use super::density::Density;
use super::names::Names;
use super::objective::Sequence;
use super::origins::Origins;
use super::parts::StageParts;
use super::solids;
use crate::content::enemies::{Body, EnemySpec, Manner};
use crate::level::doc::{EnemiesDoc, Formation};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::choice::excerpt;
use crate::level::faults::wording::fault_tr;
use crate::level::limits;
use crate::sim::geometry::{Placement, Solid, Space};
use crate::sim::math::GOLDEN_ANGLE;
use crate::sim::stage::{Arrival, SpawnPoint};
use crate::sim::state::enemy;
use crate::sim::{EnemyKind, axes};
use glam::Vec3;
use std::cell::Cell;

/// By default, a group of enemies starts on a disc whose radius is this factor × the enemy's radius
/// × the square root of the number of enemies.
const DEFAULT_SPREAD: f32 = 3.0;

/// The leash of a tied enemy, in metres. The enemy moves only when it is hit or cut loose.
const TIED_LEASH: f32 = 40.0;

/// The number of other positions that are tried when an enemy's starting point is inside a solid.
const SETTLING_TRIES: u32 = 20;
/// When an enemy's starting point is inside a solid, other points are tried. Each try is this many
/// metres farther from the original point than the previous try.
const SETTLING_STEP: f32 = 3.0;

/// Adds the spawn points of all enemies to `parts`. A table with an `anchor` key also adds an
/// anchor: a solid that the enemies are tied to.
pub fn add(
    parts: &mut StageParts,
    docs: &[EnemiesDoc],
    arena: &Arena,
    names: &mut Names,
    sequence: Sequence,
    origins: &mut Origins,
) -> Result<(), DocFault> {
    Place::ROOT.key("enemies").each(docs, 0..=limits::ENEMIES, |at, doc| {
        add_pack(parts, at, doc, arena, names, sequence)?;
        origins.add_enemies_table(parts.spawns.len(), parts.solids.len());
        Ok(())
    })?;
    Ok(())
}

/// Moves the enemies' starting points out of solids, and puts each fixed enemy, such as a turret,
/// on the surface below it.
pub fn settle(
    spawns: &mut [SpawnPoint],
    space: Space,
    density: &Density,
    origins: &Origins,
) -> Result<(), DocFault> {
    let load = Cell::new(0);
    for (index, spawn) in spawns.iter_mut().enumerate().filter(|(_, it)| it.rides.is_none()) {
        let (kind, Vec3 { x, y, z }) = (spawn.kind, spawn.home);
        let clearance = kind.spec().clearance();
        let home = match kind.spec().body {
            Body::Fixed => {
                spawn.home.with_z(space.floor(spawn.home + Vec3::Z * clearance) + clearance)
            }
            _ => spawn.home,
        };
        // A point that is deep among several solids cannot be pushed out of them, so retry from
        // other points along a widening spiral.
        let mut tries = (0..SETTLING_TRIES).map(|step| step as f32).map(|step| {
            home + axes::heading(step * GOLDEN_ANGLE).extend(0.0) * step * SETTLING_STEP
        });
        let settle = |point| enemy::settle(kind, point, space.terrain);
        let tested = |point| {
            load.set(load.get() + density.weight_at(point));
            settle(point)
        };
        let clear = tries.find_map(|point| space.push_out(tested(point), clearance, tested));
        if load.get() > limits::SETTLING_LOAD {
            let fault = fault_tr!(
                "fault-too-many-among-solids",
                load = load.get(),
                limit = limits::SETTLING_LOAD
            );
            return Err(origins.of_enemy(index).fault(fault));
        }
        let buried =
            || fault_tr!("fault-enemy-in-solid", x = x.round(), y = y.round(), z = z.round());
        spawn.home = clear.ok_or_else(|| origins.of_enemy(index).fault(buried()))?;
    }
    Ok(())
}

/// The number of enemies that each unit of a table's `count` creates: 2 for a kind that flies in
/// pairs, and otherwise 1.
pub fn enemies_per_count(doc: &EnemiesDoc) -> u32 {
    if doc.kind.is_some_and(|kind| matches!(kind.spec().body, Body::Paired)) { 2 } else { 1 }
}

/// Whether a kind of enemy may have the key `raids`. Only an enemy with a gun can attack a ward.
pub fn can_raid(spec: &EnemySpec) -> bool {
    spec.attack.is_some_and(|attack| matches!(attack.manner, Manner::Shoot { .. }))
}

fn add_pack(
    StageParts { vehicles, solids, spawns, .. }: &mut StageParts,
    at: Place,
    doc: &EnemiesDoc,
    arena: &Arena,
    names: &mut Names,
    sequence: Sequence,
) -> Result<(), DocFault> {
    let kind = doc.kind.unwrap_or(EnemyKind::Chaser);
    let count = enemies_per_count(doc)
        * at.key("count").whole_or(doc.count, 1, 1..=limits::ENEMIES as u32)?;
    let each = 1 + kind.spec().brood().map_or(0, |brood| brood.count);
    if spawns.len() + count as usize * each > limits::ENEMIES {
        return Err(at.table_fault(fault_tr!("fault-too-many", limit = limits::ENEMIES)));
    }
    let position = at.key("position");
    let rides = names.vehicle(at.key("rides"), doc.rides.as_deref())?;
    let centre =
        arena.place_or_ride(position, position.point(doc.position)?, doc.above_ground, rides)?;
    let over_ground = doc.above_ground.then(|| centre.z - arena.terrain.height(centre.truncate()));
    let default_spread = DEFAULT_SPREAD * kind.spec().radius * (count as f32).sqrt();
    let spread = at.key("spread").number_or(doc.spread, default_spread, limits::LENGTH)?;
    let rise = at.key("rise").number_or(doc.rise, 0.0, limits::HEIGHT)?;
    let first_wave = at.key("wave").whole_or(doc.wave, 1, 1..=limits::WAVE)?;
    let per_wave =
        at.key("per_wave").number_or(doc.per_wave, count as f32, 0.125..=limits::ENEMIES as f32)?;
    let tied_to = tied_to(at, doc, arena)?;
    let (leash, sight) = match tied_to {
        None => (kind.spec().leash(), kind.spec().sight),
        // A tied enemy cannot ram the ship, so only an enemy with a gun watches for the ship.
        Some(_) if kind.spec().stand_off > 0.0 => (TIED_LEASH, kind.spec().sight),
        Some(_) => (TIED_LEASH, 0.0),
    };
    let leash = at.key("leash").number_or(doc.leash, leash, limits::LENGTH)?;
    let sight = at.key("sight").number_or(doc.sight, sight, limits::LENGTH)?;
    let is_fixed = matches!(kind.spec().body, Body::Fixed);
    at.refuse(&[("speed", doc.speed.is_some() && is_fixed)], &fault_tr!("fault-with-engine"))?;
    let top_speed =
        at.key("speed").number_or(doc.speed, kind.spec().top_speed, limits::ENEMY_SPEED)?;
    let respawn = at.key("respawn").optional(doc.respawn, limits::SECONDS)?;
    let objective = sequence.index_of(at, doc.objective, doc.target)?;
    at.refuse(
        &[
            ("wave", doc.wave.is_some() && objective > 0),
            ("per_wave", doc.per_wave.is_some() && objective > 0),
        ],
        "`objective = 1`",
    )?;
    let anchor = anchor(at, doc, centre, rides, names, solids)?;
    at.refuse(&[("raids", doc.raids && !can_raid(kind.spec()))], &fault_tr!("fault-with-guns"))?;
    let offset = formation(at, doc, spread)?;

    let pack = spawns.len();
    let mut members = Vec::new();
    for member in 0..count {
        let fraction = member as f32 / count as f32;
        let offset = offset(member, fraction);
        let lift = Vec3::Z * rise * fraction;
        let home = match rides.map(|vehicle| &vehicles[vehicle]) {
            Some(vehicle) => {
                vehicle.carry(vehicle.head_start, Placement::at(centre + offset + lift)).origin
            }
            None => {
                let home = arena.terrain.clamp_inside(centre + offset, 0.0);
                let over = |height: f32| arena.terrain.height(home.truncate()) + height + offset.z;
                enemy::settle(
                    kind,
                    home.with_z(over_ground.map_or(home.z, over) + lift.z),
                    &arena.terrain,
                )
            }
        };
        let arrival = match objective {
            0 => Arrival::Wave(first_wave + (member as f32 / per_wave) as u32),
            _ => Arrival::WithObjective(objective),
        };
        members.push(spawns.len());
        let spawn = SpawnPoint {
            kind,
            home,
            leash,
            sight,
            top_speed,
            is_target: doc.target,
            arrival,
            respawn,
            pack,
            anchor,
            rides: rides.map(|vehicle| (vehicle, centre + offset + lift)),
            is_raider: doc.raids,
            tied_to: tied_to.map(|point| point + offset + lift),
            home_velocity: Vec3::ZERO,
        };
        spawn.add_to(spawns);
    }
    names.entry(doc.name.as_deref(), |named| named.enemies.extend(members));
    Ok(())
}

/// The far end of the tether of a tied enemy.
fn tied_to(at: Place, doc: &EnemiesDoc, arena: &Arena) -> Result<Option<Vec3>, DocFault> {
    let Some(point) = doc.tied_to else { return Ok(None) };
    let others = [("leash", doc.leash.is_some()), ("rides", doc.rides.is_some())];
    at.refuse(&others, &fault_tr!("fault-with-no-tie"))?;
    let at = at.key("tied_to");
    arena.place_on_map(at, at.point(point)?, doc.above_ground).map(Some)
}

/// Returns the index of the solid that a group of enemies is tied to: the solid that `held_by`
/// names, or a new solid at `centre` for the `anchor` key.
fn anchor(
    at: Place,
    doc: &EnemiesDoc,
    centre: Vec3,
    rides: Option<usize>,
    names: &Names,
    solids: &mut Vec<Solid>,
) -> Result<Option<usize>, DocFault> {
    if let Some(name) = &doc.held_by {
        at.refuse(&[("anchor", doc.anchor.is_some())], &fault_tr!("fault-with-no-holder"))?;
        return match names.find(at.key("held_by"), name)?.solids[..] {
            [solid] if solids[solid].health.is_some() => Ok(Some(solid)),
            _ => Err(at.key("held_by").fault(fault_tr!("fault-cannot-hold", name = excerpt(name)))),
        };
    }
    let Some(health) = doc.anchor else { return Ok(None) };
    let health = at.key("anchor").whole(health, 1..=u8::MAX.into())? as u8;
    if solids.len() >= limits::SOLIDS_AND_ANCHORS {
        let limit = limits::SOLIDS_AND_ANCHORS;
        return Err(at.key("anchor").fault(fault_tr!("fault-too-many-anchors", limit)));
    }
    solids.push(solids::anchor(centre, health, rides));
    Ok(Some(solids.len() - 1))
}

/// Returns a function that gives an enemy's offset from the centre of its pack. That function takes
/// the enemy's index, and the index as a fraction of the pack's size.
fn formation(
    at: Place,
    doc: &EnemiesDoc,
    spread: f32,
) -> Result<impl Fn(u32, f32) -> Vec3, DocFault> {
    let formation = doc.formation.unwrap_or(Formation::Disc);
    at.refuse(&[("yaw", doc.yaw.is_some() && doc.formation.is_none())], "`formation`")?;
    at.refuse(
        &[("length", doc.length.is_some() && formation != Formation::Tunnel)],
        "formation = \"tunnel\"",
    )?;
    let ahead = axes::heading(at.key("yaw").number_or(doc.yaw, 0.0, limits::DEGREES)?.to_radians());
    let length = at.key("length").number_or(doc.length, 4.0 * spread, limits::LENGTH)?;
    Ok(move |member: u32, fraction: f32| {
        let way = axes::heading(member as f32 * GOLDEN_ANGLE) * spread;
        let upright = (ahead.perp() * way.x).extend(way.y);
        match formation {
            Formation::Disc => (way * fraction.sqrt()).extend(0.0),
            Formation::Wall => upright * fraction.sqrt(),
            Formation::Tunnel => upright + ahead.extend(0.0) * length * (fraction - 0.5),
        }
    })
}
