//! Builds the part of a stage that makes it a sector of an Expedition.

use crate::content::expedition::{Plan, SECTORS};
use crate::level::doc::SectorDoc;
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::sim::stage::Sector;

const SECTOR: Place = Place::ROOT.key("sector");

/// `name` is the level's name, which must be the name of a plan.
pub fn build(name: &str, doc: &SectorDoc) -> Result<Sector, DocFault> {
    let plan = Plan::named(name).ok_or_else(|| SECTOR.fault(fault_tr!("fault-sector-in-file")))?;
    let before = SECTOR.key("before").each(&doc.before, 0..=SECTORS - 1, |_, &kind| Ok(kind))?;
    let most_exits = if before.len() + 1 < SECTORS { 3 } else { 0 };
    Ok(Sector {
        seed: plan.seed,
        before,
        kind: doc.kind,
        exits: SECTOR.key("exits").each(&doc.exits, 0..=most_exits, |_, &kind| Ok(kind))?,
        repair: SECTOR.key("repair").whole(doc.repair, 0..=u8::MAX.into())? as u8,
        choices: SECTOR.key("choices").whole(doc.choices, 1..=3)? as usize,
        pool: plan.pool,
        first_upgrade: plan.kit.spec().upgrade,
    })
}
