//! The `[objective]` table.

use super::check::{DocFault, Place};
use super::doc::{ObjectiveDoc, ObjectiveKind as Kind};
use super::limits;
use super::wording::fault_tr;
use crate::sim::Objective;
use crate::sim::stage::{Arrival, SpawnPoint};

pub const OBJECTIVE: Place = Place::ROOT.key("objective");

pub fn build(
    doc: Option<&ObjectiveDoc>,
    rings: u32,
    spawns: &mut [SpawnPoint],
) -> Result<Objective, DocFault> {
    let Some(doc) = doc else {
        return Ok(if rings == 0 {
            Objective::Free
        } else {
            Objective::Rings { count: rings, in_order: false }
        });
    };
    refuse_keys_of_other_kinds(doc)?;
    let count = |all: u32, most: u32| OBJECTIVE.key("count").whole_or(doc.count, all, 1..=most);
    Ok(match doc.kind {
        Kind::Free => Objective::Free,
        Kind::Endless => Objective::Endless,
        Kind::Survive => {
            let seconds = OBJECTIVE.require("seconds", doc.seconds)?;
            Objective::Survive {
                seconds: OBJECTIVE.key("seconds").number(seconds, limits::SECONDS)?,
            }
        }
        Kind::Rings if rings == 0 => {
            return Err(OBJECTIVE.table_fault(fault_tr!("fault-no-rings")));
        }
        Kind::Rings => Objective::Rings {
            count: count(rings, rings)?,
            in_order: doc.in_order.unwrap_or(false),
        },
        Kind::Hunt if spawns.is_empty() => {
            return Err(OBJECTIVE.table_fault(fault_tr!("fault-no-enemies")));
        }
        Kind::Hunt => {
            mark_all_if_none_is_marked(spawns);
            let targets = || spawns.iter().filter(|spawn| spawn.is_target);
            let all = targets().count() as u32;
            let most = if targets().any(|spawn| spawn.respawn.is_some()) { u32::MAX } else { all };
            Objective::Hunt { count: count(all, most)? }
        }
    })
}

fn refuse_keys_of_other_kinds(doc: &ObjectiveDoc) -> Result<(), DocFault> {
    let only_with = |kinds: &[Kind], key, is_given: bool, belongs: &str| {
        OBJECTIVE.refuse(&[(key, is_given && !kinds.contains(&doc.kind))], belongs)
    };
    let survive = &fault_tr!("fault-with-survive");
    only_with(&[Kind::Survive], "seconds", doc.seconds.is_some(), survive)?;
    only_with(&[Kind::Rings], "in_order", doc.in_order.is_some(), "kind = \"rings\"")?;
    let counted = &fault_tr!("fault-with-count");
    only_with(&[Kind::Rings, Kind::Hunt], "count", doc.count.is_some(), counted)
}

/// A hunt that marks no target is a hunt for every enemy that the level lists.
fn mark_all_if_none_is_marked(spawns: &mut [SpawnPoint]) {
    if !spawns.iter().any(|spawn| spawn.is_target) {
        for spawn in spawns {
            spawn.is_target = matches!(spawn.arrival, Arrival::Wave(_));
        }
    }
}
