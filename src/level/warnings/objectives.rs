//! Finds objectives that may be impossible to complete, in a level that builds without errors.

use crate::level::building::{enemies, objective};
use crate::level::doc::{LevelDoc, Whole};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::sim::flying::motion::EDGE_MARGIN;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::{Arrival, Objective, SpawnPoint};
use crate::sim::{SHORTEST_WAVE_SECONDS, Stage, WinCondition};
use glam::Vec3;
use std::iter::repeat_n;
use std::ops::Range;

/// The greatest height above the ceiling, in metres, at which the ship can still aim at a target.
const HIGHEST_SHOT: f32 = 100.0;
/// The arena's `half_size` must be at least this many times a target enemy's radius. In a smaller
/// arena, the enemy cannot enter and be fought.
const MIN_HALF_SIZE_IN_RADII: f32 = 4.0;
const MAX_WARNINGS: usize = 10;

/// The warnings about all of a level's objectives. `stage` must be built from `doc`.
pub fn warnings(doc: &LevelDoc, stage: &Stage) -> Vec<DocFault> {
    let of_objective = |number: usize| {
        let Objective { win, rings: range, .. } = stage.objective(number).clone();
        match win {
            WinCondition::Survive { seconds } => {
                let limit = stage.time_limit.filter(|limit| *limit < seconds);
                let cause = |limit: f32| fault_tr!("fault-outlasts-limit", limit, seconds);
                Vec::from_iter(limit.map(|limit| {
                    objective::place(doc, number).key("time_limit").fault(cause(limit))
                }))
            }
            WinCondition::Rings { count, in_order } => {
                rings(doc, stage, range, count as usize, in_order)
            }
            WinCondition::Hunt { count } => targets(doc, stage, number, count as usize),
            WinCondition::Free | WinCondition::Endless | WinCondition::Escort { .. } => Vec::new(),
        }
    };
    (0..stage.objectives.len()).flat_map(of_objective).take(MAX_WARNINGS).collect()
}

fn rings(
    doc: &LevelDoc,
    stage: &Stage,
    range: Range<usize>,
    count: usize,
    in_order: bool,
) -> Vec<DocFault> {
    // Sort the tables into the order of the stage's rings: by objective, and then the bonus rings
    // that belong to no objective.
    let default = Whole::from(objective::Sequence::of(&doc.objectives).for_rings);
    let mut tables = Vec::from_iter(table_of_each(
        doc.rings.iter().map(|rings| rings.count.unwrap_or(1) as usize),
    ));
    tables.sort_by_key(|&table| {
        (doc.rings[table].worth > Some(1), doc.rings[table].objective.unwrap_or(default))
    });
    let problems: Vec<_> = range
        .clone()
        .map(|ring| {
            ring_problem(stage.rings[ring], stage).filter(|_| stage.ring_rides[ring].is_none())
        })
        .collect();
    let lacks_finish = in_order && problems.last().is_some_and(Option::is_some);
    if problems.iter().filter(|problem| problem.is_none()).count() >= count && !lacks_finish {
        return Vec::new();
    }
    one_fault_per_table("rings", tables[range].iter().copied().zip(problems))
}

fn ring_problem(ring: Vec3, stage: &Stage) -> Option<String> {
    let [x, y] = [ring.x, ring.y].map(|coordinate| format!("{coordinate:.0}"));
    if ring.x.abs().max(ring.y.abs()) > stage.half_size() - EDGE_MARGIN {
        return Some(fault_tr!("fault-ring-on-edge", x, y, edge_margin = EDGE_MARGIN));
    }
    let mut solids = stage.solids.near(ring, ring, 0.0).map(|solid| &stage.solids.all()[solid]);
    if solids.any(|solid| !solid.can_change() && solid.distance(solid.base, ring) < 0.0) {
        return Some(fault_tr!("fault-ring-in-solid", x, y));
    }
    let distance = ring.truncate().distance(stage.start.position.truncate());
    let limit = stage
        .time_limit
        .filter(|limit| distance > limit * stage.start.ship.unwrap_or_default().spec().top_speed)?;
    Some(fault_tr!("fault-ring-too-far", distance = format!("{distance:.0}"), limit))
}

fn targets(doc: &LevelDoc, stage: &Stage, objective: usize, count: usize) -> Vec<DocFault> {
    let tables = table_of_each(doc.enemies.iter().map(|group| {
        group.count.unwrap_or(1) as usize * enemies::enemies_per_count(group) as usize
    }));
    let listed =
        stage.spawns.iter().filter(|spawn| !matches!(spawn.arrival, Arrival::LaunchedBy(_)));
    let targets =
        tables.zip(listed).filter(|(_, spawn)| spawn.is_target && spawn.objective() == objective);
    let solids = stage.solids.with_role(SolidRole::Target(objective)).count();
    let problems: Vec<_> =
        targets.map(|(table, spawn)| (table, spawn, target_problem(spawn, stage))).collect();
    let reachable = || problems.iter().filter(|(_, _, problem)| problem.is_none());
    let respawning = || reachable().filter(|(_, spawn, _)| spawn.respawn.is_some());
    let can_be_cut = |spawn: &SpawnPoint| {
        spawn.anchor.is_some_and(|anchor| stage.solids.all()[anchor].is_exposed(objective))
    };
    if reachable().count() + solids >= count || respawning().any(|(_, spawn, _)| !can_be_cut(spawn))
    {
        return Vec::new();
    }
    if respawning().next().is_some() {
        let cause = fault_tr!("fault-anchor-ends-hunt", count);
        let tables = respawning().map(|&(table, ..)| (table, Some(cause.clone())));
        return one_fault_per_table("enemies", tables);
    }
    one_fault_per_table("enemies", problems.into_iter().map(|(table, _, problem)| (table, problem)))
}

fn target_problem(spawn: &SpawnPoint, stage: &Stage) -> Option<String> {
    let spec = spawn.kind.spec();
    let id = spawn.kind.id();
    let over_ceiling = spawn.home.z - stage.ceiling;
    let comes_down = over_ceiling <= spawn.sight.min(spawn.leash + spec.stand_off);
    if over_ceiling > HIGHEST_SHOT && !comes_down && spawn.rides.is_none() {
        return Some(fault_tr!(
            "fault-target-too-high",
            over_ceiling = format!("{over_ceiling:.0}")
        ));
    }
    let room = spec.radius * MIN_HALF_SIZE_IN_RADII;
    if stage.half_size() < room {
        return Some(fault_tr!("fault-arena-too-small", id, room));
    }
    let Arrival::Wave(wave) = spawn.arrival else { return None };
    let soonest = (wave - 1) as f32 * SHORTEST_WAVE_SECONDS.min(stage.wave_seconds);
    let limit = stage.time_limit.filter(|limit| soonest >= *limit)?;
    Some(fault_tr!("fault-wave-too-late", wave, limit))
}

/// Repeats each table's index once for every object that the table creates. `counts` has the number
/// of objects of each table.
fn table_of_each(counts: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    counts.enumerate().flat_map(|(table, count)| repeat_n(table, count))
}

fn one_fault_per_table(
    key: &'static str,
    problems: impl Iterator<Item = (usize, Option<String>)>,
) -> Vec<DocFault> {
    let mut problems: Vec<_> =
        problems.filter_map(|(table, problem)| Some((table, problem?))).collect();
    problems.dedup_by_key(|(table, _)| *table);
    let fault = |(table, problem)| Place::ROOT.key(key).item(table).fault(problem);
    problems.into_iter().take(MAX_WARNINGS).map(fault).collect()
}
