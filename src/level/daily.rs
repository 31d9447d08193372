//! The Daily course: a circuit made from the date, and so the same for everyone.
//!
//! It is written out as an ordinary level, so that a recording of it outlives this generator.

use super::doc::*;
use super::{LevelError, Source, spline};
use crate::content::{Biome, EnemyKind, PickupKind, ShipKind, WeaponKind};
use crate::platform::clock;
use crate::sim::prizes::chain_points;
use crate::sim::{Score, axes, math};
use glam::{Vec2, Vec3};
use jiff::civil::{Date, date};
use quad_rand::RandGenerator;
use std::f32::consts::TAU;

pub const NAME: &str = "daily";

/// Listed here, so that a new world does not change the courses of past days.
const WORLDS: [Biome; 4] = [Biome::Atoll, Biome::Canyon, Biome::Glacier, Biome::Ember];
const BENDS: usize = 13;
/// The share of a full circle that the course covers, which keeps its end clear of its start.
const SWEEP: f32 = 0.9;
// In metres.
const HALF_SIZE: f32 = 1400.0;
/// The bends swing between these two bands of distance from the middle.
const BANDS: [(f32, f32); 2] = [(640.0, 860.0), (900.0, 1150.0)];
const RING_HEIGHTS: (f32, f32) = (12.0, 62.0);
const RING_SPACING: f32 = 85.0;
const RUN_UP: f32 = 130.0;
/// The share of the rings that wins, so that a miss need not be fetched.
const RINGS_TO_WIN: f32 = 0.75;
/// Silver and gold, as multiples of the score for every ring in one chain, unhurt, at `PAR_SPEED` m/s.
/// Feats make up the rest.
const MEDAL_SHARES: [f32; 2] = [1.3, 1.65];
const PAR_SPEED: f32 = 75.0;
/// What may stand guard at a bend, and how many.
const GUARDS: [(EnemyKind, Whole); 5] = [
    (EnemyKind::Chaser, 3),
    (EnemyKind::Interceptor, 1),
    (EnemyKind::Gunship, 1),
    (EnemyKind::Swarmer, 14),
    (EnemyKind::Chaser, 2),
];
/// In metres.
const GUARD_LEASH: f32 = 220.0;
const GIFTS: [PickupKind; 6] = [
    PickupKind::Weapon(WeaponKind::Spread),
    PickupKind::Weapon(WeaponKind::Homing),
    PickupKind::Weapon(WeaponKind::Lance),
    PickupKind::Shield,
    PickupKind::Magnet,
    PickupKind::Repair,
];
const FIRST_DAY: Date = date(1970, 1, 1);

/// Today's course for `daily`, and any day's for `daily-YYYY-MM-DD`. Days are in UTC.
pub fn named(name: &str) -> Option<Result<Source, LevelError>> {
    let date = match name.to_ascii_lowercase().strip_prefix(NAME)? {
        "" => FIRST_DAY.saturating_add(clock::since_1970()),
        suffix => Date::strptime("-%Y-%m-%d", suffix).ok()?,
    };
    let day = u32::try_from(FIRST_DAY.until(date).ok()?.get_days()).ok()?;
    Some(Source::of(format!("{NAME}-{date}"), &level(date, day)))
}

/// `day` counts from `FIRST_DAY`.
fn level(date: Date, day: u32) -> LevelDoc {
    let random = math::generator(day.into(), 0);
    let bends = bends(&random);
    let mut level = LevelDoc {
        format: 1,
        name: Some(format!("Daily {date}")),
        brief: Some("Today's circuit, the same for everyone. Keep the chain alive.".into()),
        world: Some(WORLDS[day as usize % WORLDS.len()]),
        half_size: Some(HALF_SIZE),
        ..course(&bends, &random)
    };
    add_encounters(&mut level, &bends, &random);
    level
}

/// The points that the course runs through, with their heights over the ground.
fn bends(random: &RandGenerator) -> Vec<Vec3> {
    let first = random.gen_range(0.0, TAU);
    let step = pick(&[1.0, -1.0], random) * TAU * SWEEP / (BENDS - 1) as f32;
    let bend = |index: usize| {
        // The first three share a band, for a gentle start.
        let (near, far) = BANDS[if index < 3 { 0 } else { index % 2 }];
        let height = if index == 0 {
            RING_HEIGHTS.0
        } else {
            random.gen_range(RING_HEIGHTS.0, RING_HEIGHTS.1)
        };
        (axes::heading(first + step * index as f32) * random.gen_range(near, far))
            .extend(height)
            .round()
    };
    (0..BENDS).map(bend).collect()
}

/// The ground, the start, the rings and what they earn.
fn course(bends: &[Vec3], random: &RandGenerator) -> LevelDoc {
    let way = (bends[1] - bends[0]).truncate().normalize_or(Vec2::X);
    let start = (bends[0] - way.extend(0.0) * RUN_UP).round();
    // Adding zero turns −0 into 0, which is another yaw to a checksum.
    let yaw = libm::roundf(axes::yaw_of(way).to_degrees()) + 0.0;
    let length: f32 = spline::smooth(bends, 4).windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let rings = (length / RING_SPACING) as u32;
    let to_win = (rings as f32 * RINGS_TO_WIN) as u32;
    let mut par = Score { rings: chain_points(rings), ..Score::default() };
    par.reward_win(length / PAR_SPEED, ShipKind::default().spec().hull);
    let [silver, gold] = MEDAL_SHARES.map(|share| (par.total() as f32 * share) as u32 / 100 * 100);
    let (seed, height) = (random.gen_range(0, 100_000), random.gen_range(130, 210));
    let valley = ValleyDoc {
        points: [start].iter().chain(bends).map(|bend| bend.truncate()).collect(),
        width: Some(random.gen_range(70, 110) as f32),
        floor: None,
    };
    LevelDoc {
        terrain: Some(TerrainDoc {
            kind: TerrainKind::Hills,
            seed: Some(Whole::from(seed)),
            height: Some(height as f32),
            valleys: vec![valley],
            ..TerrainDoc::default()
        }),
        start: Some(StartDoc {
            position: Some(start),
            above_ground: true,
            yaw: Some(yaw),
            ..StartDoc::default()
        }),
        objective: Some(ObjectiveDoc {
            count: Some(to_win.into()),
            in_order: Some(true),
            ..ObjectiveDoc::default()
        }),
        medals: Some(MedalsDoc {
            bronze: None,
            silver: Some(silver.into()),
            gold: Some(gold.into()),
        }),
        rings: vec![RingsDoc {
            trail: Some(bends.into()),
            count: Some(rings.into()),
            above_ground: true,
            ..RingsDoc::default()
        }],
        ..LevelDoc::default()
    }
}

/// A guard at most bends, and a gift at every fourth.
fn add_encounters(level: &mut LevelDoc, bends: &[Vec3], random: &RandGenerator) {
    for (index, &position) in bends.iter().enumerate().skip(1) {
        if index % 4 == 1 {
            let kind = pick(&GIFTS, random);
            level.pickups.push(PickupDoc { kind, position, above_ground: true, respawn: None });
        } else {
            let (kind, count) = pick(&GUARDS, random);
            level.enemies.push(EnemiesDoc {
                kind: Some(kind),
                position,
                above_ground: true,
                count: Some(count),
                leash: Some(GUARD_LEASH),
                ..EnemiesDoc::default()
            });
        }
    }
}

fn pick<T: Copy>(choices: &[T], random: &RandGenerator) -> T {
    choices[random.rand() as usize % choices.len()]
}
