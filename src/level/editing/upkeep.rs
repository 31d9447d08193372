//! Keeps a course's objective in step with its rings, so that adding or removing rings needs no
//! change in a form.

use crate::level::doc::{LevelDoc, ObjectiveDoc, Whole};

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

/// Adjusts the objective of `doc`, which is an edited version of `before`. Returns whether the
/// objective changed. A level with several objectives is left to its maker.
pub fn follow_rings(before: &LevelDoc, doc: &mut LevelDoc) -> bool {
    let [old, new] = [before, &*doc].map(yellow_rings);
    if old == new || !doc.objectives.is_empty() {
        return false;
    }
    let objective = match doc.objective.clone() {
        None if old == 0 => Some(usual_objective(new)),
        Some(objective) if new == 0 && objective == usual_objective(old) => None,
        Some(objective) if new > 0 && objective.kind.takes_rings() => {
            let follow =
                |count| if count == usual_count(old) { usual_count(new) } else { new.min(count) };
            Some(ObjectiveDoc { count: objective.count.map(follow), ..objective })
        }
        unchanged => unchanged,
    };
    std::mem::replace(&mut doc.objective, objective) != doc.objective
}

fn yellow_rings(doc: &LevelDoc) -> Whole {
    let yellow = doc.rings.iter().filter(|rings| rings.worth.unwrap_or(1) == 1);
    yellow.map(|rings| rings.count.unwrap_or(1).clamp(0, 1 << 20)).sum()
}
