//! Builds the objectives from the `[objective]` table or the `[[objectives]]` tables.

use super::names::Names;
use super::parts::StageParts;
use crate::level::doc::{LevelDoc, ObjectiveDoc, ObjectiveKind as Kind, Whole};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::limits;
use crate::sim::WinCondition;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::{Arrival, LossCondition, Objective, SpawnPoint};
use std::ops::Range;

const OBJECTIVE: Place = Place::ROOT.key("objective");
const OBJECTIVES: Place = Place::ROOT.key("objectives");

/// The objective tables of a level, whichever of the two forms the level uses. The list can be
/// empty.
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

/// The number of a level's objectives, and the objectives that rings and targets belong to by
/// default. Objectives are numbered from 1 here, as in a level's file.
#[derive(Clone, Copy)]
pub struct Sequence {
    pub count: usize,
    pub for_rings: u32,
    for_targets: u32,
}

impl Sequence {
    pub fn of(docs: &[ObjectiveDoc]) -> Self {
        let count = docs.len().max(1);
        let first = |is_wanted: fn(Kind) -> bool| {
            docs.iter().position(|doc| is_wanted(doc.kind)).map(|index| index as u32 + 1)
        };
        Self {
            count,
            for_rings: first(Kind::takes_rings).unwrap_or(count as u32),
            for_targets: first(Kind::has_targets).unwrap_or(1),
        }
    }

    /// Converts a table's `objective` key into an index from 0, and applies the default if the key
    /// is missing.
    pub fn index_of(
        self,
        table: Place,
        given: Option<Whole>,
        is_target: bool,
    ) -> Result<usize, DocFault> {
        let default = if is_target { self.for_targets } else { 1 };
        Ok(table.key("objective").whole_or(given, default, 1..=self.count as u32)? as usize - 1)
    }
}

/// Reads a time that applies to the whole level, such as `time_limit`. Fails if more than one
/// objective gives the key.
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

/// Reads `upgrade_every` from the first objective. Only an endless objective has that key, and an
/// endless objective is always the level's only objective.
pub fn upgrade_every(level: &LevelDoc) -> Result<Option<u32>, DocFault> {
    let at = place(level, 0);
    let given = listed(level)?.first().and_then(|doc| doc.upgrade_every);
    given.map(|waves| at.key("upgrade_every").whole(waves, 1..=limits::WAVE)).transpose()
}

/// Builds every objective with its win and loss conditions. `rings` has the range of ring indices
/// for each objective.
pub fn build(
    level: &LevelDoc,
    rings: &[Range<usize>],
    names: &Names,
    parts: &mut StageParts,
) -> Result<Vec<Objective>, DocFault> {
    let docs = listed(level)?;
    let objective = |(index, rings): (usize, &Range<usize>)| {
        let at = place(level, index);
        let count = rings.len() as u32;
        let (win, loss) = match docs.get(index) {
            Some(doc) if doc.kind == Kind::Endless && docs.len() > 1 => {
                return Err(at.table_fault(fault_tr!("fault-endless-in-sequence")));
            }
            Some(doc) => {
                refuse_keys_of_other_kinds(at, doc)?;
                let vehicle = parts.assign_vehicles(at, doc, index, names)?;
                (parts.objective(at, doc, index, count, vehicle)?, parts.loss(at, doc, vehicle)?)
            }
            None if count == 0 => (WinCondition::Free, None),
            None => (WinCondition::Rings { count, in_order: false }, None),
        };
        Ok(Objective { win, loss, rings: rings.clone() })
    };
    rings.iter().enumerate().map(objective).collect()
}

pub fn place(level: &LevelDoc, index: usize) -> Place<'static> {
    if level.objective.is_some() { OBJECTIVE } else { OBJECTIVES.item(index) }
}

impl StageParts {
    /// Makes an objective's vehicles wait until the objective starts, and sets `lead`: how far a
    /// vehicle stays ahead of the ship. In a race, every rival vehicle waits. Returns the index of
    /// the vehicle that the objective names.
    fn assign_vehicles(
        &mut self,
        at: Place,
        doc: &ObjectiveDoc,
        objective: usize,
        names: &Names,
    ) -> Result<Option<usize>, DocFault> {
        if doc.kind == Kind::Race {
            for rival in self.vehicles.iter_mut().filter(|vehicle| vehicle.rival.is_some()) {
                rival.first_objective.get_or_insert(objective);
            }
        }
        let index = names.vehicle(at.key("vehicle"), doc.vehicle.as_deref())?;
        at.refuse(&[("lead", doc.lead.is_some() && index.is_none())], "`vehicle`")?;
        if let Some(vehicle) = index.map(|index| &mut self.vehicles[index]) {
            vehicle.first_objective.get_or_insert(objective);
            if let Some(lead) = at.key("lead").optional(doc.lead, limits::ON_VEHICLE)? {
                vehicle.leads.push((objective, lead));
            }
            if doc.kind == Kind::Chase {
                vehicle.last_objective = Some(objective);
            }
        }
        Ok(index)
    }

    fn objective(
        &mut self,
        at: Place,
        doc: &ObjectiveDoc,
        objective: usize,
        rings: u32,
        vehicle: Option<usize>,
    ) -> Result<WinCondition, DocFault> {
        let count = |all: u32, most: u32| at.key("count").whole_or(doc.count, all, 1..=most);
        Ok(match doc.kind {
            Kind::Free => WinCondition::Free,
            Kind::Endless => WinCondition::Endless,
            Kind::Survive | Kind::Defence => {
                WinCondition::Survive { seconds: own_seconds(at, doc)? }
            }
            Kind::Rings | Kind::Race | Kind::Escape if rings == 0 => {
                return Err(at.table_fault(fault_tr!("fault-no-rings")));
            }
            Kind::Rings => WinCondition::Rings {
                count: count(rings, rings)?,
                in_order: doc.in_order.unwrap_or(false),
            },
            Kind::Race | Kind::Escape => {
                WinCondition::Rings { count: count(rings.div_ceil(2), rings)?, in_order: true }
            }
            Kind::Hunt | Kind::Chase | Kind::Assault => match self.count_targets(objective) {
                (0, _) => return Err(at.table_fault(fault_tr!("fault-no-enemies"))),
                (all, comes_back) => WinCondition::Hunt {
                    count: count(all, if comes_back { u32::MAX } else { all })?,
                },
            },
            Kind::Escort => {
                let vehicle = self.vehicle_that_arrives(at, vehicle)?;
                let route = &self.vehicles[vehicle].route;
                let to = doc.to.map(|to| at.key("to").point(to)).transpose()?;
                let distance = to.map_or(route.length(), |to| {
                    route.nearest(to.extend(0.0), 0.0, route.length())
                });
                WinCondition::Escort { vehicle, distance: distance.min(route.length()) }
            }
        })
    }

    fn loss(
        &self,
        at: Place,
        doc: &ObjectiveDoc,
        vehicle: Option<usize>,
    ) -> Result<Option<LossCondition>, DocFault> {
        let rivals = self.vehicles.iter().filter(|vehicle| vehicle.rival.is_some()).count() as u32;
        let has_ward = self.solids.iter().any(|solid| solid.role == SolidRole::Ward);
        Ok(Some(match doc.kind {
            Kind::Race if rivals == 0 => return Err(at.table_fault(fault_tr!("fault-no-rivals"))),
            Kind::Race => {
                LossCondition::Race { place: at.key("place").whole_or(doc.place, 1, 1..=rivals)? }
            }
            Kind::Chase => LossCondition::Getaway(self.vehicle_that_arrives(at, vehicle)?),
            Kind::Escape => LossCondition::Pursuer(self.vehicle_that_arrives(at, vehicle)?),
            Kind::Escort | Kind::Defence if has_ward => LossCondition::Wards,
            Kind::Escort | Kind::Defence => return Err(at.table_fault(fault_tr!("fault-no-ward"))),
            Kind::Assault => LossCondition::Deadline(own_seconds(at, doc)?),
            Kind::Rings | Kind::Hunt | Kind::Survive | Kind::Endless | Kind::Free => {
                return Ok(None);
            }
        }))
    }

    fn vehicle_that_arrives(&self, at: Place, vehicle: Option<usize>) -> Result<usize, DocFault> {
        let vehicle = at.require("vehicle", vehicle)?;
        match self.vehicles[vehicle].route.lap() {
            Some(_) => Err(at.key("vehicle").fault(fault_tr!("fault-never-arrives"))),
            None => Ok(vehicle),
        }
    }

    fn enemies(&mut self, objective: usize) -> impl Iterator<Item = &mut SpawnPoint> {
        let is_listed = |spawn: &SpawnPoint| !matches!(spawn.arrival, Arrival::LaunchedBy(_));
        self.spawns
            .iter_mut()
            .filter(move |spawn| is_listed(spawn) && spawn.objective() == objective)
    }

    /// Returns the number of an objective's targets, and whether any target respawns. If nothing is
    /// marked as a target, this function marks all of the objective's enemies.
    fn count_targets(&mut self, objective: usize) -> (u32, bool) {
        let solids =
            self.solids.iter().filter(|solid| solid.role == SolidRole::Target(objective)).count();
        if solids == 0 && !self.enemies(objective).any(|spawn| spawn.is_target) {
            self.enemies(objective).for_each(|spawn| spawn.is_target = true);
        }
        let enemies = self.enemies(objective).filter(|spawn| spawn.is_target).count();
        let comes_back =
            self.enemies(objective).any(|spawn| spawn.is_target && spawn.respawn.is_some());
        ((enemies + solids) as u32, comes_back)
    }
}

fn own_seconds(at: Place, doc: &ObjectiveDoc) -> Result<f32, DocFault> {
    at.key("seconds").number(at.require("seconds", doc.seconds)?, limits::SECONDS)
}

fn refuse_keys_of_other_kinds(at: Place, doc: &ObjectiveDoc) -> Result<(), DocFault> {
    let kind = doc.kind;
    let is_timed = matches!(kind, Kind::Survive | Kind::Defence | Kind::Assault);
    at.refuse(
        &[("seconds", doc.seconds.is_some() && !is_timed)],
        &fault_tr!("fault-with-survive"),
    )?;
    let is_counted = kind.takes_rings() || kind.has_targets();
    at.refuse(&[("count", doc.count.is_some() && !is_counted)], &fault_tr!("fault-with-count"))?;
    at.refuse_unless("in_order", doc.in_order.is_some(), kind, &[Kind::Rings])?;
    at.refuse_unless("upgrade_every", doc.upgrade_every.is_some(), kind, &[Kind::Endless])?;
    at.refuse_unless("place", doc.place.is_some(), kind, &[Kind::Race])?;
    at.refuse_unless("to", doc.to.is_some(), kind, &[Kind::Escort])
}
