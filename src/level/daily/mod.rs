//! The Daily course: set pieces along a winding valley, under a rule of the day. It is made from
//! the date, and so is the same for everyone.
//!
//! It is written out as an ordinary level, so that a recording of it outlives this generator.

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
/// Today's course, and those of the days before it, can be chosen from the menu.
pub const DAYS_ON_OFFER: usize = 7;

/// Each with its foul weather, and the height of its valley's floor in metres. They are listed
/// here, so that a new world does not change the courses of past days.
const WORLDS: [(Biome, Weather, f32); 5] = [
    (Biome::Atoll, Weather::Storm, -8.0),
    (Biome::Ember, Weather::Ash, -4.0),
    (Biome::Glacier, Weather::Blizzard, -4.0),
    (Biome::Canyon, Weather::Sandstorm, -4.0),
    (Biome::Orbit, Weather::Clear, 1.0),
];
const HOURS: [Hour; 4] = [Hour::Dawn, Hour::Night, Hour::Noon, Hour::Sunset];
const PIECES: usize = 7;
/// The pieces, from 0, that begin with a checkpoint, and the one that begins with a repair.
const CHECKPOINTS: [usize; 2] = [2, 5];
const REPAIR: usize = 4;
// In metres. The track begins behind the ship, which leaves room for a pursuer.
const START: f32 = 200.0;
const RUN_UP: f32 = 320.0;
const RUN_OUT: f32 = 120.0;
const LENGTH: f32 = RUN_UP + PIECES as f32 * pieces::LENGTH + RUN_OUT;
const CRUISING_HEIGHT: f32 = 26.0;
const VALLEY_WIDTH: f32 = 130.0;
/// The share of the rings that wins, so that a miss need not be fetched.
const RINGS_TO_WIN: f32 = 0.6;
/// Silver and gold, in points for each plain ring's worth on the course.
const MEDALS: [Whole; 2] = [500, 900];
const FIRST_DAY: Date = date(1970, 1, 1);

pub fn name_of(date: Date) -> String {
    format!("{NAME}-{date}")
}

/// The date in a name such as `daily-2027-01-31`.
pub fn date_of(name: &str) -> Option<Date> {
    Date::strptime("-%Y-%m-%d", name.strip_prefix(NAME)?).ok()
}

/// The name of the rule of that day.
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
    let (random, rule) = (math::generator(day.into(), 0), Rule::of(day));
    let track = CentreLine::winding(LENGTH, &random);
    let start = vec3(START, 0.0, CRUISING_HEIGHT);
    let mut level = LevelDoc {
        format: 2,
        name: Some(format!("Daily {date}")),
        brief: Language::ENGLISH.during(|| brief_of(date)),
        start: Some(StartDoc {
            position: Some(track.place(start)),
            yaw: Some(track.yaw(START)),
            // Nobody has seen the day's course before.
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
            let (zone, radius) = (Some(position), Some(VALLEY_WIDTH));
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
    let course: Whole = level.rings.iter().filter(|rings| rings.worth.is_none()).map(count).sum();
    let worth: Whole =
        level.rings.iter().map(|rings| count(rings) * rings.worth.unwrap_or(1)).sum();
    let [silver, gold] = MEDALS.map(|points| Some(worth * points * rule.par() / 100_000 * 1000));
    level.medals = Some(MedalsDoc { bronze: None, silver, gold });
    let objective = ObjectiveDoc {
        count: Some((course as f32 * RINGS_TO_WIN) as Whole),
        in_order: Some(true),
        ..ObjectiveDoc::default()
    };
    level.objective = Some(rule.apply(&mut level, objective, &track, &random));
    Ok(level)
}

/// The world, its sky and its land. Each visit to a world has another hour than the last three.
fn setting(day: u32, track: &CentreLine, random: &RandGenerator) -> LevelDoc {
    let (visit, biome_index) = (day as usize / WORLDS.len(), day as usize % WORLDS.len());
    let (biome, foul_weather, floor) = WORLDS[biome_index];
    let hour = HOURS[(visit + biome_index) % HOURS.len()];
    let is_foul = (visit + biome_index).is_multiple_of(3) && hour != Hour::Night;
    let valley = ValleyDoc {
        points: track.line(0.0, 0.0).into_iter().map(Vec3::truncate).collect(),
        width: Some(VALLEY_WIDTH),
        floor: Some(floor),
    };
    LevelDoc {
        world: Some(biome),
        hour: Some(hour),
        weather: is_foul.then_some(foul_weather),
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
