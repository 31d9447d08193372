//! The `[[hazards]]` tables.

use super::arena::Arena;
use super::check::{DocFault, Place};
use super::doc::HazardDoc;
use super::limits;
use super::names::Names;
use super::wording::fault_tr;
use crate::sim::stage::hazard::HazardKind::{
    self, Avalanche, Beam, Geyser, Lava, Rocks, Shell, Thermal, Twister, Wind,
};
use crate::sim::stage::hazard::{Aim, Beat, Hazard, Volume, WARNING_SECONDS};

/// In m/s.
const STRONGEST: f32 = 80.0;
/// A hazard that is given a beat, and no more, acts for this many seconds of it.
const ACTIVE_SECONDS: f32 = 1.5;
/// A shell bursts for this many seconds, and is thrown this many metres.
const SHELL: (f32, f32) = (0.5, 500.0);

/// A kind's radius, height, speed and beat, unless its level says otherwise.
fn usual(kind: HazardKind) -> (f32, f32, f32, Option<f32>) {
    match kind {
        Geyser => (12.0, 90.0, 0.0, Some(5.0)),
        Beam => (1.5, 0.0, 0.0, None),
        Rocks => (30.0, 120.0, 0.0, Some(3.5)),
        Wind => (40.0, 0.0, 25.0, None),
        Thermal => (25.0, 150.0, 55.0, None),
        Lava => (60.0, 4.0, 0.0, None),
        Shell => (13.0, 0.0, 0.0, Some(4.0)),
        Twister => (20.0, 140.0, 0.0, None),
        Avalanche => (40.0, 60.0, 0.0, None),
    }
}

pub fn build(
    docs: &[HazardDoc],
    arena: &Arena,
    names: &mut Names,
) -> Result<Vec<Hazard>, DocFault> {
    let mut aimed = 0;
    let hazards = Place::ROOT.key("hazards").each(docs, 0..=limits::HAZARDS, |at, doc| {
        let rides = names.vehicle(at.key("rides"), doc.rides.as_deref())?;
        let hazard = hazard(at, doc, arena, rides, aimed)?;
        aimed += usize::from(hazard.aim.is_some());
        Ok(hazard)
    })?;
    for (index, doc) in docs.iter().enumerate() {
        names.entry(doc.name.as_deref(), |named| named.hazards.push(index));
    }
    Ok(hazards)
}

/// `slot` is the number of aimed hazards before it.
fn hazard(
    at: Place,
    doc: &HazardDoc,
    arena: &Arena,
    rides: Option<usize>,
    slot: usize,
) -> Result<Hazard, DocFault> {
    let (kind, (radius, height, speed, every)) = (doc.kind, usual(doc.kind));
    at.refuse_unless("to", doc.to.is_some(), kind, &[Beam, Wind])?;
    at.refuse_unless(
        "height",
        doc.height.is_some(),
        kind,
        &[Geyser, Rocks, Thermal, Lava, Twister, Avalanche],
    )?;
    at.refuse_unless("range", doc.range.is_some(), kind, &[Geyser, Beam, Shell])?;
    let range =
        at.key("range").optional(doc.range, limits::LENGTH)?.or((kind == Shell).then_some(SHELL.1));
    at.refuse(&[("to", doc.to.is_some() && range.is_some())], &fault_tr!("fault-with-no-range"))?;
    at.refuse(&[("range", range.is_some() && doc.every.or(every).is_none())], "`every`")?;
    at.refuse_unless("speed", doc.speed.is_some(), kind, &[Wind, Thermal, Lava])?;
    let place = |key, point| {
        arena.place_or_ride(at.key(key), at.key(key).point(point)?, doc.above_ground, rides)
    };
    let radius = at.key("radius").number_or(doc.radius, radius, limits::HAZARD_RADIUS)?;
    let from = place("position", doc.position)?;
    let volume = match kind {
        Beam | Shell if range.is_some() => Volume::Capsule { from, to: from, radius },
        Beam | Wind => {
            Volume::Capsule { from, to: place("to", at.require("to", doc.to)?)?, radius }
        }
        _ => Volume::Column {
            base: from,
            radius,
            height: at.key("height").number_or(doc.height, height, limits::SOLID_SIZE)?,
        },
    };
    Ok(Hazard {
        kind,
        volume,
        rides,
        aim: range.map(|range| Aim { range, slot }),
        speed: at.key("speed").number_or(doc.speed, speed, 0.0..=STRONGEST)?,
        beat: beat(at, doc, doc.every.or(every))?,
        starts: None,
        stops: None,
    })
}

fn beat(at: Place, doc: &HazardDoc, every: Option<f32>) -> Result<Option<Beat>, DocFault> {
    let Some(every) = every else {
        at.refuse(
            &[("seconds", doc.seconds.is_some()), ("head_start", doc.head_start.is_some())],
            "`every`",
        )?;
        return Ok(None);
    };
    let longest = *limits::BEAT_SECONDS.end();
    let usual = if doc.kind == Shell { SHELL.0 } else { ACTIVE_SECONDS };
    let active = at.key("seconds").number_or(doc.seconds, usual, limits::BEAT_SECONDS)?;
    Ok(Some(Beat {
        period: at.key("every").number(every, WARNING_SECONDS + active..=longest)?,
        active,
        head_start: at.key("head_start").number_or(doc.head_start, 0.0, 0.0..=longest)?,
    }))
}
