//! What the menus call the content.

use crate::content::{Biome, Challenge, Difficulty, Unlock};
use crate::level::{LevelError, LightGhost};
use crate::run::Run;
use crate::session::Card;
use crate::text::{grouped, minutes, tenths, tr};
use std::path::Path;

pub fn world_name(biome: Biome) -> String {
    tr!(format!("world-{}", biome.id()))
}

/// What a medal asks for. One that needs no score is given for the win itself.
pub fn medal_target(score: u32) -> String {
    if score == 0 { tr!("medal-for-a-win") } else { grouped(score) }
}

pub fn unlock_name(unlock: Unlock) -> String {
    tr!(match unlock {
        Unlock::Ship(ship) => format!("ship-{}", ship.id()),
        Unlock::Paint(paint) => format!("paint-{}", paint.id()),
        Unlock::Trail(trail) => format!("trail-{}", trail.id()),
    })
}

/// Its name, with what kind of thing it is.
pub fn unlock_in_full(unlock: Unlock) -> String {
    let name = unlock_name(unlock);
    match unlock {
        Unlock::Ship(_) => tr!("unlock-ship", name = name),
        Unlock::Paint(_) => tr!("unlock-paint", name = name),
        Unlock::Trail(_) => tr!("unlock-trail", name = name),
    }
}

pub fn challenge(challenge: Challenge) -> String {
    match challenge {
        Challenge::Time(seconds) => tr!("challenge-time", time = minutes(seconds as f32)),
        Challenge::NoHits => tr!("challenge-no-hits"),
        Challenge::NoShots => tr!("challenge-no-shots"),
        Challenge::NoDash => tr!("challenge-no-dash"),
        Challenge::NoPickups => tr!("challenge-no-pickups"),
        Challenge::FlatOut => tr!("challenge-flat-out"),
        Challenge::SideRings(count) => tr!("challenge-side-rings", count = count),
        Challenge::Chain(count) => tr!("challenge-chain", count = count),
        Challenge::Feat(feat, count) => tr!(format!("feat-{}.challenge", feat.id()), count = count),
        Challenge::Pack(count) => tr!("challenge-pack", count = count),
        Challenge::Kills(count) => tr!("challenge-kills", count = count),
        Challenge::Rams(count) => tr!("challenge-rams", count = count),
        Challenge::First => tr!("challenge-first"),
        Challenge::Wards(percent) => tr!("challenge-wards", percent = percent),
        Challenge::Ship(ship) => tr!("challenge-ship", ship = unlock_name(Unlock::Ship(ship))),
    }
}

/// A ghost's time, to a tenth of a second, and its score.
pub fn flight_result(flight: &LightGhost) -> String {
    let time = tenths(flight.seconds());
    tr!("ghost-result", time = time, score = grouped(flight.score))
}

/// The same, with how it was flown.
pub fn flight_result_in_full(flight: &LightGhost) -> String {
    format!("{} · {}", flight_result(flight), conditions(flight.difficulty, flight.is_assisted))
}

/// The difficulty, and the no-damage assist if that was on.
pub fn conditions(difficulty: Difficulty, is_assisted: bool) -> String {
    let difficulty = tr!(format!("setting-difficulty.{}", difficulty.id()));
    if is_assisted { tr!("conditions-assisted", difficulty = difficulty) } else { difficulty }
}

/// The level's name, and how it is being flown.
pub fn flight_title(run: &Run) -> String {
    let state = run.sim().state();
    format!(
        "{} · {}",
        run.title(),
        conditions(state.player.ship.difficulty, state.player.was_invulnerable)
    )
}

/// The player's best score, with how it was flown unless that was the usual way.
pub fn best_score(card: &Card) -> Option<String> {
    let score = grouped(card.best?);
    Some(match card.difficulty == Difficulty::default() && !card.is_assisted {
        true => score,
        false => format!("{score} · {}", conditions(card.difficulty, card.is_assisted)),
    })
}

/// A level's fault with its file's folders left off, which would fill the screen.
pub fn with_short_path(error: LevelError) -> LevelError {
    let name = Path::new(&error.file).file_name().map(|name| name.to_string_lossy().into_owned());
    LevelError { file: name.unwrap_or(error.file), ..error }
}
