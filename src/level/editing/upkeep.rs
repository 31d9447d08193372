//! Updates a course's objective when its rings change, so that adding or removing rings needs no
//! change in a form.

use super::thing::ThingKind;
use crate::level::doc::{LevelDoc, ObjectiveDoc, Whole};
use crate::sim::axes;

/// The percentage of a new course's rings that the player must take. The player does not have to
/// turn back for a missed ring.
const PERCENT_TO_WIN: Whole = 75;

/// The objective that the editor gives to a course with this many rings.
pub fn usual_objective(rings: Whole) -> ObjectiveDoc {
    ObjectiveDoc {
        count: Some(usual_count(rings)),
        in_order: Some(true),
        ..ObjectiveDoc::default()
    }
}

fn usual_count(rings: Whole) -> Whole {
    (rings * PERCENT_TO_WIN + 99) / 100
}

/// Adjusts the objective of `doc`, which is an edited version of `before`, and turns the start
/// towards a course's first rings. Returns whether `doc` may have changed. A level with several
/// objectives is not adjusted.
pub fn follow_rings(before: &LevelDoc, doc: &mut LevelDoc) -> bool {
    let [old, new] = [before, &*doc].map(yellow_rings);
    if old == new || doc.objective_count() > 1 {
        return false;
    }
    if old == 0 {
        face_first_ring(doc);
    }
    match doc.objective.iter_mut().chain(&mut doc.objectives).next() {
        None if old == 0 => doc.objective = Some(usual_objective(new)),
        Some(objective) if new == 0 && *objective == usual_objective(old) => {
            doc.objective = None;
            doc.objectives.clear();
        }
        Some(objective) if new > 0 && objective.kind.takes_rings() => {
            let follow =
                |count| if count == usual_count(old) { usual_count(new) } else { new.min(count) };
            objective.count = objective.count.map(follow);
        }
        _ => {}
    }
    true
}

fn face_first_ring(doc: &mut LevelDoc) {
    let first = doc
        .things()
        .filter(|thing| thing.kind == ThingKind::Rings)
        .find(|thing| doc.rings[thing.index].is_yellow());
    let ring = first.and_then(|thing| doc.points(thing).first().copied());
    if let Some((ring, start)) = ring.zip(doc.start.as_mut())
        && let Some(position) = start.position
    {
        start.yaw = Some(libm::roundf(axes::yaw_of((ring - position).truncate()).to_degrees()));
    }
}

fn yellow_rings(doc: &LevelDoc) -> Whole {
    let yellow = doc.rings.iter().filter(|rings| rings.is_yellow());
    yellow.map(|rings| rings.count.unwrap_or(1).clamp(0, 1 << 20)).sum()
}
