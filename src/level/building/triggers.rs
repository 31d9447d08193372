//! Builds the triggers from the `[[triggers]]` tables. An object that a trigger starts is changed
//! to wait for that trigger.

use super::arena::Arena;
use super::cutscenes;
use super::names::{Named, Names};
use super::parts::StageParts;
use crate::level::doc::{TriggerDoc, plain_lines};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::choice::excerpt;
use crate::level::faults::wording::fault_tr;
use crate::level::limits;
use crate::sim::geometry::{Movement, Mover, SolidRole};
use crate::sim::stage::{Arrival, Condition, Trigger};
use crate::sim::ticks;
use crate::text::tr;
use glam::Vec3;
use std::ops::RangeInclusive;

/// The default radius of a trigger's zone, in metres.
pub const ZONE_RADIUS: f32 = 60.0;
/// The maximum number of characters in the message that a trigger shows to the player.
pub const LINE_LENGTH: usize = 80;
/// A trigger opens a solid, like a door, by sliding the solid down by its own height. This is the
/// average speed of that slide, in m/s.
const DOOR_SPEED: f32 = 40.0;

/// The times after the win at which a trigger may fire, in seconds. The result screen waits for such
/// a trigger's cutscene.
const SECONDS_AFTER_WIN: RangeInclusive<f32> = 0.0..=20.0;

/// Links a trigger, given by its index, to the objects that have one name. Returns None if no such
/// object supports the action, or if another trigger already controls one of the objects.
type Act = fn(&mut StageParts, &Named, usize) -> Option<()>;

/// Builds all triggers. `rings` and `objectives` are the numbers of rings and objectives in the
/// level.
pub fn build(
    docs: &[TriggerDoc],
    arena: &Arena,
    names: &Names,
    parts: &mut StageParts,
    rings: usize,
    objectives: usize,
) -> Result<Vec<Trigger>, DocFault> {
    let mut numbers = 0..;
    Place::ROOT.key("triggers").each(docs, 0..=limits::TRIGGERS, |at, doc| {
        let number = numbers.next().unwrap_or_default();
        let acts: [(_, _, Act, _); 3] = [
            ("start", &doc.start, start, "fault-cannot-start"),
            ("stop", &doc.stop, stop, "fault-cannot-stop"),
            ("open", &doc.open, open, "fault-cannot-open"),
        ];
        for (key, given, act, refusal) in acts {
            at.key(key).each(given, 0..=limits::PATH_POINTS, |at, name| {
                act(parts, names.find(at, name)?, number)
                    .ok_or_else(|| at.fault(tr!(refusal, name = excerpt(name))))
            })?;
        }
        let sheds = at.key("shed").each(&doc.shed, 0..=limits::PATH_POINTS, |at, name| {
            let solids = &names.find(at, name)?.solids;
            if solids.is_empty() || !solids.iter().all(|&solid| parts.solids[solid].can_change()) {
                return Err(at.fault(fault_tr!("fault-cannot-shed", name = excerpt(name))));
            }
            let is_target =
                |&solid: &usize| matches!(parts.solids[solid].role, SolidRole::Target(_));
            if solids.iter().any(is_target) {
                return Err(at.fault(fault_tr!("fault-cannot-shed-target", name = excerpt(name))));
            }
            Ok(solids.clone())
        })?;
        let show = |show| cutscenes::build(at.key("show"), show, arena, names);
        Ok(Trigger {
            sheds: sheds.concat(),
            cutscene: doc.show.as_ref().map(show).transpose()?,
            condition: condition(at, doc, arena, names, parts, rings, objectives)?,
            line: doc.say.as_deref().map(|line| plain_lines(line, LINE_LENGTH)),
            sets_checkpoint: doc.checkpoint,
            ends_objective: doc.next_objective,
            hour: doc.hour,
            weather: doc.weather,
        })
    })
}

fn condition(
    at: Place,
    doc: &TriggerDoc,
    arena: &Arena,
    names: &Names,
    parts: &StageParts,
    rings: usize,
    objectives: usize,
) -> Result<Condition, DocFault> {
    let zone = |point| {
        let centre =
            arena.place_on_map(at.key("zone"), at.key("zone").point(point)?, doc.above_ground)?;
        Ok(Condition::Zone {
            centre,
            radius: at.key("radius").number_or(doc.radius, ZONE_RADIUS, limits::LENGTH)?,
        })
    };
    let destroyed = |name: &str| {
        let Named { solids, enemies, .. } = names.find(at.key("destroyed"), name)?;
        let solids: Vec<_> =
            solids.iter().copied().filter(|&solid| parts.solids[solid].health.is_some()).collect();
        if solids.is_empty() && enemies.is_empty() {
            return Err(at
                .key("destroyed")
                .fault(fault_tr!("fault-cannot-destroy", name = excerpt(name))));
        }
        Ok(Condition::Destroyed { solids, enemies: enemies.clone() })
    };
    let snapped = |name: &str| {
        let at = at.key("snapped");
        let enemies = &names.find(at, name)?.enemies;
        if !enemies.iter().any(|&enemy| parts.spawns[enemy].can_be_snapped()) {
            return Err(at.fault(fault_tr!("fault-cannot-snap", name = excerpt(name))));
        }
        Ok(Condition::Snapped(enemies.clone()))
    };
    let whole = |key, value, most: usize| at.key(key).whole(value, 1..=most as u32);
    let wait = at.key("time").optional(doc.time, 0.0..=*limits::SECONDS.end())?.map(ticks);
    let given = [
        doc.zone.map(zone),
        wait.filter(|_| doc.objective.is_none() && !doc.won).map(|wait| Ok(Condition::Tick(wait))),
        doc.rings.map(|count| whole("rings", count, rings).map(Condition::Rings)),
        doc.kills.map(|count| whole("kills", count, u32::MAX as usize).map(Condition::Kills)),
        doc.destroyed.as_deref().map(destroyed),
        doc.snapped.as_deref().map(snapped),
        doc.won.then(|| {
            let seconds = at.key("time").number_or(doc.time, 0.0, SECONDS_AFTER_WIN)?;
            Ok(Condition::Won(ticks(seconds)))
        }),
        doc.objective.map(|number| {
            let number = whole("objective", number, objectives)? as usize - 1;
            Ok(Condition::Objective { number, ticks: wait.unwrap_or(0) })
        }),
    ];
    at.refuse(&[("radius", doc.radius.is_some() && doc.zone.is_none())], "`zone`")?;
    match <[_; 1]>::try_from(Vec::from_iter(given.into_iter().flatten())) {
        Ok([condition]) => condition,
        Err(_) => Err(at.table_fault(fault_tr!("fault-one-condition"))),
    }
}

fn start(parts: &mut StageParts, named: &Named, trigger: usize) -> Option<()> {
    let mut count = named.hazards.len() + named.enemies.len() + named.vehicles.len();
    for &vehicle in &named.vehicles {
        claim(&mut parts.vehicles[vehicle].trigger, trigger)?;
    }
    for &solid in &named.solids {
        if let Some(mover) = &mut parts.solids[solid].mover {
            claim(&mut mover.trigger, trigger)?;
            count += 1;
        }
    }
    for &hazard in &named.hazards {
        claim(&mut parts.hazards[hazard].starts, trigger)?;
    }
    for &enemy in &named.enemies {
        let before =
            std::mem::replace(&mut parts.spawns[enemy].arrival, Arrival::ReleasedBy(trigger));
        if before != Arrival::Wave(1) {
            return None;
        }
    }
    (count > 0).then_some(())
}

fn stop(parts: &mut StageParts, named: &Named, trigger: usize) -> Option<()> {
    if named.hazards.is_empty() {
        return None;
    }
    named.hazards.iter().try_for_each(|&hazard| claim(&mut parts.hazards[hazard].stops, trigger))
}

fn open(parts: &mut StageParts, named: &Named, trigger: usize) -> Option<()> {
    if named.solids.is_empty() {
        return None;
    }
    named.solids.iter().try_for_each(|&solid| {
        let depth = parts.solids[solid].size.z + 1.0;
        let movement = Movement::Slide {
            offset: Vec3::NEG_Z * depth,
            seconds: depth / DOOR_SPEED,
            rest: None,
        };
        claim(
            &mut parts.solids[solid].mover,
            Mover { movement, pivot: Vec3::ZERO, head_start: 0.0, trigger: Some(trigger) },
        )
    })
}

/// Stores `value` in `slot`. Returns None if the slot was already occupied.
fn claim<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}
