//! Generates the sectors of an Expedition. A sector depends only on the run's plan, its own number
//! and its kind, so all players who share a seed meet the same sectors and the same forks.
//!
//! A sector is written as the TOML of an ordinary level. A suspended run stores that text, so the run
//! continues even if this generator changes.

mod course;
mod guardians;
mod routes;
mod site;
#[cfg(test)]
mod tests;

use super::doc::{SectorDoc, StartDoc, Whole};
use super::{LevelError, Source};
use crate::content::Lesson;
use crate::content::expedition::{Plan, RankRule, SectorKind};
use crate::sim::Simulation;
use site::Site;

/// The points of hull that the ship gets back after a guardian.
const REPAIR_AFTER_GUARDIAN: Whole = 1;
/// The lessons that are shown to a player who has not learnt them in the campaign.
const LESSONS: [Lesson; 5] =
    [Lesson::Steer, Lesson::Fire, Lesson::Snap, Lesson::Slice, Lesson::Wrap];

pub fn first_sector(plan: Plan) -> Result<Source, LevelError> {
    sector(plan, Vec::new(), SectorKind::Frontier)
}

/// The sector behind the exit that the ship has just taken. `level` is the level that `sim` flies.
/// Returns `None` if the ship has not taken an exit.
pub fn next_sector(level: &Source, sim: &Simulation) -> Option<Result<Source, LevelError>> {
    let kind = sim.exit_taken()?;
    let current = sim.stage().sector.as_ref()?;
    let before = current.before.iter().copied().chain([current.kind]).collect();
    Some(sector(Plan::named(&level.name)?, before, kind))
}

fn sector(plan: Plan, before: Vec<SectorKind>, kind: SectorKind) -> Result<Source, LevelError> {
    let site = Site { plan, number: before.len(), kind };
    let exits = routes::exits(site);
    let mut level = match kind {
        SectorKind::Boss => guardians::boss(site)?,
        SectorKind::Guards => guardians::guards(site),
        _ => course::level(site, exits.len())?,
    };
    let is_after_guardian = before.last().is_some_and(|kind| kind.is_guardian());
    let repair = match kind {
        SectorKind::Repair => u8::MAX.into(),
        _ if is_after_guardian && !plan.has(RankRule::NoRest) => REPAIR_AFTER_GUARDIAN,
        _ => 0,
    };
    let choices = if plan.has(RankRule::NarrowChoice) { 2 } else { 3 };
    let kit = plan.kit.spec();
    level.name = Some("Expedition".into());
    level.teach = LESSONS.into();
    level.start = Some(StartDoc {
        weapon: Some(kit.weapon),
        power: Some(kit.power.into()),
        ..level.start.unwrap_or_default()
    });
    level.sector = Some(SectorDoc { before, kind, exits, repair, choices });
    Source::of(plan.name(), &level)
}
