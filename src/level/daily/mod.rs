//! Generates the Daily course: ready-made sections (set pieces) along a winding valley, with a
//! special rule for the day. The course depends only on the date, so all players get the same
//! course.
//!
//! The course is written as the TOML of an ordinary level, so its recordings still work if this
//! generator changes.

mod centre_line;
mod pieces;
mod rule;

pub use jiff::civil::Date;

use super::doc::*;
use super::{LevelError, Source};
use crate::content::{Biome, Hour, PickupKind, Weather};
use crate::sim::math;
use crate::text::{Language, tr};
use centre_line::CentreLine;
use glam::{Vec3, vec3};
use jiff::civil::date;
use quad_rand::RandGenerator;
use rule::Rule;

pub const NAME: &str = "daily";
/// The number of Daily courses that the menu offers: today's course and those of the previous days.
pub const DAYS_IN_MENU: usize = 7;

/// The landscapes that the Daily course uses. This list is separate from `Biome::ALL`, so that
/// adding a landscape to the game does not change the courses of past days.
const WORLDS: [DailyWorld; 5] = [
    DailyWorld { biome: Biome::Atoll, bad_weather: Weather::Storm, floor: -8.0 },
    DailyWorld { biome: Biome::Ember, bad_weather: Weather::Ash, floor: -4.0 },
    DailyWorld { biome: Biome::Glacier, bad_weather: Weather::Blizzard, floor: -4.0 },
    DailyWorld { biome: Biome::Canyon, bad_weather: Weather::Sandstorm, floor: -4.0 },
    DailyWorld { biome: Biome::Orbit, bad_weather: Weather::Clear, floor: 1.0 },
];
const HOURS: [Hour; 4] = [Hour::Dawn, Hour::Night, Hour::Noon, Hour::Sunset];
/// The number of set pieces (ready-made sections) in a course.
const PIECES: usize = 7;
/// The indices of the course's sections that start with a checkpoint.
const CHECKPOINTS: [usize; 2] = [2, 5];
/// The index of the course's section that starts with a repair pickup.
const REPAIR: usize = 4;
/// The ship's distance along the centre line at the start, in metres. The space behind the ship is
/// for a pursuer.
const START: f32 = 200.0;
/// The length of the centre line before the first set piece, in metres.
const RUN_UP: f32 = 320.0;
/// The length of the centre line after the last set piece, in metres.
const RUN_OUT: f32 = 120.0;
/// The length of the whole centre line, in metres.
const LENGTH: f32 = RUN_UP + PIECES as f32 * pieces::LENGTH + RUN_OUT;
/// The height of the start, the checkpoints and the repair pickup, in metres.
const CRUISING_HEIGHT: f32 = 26.0;
/// The width of the valley's floor, in metres.
const VALLEY_WIDTH: f32 = 130.0;
/// The fraction of the rings that the player must take. The player does not have to turn back for a
/// missed ring.
const RINGS_TO_WIN: f32 = 0.6;
/// The score for a silver medal, in points per ring. A bonus ring with a `worth` of N counts as N
/// rings.
const SILVER_PER_RING: Whole = 500;
/// The score for a gold medal, in points per ring.
const GOLD_PER_RING: Whole = 900;
const FIRST_DAY: Date = date(1970, 1, 1);

#[derive(Clone, Copy)]
struct DailyWorld {
    biome: Biome,
    bad_weather: Weather,
    /// The height of the valley's floor, in metres.
    floor: f32,
}

pub fn name_of(date: Date) -> String {
    format!("{NAME}-{date}")
}

/// Parses the date from a name such as `daily-2027-01-31`.
pub fn date_of(name: &str) -> Option<Date> {
    Date::strptime("-%Y-%m-%d", name.strip_prefix(NAME)?).ok()
}

/// The translated name of the special rule for `date`.
pub fn rule_of(date: Date) -> Option<String> {
    Some(tr!(Rule::of(day_number(date)?).message()))
}

pub(super) fn brief_of(date: Date) -> Option<String> {
    Some(tr!(format!("{}.brief", Rule::of(day_number(date)?).message())))
}

pub(super) fn title_of(date: Date) -> String {
    tr!(
        "daily-title",
        date = tr!("date", day = date.day(), month = date.month(), year = date.year())
    )
}

/// The course for a name of the form `daily-YYYY-MM-DD`, in any letter case.
pub(super) fn named(name: &str) -> Option<Result<Source, LevelError>> {
    let date = date_of(&name.to_ascii_lowercase())?;
    Some(level(date, day_number(date)?).and_then(|doc| Source::of(name_of(date), &doc)))
}

fn day_number(date: Date) -> Option<u32> {
    u32::try_from(FIRST_DAY.until(date).ok()?.get_days()).ok()
}

fn level(date: Date, day: u32) -> Result<LevelDoc, LevelError> {
    let random = math::generator(day.into(), 0);
    let rule = Rule::of(day);
    let track = CentreLine::winding(LENGTH, &random);
    let start = vec3(START, 0.0, CRUISING_HEIGHT);
    let mut level = LevelDoc {
        format: 2,
        name: Some(format!("Daily {date}")),
        brief: Language::ENGLISH.during(|| brief_of(date)),
        start: Some(StartDoc {
            position: Some(track.place(start)),
            yaw: Some(track.yaw(START)),
            // The player has never seen this course, so start with a shield.
            shield: Some(5.0),
            ..StartDoc::default()
        }),
        ..setting(day, &track, &random)
    };
    for (place, piece) in pieces::choose(&random).into_iter().take(PIECES).enumerate() {
        let from = RUN_UP + place as f32 * pieces::LENGTH;
        pieces::lay(piece, &track, from, &mut level)?;
        let position = track.place(start.with_x(from));
        if CHECKPOINTS.contains(&place) {
            let zone = Some(position);
            let radius = Some(VALLEY_WIDTH);
            level.triggers.push(TriggerDoc {
                zone,
                radius,
                checkpoint: true,
                ..TriggerDoc::default()
            });
        } else if place == REPAIR {
            let kind = PickupKind::Repair;
            level.pickups.push(PickupDoc { kind, position, above_ground: false, respawn: None });
        }
    }

    let count = |rings: &RingsDoc| rings.count.unwrap_or(1);
    let course_rings: Whole =
        level.rings.iter().filter(|rings| rings.worth.is_none()).map(count).sum();
    let worth: Whole =
        level.rings.iter().map(|rings| count(rings) * rings.worth.unwrap_or(1)).sum();
    // The score is rounded down to a multiple of 1,000.
    let medal = |per_ring: Whole| Some(worth * per_ring * rule.medal_percent() / 100_000 * 1000);
    level.medals = Some(MedalsDoc {
        silver: medal(SILVER_PER_RING),
        gold: medal(GOLD_PER_RING),
        ..MedalsDoc::default()
    });
    let objective = ObjectiveDoc {
        count: Some((course_rings as f32 * RINGS_TO_WIN) as Whole),
        in_order: Some(true),
        ..ObjectiveDoc::default()
    };
    level.objective = Some(rule.apply(&mut level, objective, &track, &random));
    Ok(level)
}

/// Chooses the day's landscape, time of day, weather and terrain. A landscape's time of day differs
/// from its time of day in the previous three courses that used that landscape.
fn setting(day: u32, track: &CentreLine, random: &RandGenerator) -> LevelDoc {
    let visit = day as usize / WORLDS.len();
    let biome_index = day as usize % WORLDS.len();
    let DailyWorld { biome, bad_weather, floor } = WORLDS[biome_index];
    let hour = HOURS[(visit + biome_index) % HOURS.len()];
    let has_bad_weather = (visit + biome_index).is_multiple_of(3) && hour != Hour::Night;
    let valley = ValleyDoc {
        points: track.line(0.0, 0.0).into_iter().map(Vec3::truncate).collect(),
        width: Some(VALLEY_WIDTH),
        floor: Some(floor),
    };
    LevelDoc {
        world: Some(biome),
        hour: Some(hour),
        weather: has_bad_weather.then_some(bad_weather),
        half_size: Some(track.half_size()),
        terrain: Some(TerrainDoc {
            kind: TerrainKind::Hills,
            seed: Some(random.gen_range(0, 100_000).into()),
            height: Some(random.gen_range(100, 210) as f32),
            valleys: vec![valley],
            ..TerrainDoc::default()
        }),
        ..LevelDoc::default()
    }
}
