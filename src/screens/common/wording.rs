//! Translated names and descriptions that several menus show.

use crate::content::expedition::{Reward, RunResult, SECTORS};
use crate::content::{Biome, Difficulty, Unlock, Upgrade};
use crate::level::{LevelError, LightGhost, Source};
use crate::run::Run;
use crate::sim::{Measure, Measurement, Medals};
use crate::storage::{Record, RecordOrigin, Store};
use crate::text::{grouped, hundredths, isolated, tr};
use crate::ui::Colour;
use crate::ui::theme::{GOLD, MIST};
use std::path::Path;

pub use crate::hud::challenge_words as challenge;

pub fn world_name(biome: Biome) -> String {
    tr!(format!("world-{}", biome.id()))
}

/// Formats a score, or a time to a hundredth of a second.
pub fn measurement(measurement: Measurement) -> String {
    match measurement {
        Measurement::Score(points) => grouped(points),
        Measurement::Time(time) => hundredths(time),
    }
}

/// The label of a medal's target.
pub fn medal_target(target: Measurement) -> String {
    if target == Medals::ANY_WIN { tr!("medal-for-a-win") } else { measurement(target) }
}

/// The label of the button that opens a level.
pub fn fly_label(has_suspended_run: bool) -> String {
    tr!(if has_suspended_run { "title-continue" } else { "fly" })
}

pub fn unlock_name(unlock: Unlock) -> String {
    tr!(match unlock {
        Unlock::Ship(ship) => format!("ship-{}", ship.id()),
        Unlock::Paint(paint) => format!("paint-{}", paint.id()),
        Unlock::Trail(trail) => format!("trail-{}", trail.id()),
    })
}

/// The name of an unlockable item, together with its kind: ship, paint or trail.
pub fn unlock_in_full(unlock: Unlock) -> String {
    let name = unlock_name(unlock);
    match unlock {
        Unlock::Ship(_) => tr!("unlock-ship", name = name),
        Unlock::Paint(_) => tr!("unlock-paint", name = name),
        Unlock::Trail(_) => tr!("unlock-trail", name = name),
    }
}

/// Formats a ghost's score or time, whichever the level uses. A score from an earlier version of
/// the rules cannot be compared, so the text then gives the time to beat, followed by the score and
/// a note.
pub fn flight_result(flight: &LightGhost, measure: Measure) -> String {
    let time = measurement(flight.measured_by(Measure::Time));
    let score = grouped(flight.score);
    match (measure, measure.against(flight.rules)) {
        (Measure::Time, _) => time,
        (Measure::Score, Measure::Score) => tr!("ghost-points", score = score),
        (Measure::Score, Measure::Time) => {
            let result = tr!("ghost-result", time = time, score = score);
            format!("{result} ({})", tr!("best.earlier-rules"))
        }
    }
}

/// Formats the name of a difficulty, and marks the flight as assisted if `is_assisted`.
pub fn conditions(difficulty: Difficulty, is_assisted: bool) -> String {
    let difficulty = tr!(format!("setting-difficulty.{}", difficulty.id()));
    if is_assisted { tr!("conditions-assisted", difficulty = difficulty) } else { difficulty }
}

/// Formats the name of a run's level, followed by the run's difficulty and assist.
pub fn flight_title(run: &Run) -> String {
    let state = run.sim().state();
    let title = match run.plan() {
        Some(plan) => format!("{} · {}", run.title(), tr!("expedition-rank", number = plan.rank)),
        None => run.title(),
    };
    format!("{title} · {}", conditions(state.player.ship.difficulty, state.player.is_assisted()))
}

/// Returns a note on the conditions of a best result, such as its difficulty. Returns `None` for an
/// unassisted result at the default difficulty, if those are the current settings.
pub fn record_note(record: Record) -> Option<String> {
    match record.origin {
        RecordOrigin::SameClass(class)
            if class.difficulty == Difficulty::default() && !class.is_assisted =>
        {
            None
        }
        RecordOrigin::SameClass(class) | RecordOrigin::OtherClass(class) => {
            Some(conditions(class.difficulty, class.is_assisted))
        }
        RecordOrigin::EarlierCourse => Some(tr!("best.earlier-course")),
        RecordOrigin::EarlierRules => Some(tr!("best.earlier-rules")),
    }
}

/// Formats a best result, followed by a note on its conditions if there is such a note.
pub fn record(record: Record) -> String {
    let value = measurement(record.value);
    match record_note(record) {
        Some(note) => format!("{value} · {note}"),
        None => value,
    }
}

/// The colour of a best result: gold if the result was set under the current settings and rules,
/// and grey otherwise.
pub fn record_colour(record: Record) -> Colour {
    if matches!(record.origin, RecordOrigin::SameClass(_)) { GOLD } else { MIST }
}

/// Removes the folders from the file path in a level error, because a full path would fill the
/// screen.
pub fn with_short_path(error: LevelError) -> LevelError {
    let name = Path::new(&error.file).file_name().map(|name| name.to_string_lossy().into_owned());
    LevelError { file: name.unwrap_or(error.file), ..error }
}

pub fn upgrade_name(upgrade: Upgrade) -> String {
    tr!(format!("upgrade-{}", upgrade.id()))
}

pub fn reward_name(reward: Reward) -> String {
    match reward {
        Reward::Upgrade(upgrade) => upgrade_name(upgrade),
        Reward::Kit(kit) => tr!("expedition-kit", name = tr!(format!("kit-{}", kit.id()))),
    }
}

/// Formats how far an Expedition got, and its score. Unusual conditions follow.
pub fn run_result(result: RunResult) -> String {
    let RunResult { sectors, score, difficulty, is_assisted, .. } = result;
    let words = tr!("expedition-result", count = sectors, all = SECTORS, score = grouped(score));
    match difficulty == Difficulty::default() && !is_assisted {
        true => words,
        false => format!("{words} · {}", conditions(difficulty, is_assisted)),
    }
}

/// Who made one of the player's own or received levels.
pub fn maker_of(level: &Source, store: &Store) -> String {
    match level.describe_words().ok().and_then(|description| description.maker) {
        Some(name) => isolated(&name),
        None if store.is_own_level(level) => tr!("levels-maker.you"),
        None => tr!("levels-maker.friend"),
    }
}
