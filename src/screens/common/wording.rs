//! Translated names and descriptions that several menus show.

use crate::content::{Biome, Difficulty, Unlock};
use crate::level::{LevelError, LightGhost};
use crate::run::Run;
use crate::session::Card;
use crate::sim::{Measurement, Medals};
use crate::text::{grouped, hundredths, tenths, tr};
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

/// Formats a ghost's time, to a tenth of a second, and its score.
pub fn flight_result(flight: &LightGhost) -> String {
    let time = tenths(flight.seconds());
    tr!("ghost-result", time = time, score = grouped(flight.score))
}

/// Formats a ghost's time and score, followed by its difficulty and assist.
pub fn flight_result_in_full(flight: &LightGhost) -> String {
    format!("{} · {}", flight_result(flight), conditions(flight.difficulty, flight.is_assisted))
}

/// Formats the name of a difficulty, and marks the flight as assisted if `is_assisted`.
pub fn conditions(difficulty: Difficulty, is_assisted: bool) -> String {
    let difficulty = tr!(format!("setting-difficulty.{}", difficulty.id()));
    if is_assisted { tr!("conditions-assisted", difficulty = difficulty) } else { difficulty }
}

/// Formats the name of a run's level, followed by the run's difficulty and assist.
pub fn flight_title(run: &Run) -> String {
    let state = run.sim().state();
    format!(
        "{} · {}",
        run.title(),
        conditions(state.player.ship.difficulty, state.player.is_assisted())
    )
}

/// Formats the player's best score. Adds the difficulty and the assist, unless the score is from
/// the default difficulty with no assist.
pub fn best_score(card: &Card) -> Option<String> {
    let score = grouped(card.best?);
    Some(match card.difficulty == Difficulty::default() && !card.is_assisted {
        true => score,
        false => format!("{score} · {}", conditions(card.difficulty, card.is_assisted)),
    })
}

/// Removes the folders from the file path in a level error, because a full path would fill the
/// screen.
pub fn with_short_path(error: LevelError) -> LevelError {
    let name = Path::new(&error.file).file_name().map(|name| name.to_string_lossy().into_owned());
    LevelError { file: name.unwrap_or(error.file), ..error }
}
