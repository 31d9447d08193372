//! The fields of the level as a whole: its displayed text, its land, its objectives, its medals and
//! its challenges.

use super::field::Absent::{Never, Off, Usual};
use super::field::*;
use crate::content::{Biome, Feat, Hour, ShipKind, Weather};
use crate::level::building::challenges::COUNTED;
use crate::level::building::ground::DEFAULT_HEIGHT;
use crate::level::building::stage::{DEFAULT_HALF_SIZE, DEFAULT_WAVE_SECONDS};
use crate::level::doc::{BRIEF_LENGTH, ChallengeKind, MAKER_LENGTH, ObjectiveKind, TITLE_LENGTH};

pub const ABOUT: &[Field] = &[
    text("name", "name", TITLE_LENGTH),
    text("brief", "brief", BRIEF_LENGTH).absent(Off),
    text("maker", "maker", MAKER_LENGTH).absent(Off),
    choice("world", "world", "world-", ids!(Biome)),
    choice("hour", "hour", "maker-hour.", ids!(Hour)).absent(Usual),
    choice("weather", "weather", "maker-weather.", ids!(Weather)),
];

fn has_hills(scope: Scope) -> bool {
    scope.is("terrain.kind", &["hills", "image"])
}

pub const LAND: &[Field] = &[
    choice("terrain.kind", "land", "maker-relief.", |_| vec!["flat".into(), "hills".into()])
        .absent(Never)
        .when(|it| !it.has("terrain.file")),
    whole("terrain.seed", "seed", [0.0, 0.0, 99_999.0, 1.0]).when(|it| !it.has("terrain.file")),
    number("terrain.height", "hills", [0.0, DEFAULT_HEIGHT as f64, 2000.0, 10.0]).when(has_hills),
    number("half_size", "half-size", [100.0, DEFAULT_HALF_SIZE as f64, 6000.0, 100.0]),
    number("ceiling", "ceiling", [20.0, 300.0, 5000.0, 20.0]).absent(Usual),
    flag("rules.harmless_ground", "harmless-ground"),
];

fn kind(scope: Scope) -> ObjectiveKind {
    row_of!(ObjectiveKind, scope, "kind")
}

fn vehicles(scope: Scope) -> Vec<String> {
    let names = scope.list("vehicles").iter().filter_map(|it| it.get("name")?.as_str());
    names.map(str::to_owned).collect()
}

pub const OBJECTIVE: &[Field] = &[
    choice("kind", "kind", "option-", ids!(ObjectiveKind)).absent(Never),
    whole("count", "needed", [1.0, 1.0, 10_000.0, 1.0])
        .absent(Usual)
        .when(|it| kind(it).takes_rings()),
    // The same key is listed twice, so that a number of rings never becomes a number of targets.
    whole("count", "targets", [1.0, 1.0, 10_000.0, 1.0])
        .absent(Usual)
        .when(|it| kind(it).has_targets()),
    flag("in_order", "in-order").when(|it| kind(it) == ObjectiveKind::Rings),
    number("seconds", "seconds", [5.0, 60.0, 3600.0, 5.0])
        .absent(Never)
        .when(|it| it.is("kind", &["survive", "defence", "assault"])),
    choice("vehicle", "vehicle", "", vehicles)
        .absent(Never)
        .when(|it| it.is("kind", &["chase", "escort", "escape"]) && !vehicles(it).is_empty()),
    hidden("lead", || 0.into()).when(|it| it.has("vehicle")),
    hidden("to", || vec![0, 0].into()).when(|it| kind(it) == ObjectiveKind::Escort),
    whole("place", "place", [1.0, 1.0, 16.0, 1.0]).when(|it| kind(it) == ObjectiveKind::Race),
    whole("upgrade_every", "upgrade-every", [1.0, 2.0, 100.0, 1.0])
        .absent(Off)
        .when(|it| kind(it) == ObjectiveKind::Endless),
    number("time_limit", "time-limit", [5.0, 120.0, 3600.0, 5.0]).absent(Off),
    number("wave_seconds", "wave-seconds", [4.0, DEFAULT_WAVE_SECONDS as f64, 600.0, 1.0])
        .when(|it| it.is("kind", &["survive", "endless", "defence", "hunt"])),
];

fn has_no_times(scope: Scope) -> bool {
    !["bronze_seconds", "silver_seconds", "gold_seconds"].iter().any(|key| scope.has(key))
}

fn has_no_scores(scope: Scope) -> bool {
    !["bronze", "silver", "gold"].iter().any(|key| scope.has(key))
}

const fn time(key: &'static str, label: &'static str, start: f64) -> Field {
    number(key, label, [1.0, start, 3600.0, 1.0]).absent(Off).when(has_no_scores)
}

const fn score(key: &'static str, label: &'static str, start: f64) -> Field {
    whole(key, label, [0.0, start, 1e8, 500.0]).absent(Off).when(has_no_times)
}

pub const MEDALS: &[Field] = &[
    time("gold_seconds", "gold-time", 60.0),
    score("gold", "gold-score", 10_000.0),
    time("silver_seconds", "silver-time", 90.0),
    score("silver", "silver-score", 5000.0),
    time("bronze_seconds", "bronze-time", 180.0),
    score("bronze", "bronze-score", 1000.0),
];

pub const CHALLENGE: &[Field] = &[
    choice("kind", "kind", "option-", ids!(ChallengeKind)).absent(Never),
    choice("feat", "feat", "feat-", ids!(Feat)).absent(Never).when(|it| it.is("kind", &["feat"])),
    whole("count", "count", [1.0, 3.0, 1000.0, 1.0])
        .absent(Never)
        .when(|it| COUNTED.contains(&row_of!(ChallengeKind, it, "kind"))),
    whole("seconds", "seconds", [1.0, 60.0, 3600.0, 5.0])
        .absent(Never)
        .when(|it| it.is("kind", &["time"])),
    whole("percent", "percent", [5.0, 50.0, 100.0, 5.0])
        .absent(Never)
        .when(|it| it.is("kind", &["wards"])),
    choice("ship", "ship", "ship-", ids!(ShipKind))
        .absent(Never)
        .when(|it| it.is("kind", &["ship"])),
];
