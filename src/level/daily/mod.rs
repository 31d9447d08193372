//! Generates the Daily course: ready-made sections (set pieces) along a winding valley, with a
//! special rule for the day. The course depends only on the date, so all players get the same
//! course.
//!
//! The course is written as the TOML of an ordinary level, so its recordings still work if this
//! generator changes.

mod rule;

pub use jiff::civil::Date;

use super::doc::*;
use super::pieces::{
    self, CRUISING_HEIGHT, CentreLine, PackStrength, Picket, VALLEY_WIDTH, Variation,
};
use super::{LevelError, Source};
use crate::content::{Biome, EnemyKind, Hour};
use crate::sim::math;
use crate::text::{Language, tr};
use glam::vec3;
use jiff::civil::date;
use quad_rand::RandGenerator;
use rule::Rule;

pub const NAME: &str = "daily";
/// The number of Daily courses that the menu offers: today's course and those of the previous days.
pub const DAYS_IN_MENU: usize = 7;

/// The landscapes that the Daily course uses. This list is separate from `Biome::ALL`, so that
/// adding a landscape to the game does not change the courses of past days.
const WORLDS: [Biome; 5] =
    [Biome::Atoll, Biome::Ember, Biome::Glacier, Biome::Canyon, Biome::Orbit];
const HOURS: [Hour; 4] = [Hour::Dawn, Hour::Night, Hour::Noon, Hour::Sunset];
/// The number of set pieces (ready-made sections) in a course.
const PIECES: usize = 7;
/// The indices of the course's sections that start with a checkpoint.
const CHECKPOINTS: [usize; 2] = [2, 5];
/// The ship's distance along the centre line at the start, in metres. The space behind the ship is
/// for a pursuer.
const START: f32 = 200.0;
/// The length of the centre line before the first set piece, in metres.
const RUN_UP: f32 = 320.0;
/// The length of the centre line after the last set piece, in metres.
const RUN_OUT: f32 = 120.0;
const PACK_STRENGTH: PackStrength = PackStrength {
    extra_drones: 1,
    kinds: &[EnemyKind::Chaser, EnemyKind::Warden, EnemyKind::Warden, EnemyKind::Interceptor],
};
/// The decks, which are lists of pickets to choose from. Each deck gives one picket to each place
/// where two set pieces meet.
const PICKETS: [&[Picket]; 2] = {
    use Picket::*;
    [
        &[Tripwire, Tripwire, Tripwire, Turrets, Turrets, Mines],
        &[Mortar, Mortar, Mortar, Mortar, Wardens, Gunships],
    ]
};
/// The fraction of the rings that the player must take. The player does not have to turn back for a
/// missed ring.
const RINGS_TO_WIN: f32 = 0.4;
/// The score for a silver medal, in points per ring. A bonus ring with a `worth` of N counts as N
/// rings.
const SILVER_PER_RING: Whole = 500;
/// The score for a gold medal, in points per ring.
const GOLD_PER_RING: Whole = 1800;
const FIRST_DAY: Date = date(1970, 1, 1);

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
    let variations = [(); PIECES].map(|()| Variation::random(PACK_STRENGTH, &random));
    let length = RUN_UP + variations.iter().map(Variation::length).sum::<f32>() + RUN_OUT;
    let track = CentreLine::winding(length, &random);
    let start = vec3(START, 0.0, CRUISING_HEIGHT);
    let mut level = LevelDoc {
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
    let mut starts = vec![RUN_UP];
    for (place, (piece, variation)) in
        pieces::shuffled(&random).into_iter().zip(variations).enumerate()
    {
        let from = starts[place];
        pieces::lay(piece, &variation, &track, from, &mut level)?;
        starts.push(from + variation.length());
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
        }
    }

    // The first deck tempts the player into a Dash, which can carry the ship past a gate. With a
    // pursuer behind the ship, that mistake would end the flight.
    for deck in &PICKETS[usize::from(rule == Rule::Pursuit)..] {
        pieces::add_pickets(&mut level, deck, 0, &track, &starts[1..PIECES], &random);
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
    level.objective = Some(rule.apply(&mut level, objective, &track, &starts[1..PIECES], &random));
    Ok(level)
}

/// Chooses the day's landscape, time of day, weather and terrain. A landscape's time of day differs
/// from its time of day in the previous three courses that used that landscape.
fn setting(day: u32, track: &CentreLine, random: &RandGenerator) -> LevelDoc {
    let visit = day as usize / WORLDS.len();
    let biome_index = day as usize % WORLDS.len();
    let biome = WORLDS[biome_index];
    let hour = HOURS[(visit + biome_index) % HOURS.len()];
    let has_bad_weather = (visit + biome_index).is_multiple_of(3) && hour != Hour::Night;
    LevelDoc {
        hour: Some(hour),
        weather: has_bad_weather.then_some(pieces::bad_weather(biome)),
        ..pieces::valley_along(track, biome, random)
    }
}
