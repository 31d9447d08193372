//! Builds the cutscenes: those of the triggers' `show` tables, and the default cutscene for a boss's
//! death.

use super::arena::Arena;
use super::names::Names;
use crate::level::doc::ShowDoc;
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::choice::excerpt;
use crate::level::faults::wording::fault_tr;
use crate::sim::geometry::Solid;
use crate::sim::stage::{Boss, Condition, Cutscene, Focus, SceneOrigin, Trigger};
use crate::sim::ticks;
use glam::{Vec3, vec3};
use std::ops::RangeInclusive;

const SECONDS: RangeInclusive<f32> = 1.0..=8.0;
const DEFAULT_SECONDS: f32 = 4.0;
const ZOOM: RangeInclusive<f32> = 1.0..=3.0;
/// In the default cutscene of a boss's death, the camera moves between these two offsets from the
/// boss's body. The unit is the body's diagonal.
const DEATH_PATH: [Vec3; 2] = [vec3(-1.1, 0.6, 0.4), vec3(-0.8, 1.1, 0.5)];
/// A smaller boss is shown as if its body's diagonal had this length, in metres.
const SMALLEST_DIAGONAL: f32 = 110.0;

pub fn build(at: Place, doc: &ShowDoc, arena: &Arena, names: &Names) -> Result<Cutscene, DocFault> {
    let rides = names.vehicle(at.key("rides"), doc.rides.as_deref())?;
    at.refuse(&[("rides", rides.is_some() && doc.near_ship)], "`near_ship = false`")?;
    let place =
        |key, point| arena.place_or_ride(at.key(key), at.key(key).point(point)?, false, rides);
    let focus = match &doc.subject {
        None => Focus::Point(place("at", at.require("at", doc.at)?)?),
        Some(name) => {
            at.refuse(&[("at", doc.at.is_some())], &fault_tr!("fault-with-no-subject"))?;
            let at = at.key("subject");
            let solid = names.find(at, name)?.solids.first();
            let no_solid = || at.fault(fault_tr!("fault-not-a-solid", name = excerpt(name)));
            Focus::Solid(*solid.ok_or_else(no_solid)?)
        }
    };
    Ok(Cutscene {
        focus,
        from: place("from", doc.from)?,
        to: place("to", doc.to.unwrap_or(doc.from))?,
        origin: match rides {
            Some(vehicle) => SceneOrigin::Vehicle(vehicle),
            None if doc.near_ship => SceneOrigin::Ship,
            None => SceneOrigin::Arena,
        },
        ticks: ticks(at.key("seconds").number_or(doc.seconds, DEFAULT_SECONDS, SECONDS)?),
        zoom: at.key("zoom").number_or(doc.zoom, 1.0, ZOOM)?,
    })
}

/// The trigger that shows the death of a boss whose last phase wins the level. Returns `None` if the
/// level goes on after the boss, or has its own cutscene for the win.
pub fn boss_death(
    boss: &Boss,
    solids: &[Solid],
    triggers: &[Trigger],
    objectives: usize,
) -> Option<Trigger> {
    let shows_win = |trigger: &Trigger| {
        matches!(trigger.condition, Condition::Won(_)) && trigger.cutscene.is_some()
    };
    if boss.first_objective + Boss::PHASES < objectives || triggers.iter().any(shows_win) {
        return None;
    }
    let body = &solids[boss.body];
    let diagonal = body.size.length().max(SMALLEST_DIAGONAL);
    let [from, to] = DEATH_PATH.map(|offset| body.centre(body.base) + offset * diagonal);
    let cutscene = Cutscene {
        focus: Focus::Solid(boss.body),
        from,
        to,
        origin: SceneOrigin::Vehicle(boss.vehicle),
        ticks: ticks(DEFAULT_SECONDS),
        zoom: 1.0,
    };
    Some(Trigger {
        condition: Condition::Won(0),
        line: None,
        sets_checkpoint: false,
        ends_objective: false,
        hour: None,
        weather: None,
        sheds: Vec::new(),
        cutscene: Some(cutscene),
    })
}
