//! The `[objective]` table, or the `[[objectives]]` that follow one another.

use super::check::{DocFault, Place};
use super::doc::{LevelDoc, ObjectiveDoc, ObjectiveKind as Kind};
use super::limits;
use super::wording::fault_tr;
use crate::sim::Objective;
use crate::sim::geometry::Solid;
use crate::sim::stage::{Arrival, SpawnPoint, Task};
use std::ops::Range;

const OBJECTIVE: Place = Place::ROOT.key("objective");
const OBJECTIVES: Place = Place::ROOT.key("objectives");

/// The level's objectives as it gives them. It may give none.
pub fn listed(doc: &LevelDoc) -> Result<&[ObjectiveDoc], DocFault> {
    OBJECTIVES.each(&doc.objectives, 0..=limits::OBJECTIVES, |_, _| Ok(()))?;
    match &doc.objective {
        Some(_) if !doc.objectives.is_empty() => {
            Err(OBJECTIVE.table_fault(fault_tr!("fault-both-objectives")))
        }
        Some(only) => Ok(std::slice::from_ref(only)),
        None => Ok(&doc.objectives),
    }
}

/// The number, from 1, of the first objective of a kind.
pub fn first_of(docs: &[ObjectiveDoc], kind: Kind) -> Option<u32> {
    docs.iter().position(|doc| doc.kind == kind).map(|index| index as u32 + 1)
}

/// The one value of a key that is for the whole level, whichever objective gives it.
pub fn seconds(
    level: &LevelDoc,
    key: &'static str,
    of: fn(&ObjectiveDoc) -> Option<f32>,
) -> Result<Option<f32>, DocFault> {
    let mut found = None;
    for (index, doc) in listed(level)?.iter().enumerate() {
        let at = place(level, index);
        if let Some(seconds) = at.key(key).optional(of(doc), limits::SECONDS)?
            && found.replace(seconds).is_some()
        {
            return Err(at.key(key).fault(fault_tr!("fault-for-whole-level")));
        }
    }
    Ok(found)
}

/// A task for each of `rings`, of which the last is what wins.
pub fn build(
    level: &LevelDoc,
    rings: &[Range<usize>],
    spawns: &mut [SpawnPoint],
    solids: &[Solid],
) -> Result<Vec<Task>, DocFault> {
    let docs = listed(level)?;
    let task = |(index, rings): (usize, &Range<usize>)| {
        let count = rings.len() as u32;
        let objective = match docs.get(index) {
            Some(doc) if doc.kind == Kind::Endless && docs.len() > 1 => {
                return Err(place(level, index).table_fault(fault_tr!("fault-endless-in-sequence")));
            }
            Some(doc) => {
                let is_first_hunt = first_of(docs, Kind::Hunt) == Some(index as u32 + 1);
                let solids = solids.iter().filter(|solid| solid.is_target && is_first_hunt).count();
                objective(place(level, index), doc, count, Quarry { task: index, spawns, solids })?
            }
            None if count == 0 => Objective::Free,
            None => Objective::Rings { count, in_order: false },
        };
        Ok(Task { objective, rings: rings.clone() })
    };
    rings.iter().enumerate().map(task).collect()
}

pub fn place(level: &LevelDoc, index: usize) -> Place<'static> {
    if level.objective.is_some() { OBJECTIVE } else { OBJECTIVES.item(index) }
}

/// What a hunt may be for.
struct Quarry<'a> {
    task: usize,
    spawns: &'a mut [SpawnPoint],
    /// How many solids are its targets.
    solids: usize,
}

impl Quarry<'_> {
    fn enemies(&mut self) -> impl Iterator<Item = &mut SpawnPoint> {
        let is_listed = |spawn: &SpawnPoint| !matches!(spawn.arrival, Arrival::LaunchedBy(_));
        let own = self.task;
        self.spawns.iter_mut().filter(move |spawn| is_listed(spawn) && spawn.task() == own)
    }

    /// How many targets there are, and whether any comes back. With none marked, every enemy is one.
    fn count(mut self) -> (u32, bool) {
        if self.solids == 0 && !self.enemies().any(|spawn| spawn.is_target) {
            self.enemies().for_each(|spawn| spawn.is_target = true);
        }
        let enemies = self.enemies().filter(|spawn| spawn.is_target).count();
        let comes_back = self.enemies().any(|spawn| spawn.is_target && spawn.respawn.is_some());
        ((enemies + self.solids) as u32, comes_back)
    }
}

fn objective(
    at: Place,
    doc: &ObjectiveDoc,
    rings: u32,
    quarry: Quarry,
) -> Result<Objective, DocFault> {
    refuse_keys_of_other_kinds(at, doc)?;
    let count = |all: u32, most: u32| at.key("count").whole_or(doc.count, all, 1..=most);
    Ok(match doc.kind {
        Kind::Free => Objective::Free,
        Kind::Endless => Objective::Endless,
        Kind::Survive => {
            let seconds = at.require("seconds", doc.seconds)?;
            Objective::Survive { seconds: at.key("seconds").number(seconds, limits::SECONDS)? }
        }
        Kind::Rings if rings == 0 => {
            return Err(at.table_fault(fault_tr!("fault-no-rings")));
        }
        Kind::Rings => Objective::Rings {
            count: count(rings, rings)?,
            in_order: doc.in_order.unwrap_or(false),
        },
        Kind::Hunt => match quarry.count() {
            (0, _) => return Err(at.table_fault(fault_tr!("fault-no-enemies"))),
            (all, comes_back) => {
                Objective::Hunt { count: count(all, if comes_back { u32::MAX } else { all })? }
            }
        },
    })
}

fn refuse_keys_of_other_kinds(at: Place, doc: &ObjectiveDoc) -> Result<(), DocFault> {
    let only_with = |kinds: &[Kind], key, is_given: bool, belongs: &str| {
        at.refuse(&[(key, is_given && !kinds.contains(&doc.kind))], belongs)
    };
    let survive = &fault_tr!("fault-with-survive");
    only_with(&[Kind::Survive], "seconds", doc.seconds.is_some(), survive)?;
    only_with(&[Kind::Rings], "in_order", doc.in_order.is_some(), "kind = \"rings\"")?;
    let counted = &fault_tr!("fault-with-count");
    only_with(&[Kind::Rings, Kind::Hunt], "count", doc.count.is_some(), counted)
}
