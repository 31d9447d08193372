//! Builds the hazards from the `[[hazards]]` tables.

use super::arena::Arena;
use super::names::Names;
use crate::content::hazards::{Aiming, HazardKind, HazardShape, HazardSpec};
use crate::level::doc::HazardDoc;
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::limits;
use crate::sim::stage::hazard::{Aim, Hazard, HazardCycle, Volume, WARNING_SECONDS};

/// The highest `speed` that a hazard may have, in m/s.
const MAX_SPEED: f32 = 80.0;

pub fn build(
    docs: &[HazardDoc],
    arena: &Arena,
    names: &mut Names,
) -> Result<Vec<Hazard>, DocFault> {
    let mut aimed = 0;
    let hazards = Place::ROOT.key("hazards").each(docs, 0..=limits::HAZARDS, |at, doc| {
        let rides = names.vehicle(at.key("rides"), doc.rides.as_deref())?;
        let hazard = hazard(at, doc, arena, rides, aimed)?;
        if hazard.aim.is_some() {
            aimed += 1;
        }
        Ok(hazard)
    })?;
    for (index, doc) in docs.iter().enumerate() {
        names.entry(doc.name.as_deref(), |named| named.hazards.push(index));
    }
    Ok(hazards)
}

/// Builds one hazard. If the hazard aims at the ship, `slot` becomes the index of its entry in
/// `State::aims`.
fn hazard(
    at: Place,
    doc: &HazardDoc,
    arena: &Arena,
    rides: Option<usize>,
    slot: usize,
) -> Result<Hazard, DocFault> {
    let kind = doc.kind;
    let spec = doc.kind.spec();
    let refuse_unless = |key, is_given, has_key: fn(&HazardSpec) -> bool| {
        let kinds = Vec::from_iter(HazardKind::ALL.into_iter().filter(|it| has_key(it.spec())));
        at.refuse_unless(key, is_given, kind, &kinds)
    };
    refuse_unless("to", doc.to.is_some(), |spec| spec.shape == HazardShape::Line)?;
    refuse_unless("height", doc.height.is_some(), |spec| spec.shape.height().is_some())?;
    refuse_unless("range", doc.range.is_some(), |spec| spec.aiming != Aiming::Never)?;
    let default_range = match spec.aiming {
        Aiming::Always { range } => Some(range),
        Aiming::Never | Aiming::Optional => None,
    };
    let range = at.key("range").optional(doc.range, limits::LENGTH)?.or(default_range);
    let every = doc.every.or(spec.period);
    at.refuse(&[("to", doc.to.is_some() && range.is_some())], &fault_tr!("fault-with-no-range"))?;
    at.refuse(&[("range", range.is_some() && every.is_none())], "`every`")?;
    refuse_unless("speed", doc.speed.is_some(), |spec| spec.speed.is_some())?;

    let place = |key, point| {
        arena.place_or_ride(at.key(key), at.key(key).point(point)?, doc.above_ground, rides)
    };
    let radius = at.key("radius").number_or(doc.radius, spec.radius, limits::HAZARD_RADIUS)?;
    let from = place("position", doc.position)?;
    let volume = if let Some(height) = spec.shape.height() {
        let height = at.key("height").number_or(doc.height, height, limits::SOLID_SIZE)?;
        Volume::Column { base: from, radius, height }
    } else if spec.shape == HazardShape::Line && range.is_none() {
        Volume::Capsule { from, to: place("to", at.require("to", doc.to)?)?, radius }
    } else {
        Volume::Capsule { from, to: from, radius }
    };

    Ok(Hazard {
        kind,
        volume,
        rides,
        aim: range.map(|range| Aim { range, slot }),
        speed: at.key("speed").number_or(doc.speed, spec.speed.unwrap_or(0.0), 0.0..=MAX_SPEED)?,
        cycle: cycle(at, doc, every)?,
        starts: None,
        stops: None,
    })
}

fn cycle(at: Place, doc: &HazardDoc, every: Option<f32>) -> Result<Option<HazardCycle>, DocFault> {
    let Some(every) = every else {
        at.refuse(
            &[("seconds", doc.seconds.is_some()), ("head_start", doc.head_start.is_some())],
            "`every`",
        )?;
        return Ok(None);
    };
    let longest = *limits::CYCLE_SECONDS.end();
    let default = doc.kind.spec().active_seconds;
    let active = at.key("seconds").number_or(doc.seconds, default, limits::CYCLE_SECONDS)?;
    Ok(Some(HazardCycle {
        period: at.key("every").number(every, WARNING_SECONDS + active..=longest)?,
        active,
        head_start: at.key("head_start").number_or(doc.head_start, 0.0, 0.0..=longest)?,
    }))
}
