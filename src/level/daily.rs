//! The Daily course: a circuit made from the date, and so the same for everyone.
//!
//! It is written out as an ordinary level, so that a recording of it outlives this generator.

use super::date::{self, Date};
use super::{Source, spline};
use crate::content::ShipKind;
use crate::sim::prizes::chain_points;
use crate::sim::{Biome, Score, axes, math};
use glam::{Vec2, Vec3};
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
/// Silver and gold, as shares of the score for every ring in one chain, unhurt, at `PAR_SPEED` m/s.
const MEDAL_SHARES: [f32; 2] = [0.8, 0.98];
const PAR_SPEED: f32 = 75.0;
/// What may stand guard at a bend, and how many.
const GUARDS: [(&str, u32); 5] =
    [("chaser", 3), ("interceptor", 1), ("gunship", 1), ("swarmer", 14), ("chaser", 2)];
const GIFTS: [&str; 6] = ["spread", "homing", "lance", "shield", "magnet", "repair"];

/// The course of a day, counted from 1 January 1970 in UTC.
pub fn daily(day: u32) -> Source {
    let (date, random) = (Date::of_day(day), math::generator(day.into(), 0));
    let world = WORLDS[day as usize % WORLDS.len()].id();
    let bends = bends(&random);
    let text = [
        format!(
            "format = 1\nname = \"Daily {date}\"\nworld = \"{world}\"\nhalf_size = {HALF_SIZE}\n"
        ),
        "brief = \"Today's circuit, the same for everyone. Keep the chain alive.\"\n".into(),
        course(&bends, &random),
        encounters(&bends, &random),
    ];
    Source { name: format!("{NAME}-{date}"), text: text.concat(), image: None }
}

/// Today's course for `daily`, and any day's for `daily-YYYY-MM-DD`.
pub fn named(name: &str) -> Option<Source> {
    match name.to_ascii_lowercase().strip_prefix(NAME)? {
        "" => Some(daily(date::today())),
        suffix => Date::parse(suffix.strip_prefix('-')?).map(|date| daily(date.number())),
    }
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

fn course(bends: &[Vec3], random: &RandGenerator) -> String {
    let way = (bends[1] - bends[0]).truncate().normalize_or(Vec2::X);
    let start = (bends[0] - way.extend(0.0) * RUN_UP).round();
    let yaw = libm::roundf(axes::yaw_of(way).to_degrees());
    let length: f32 = spline::smooth(bends, 4).windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let rings = (length / RING_SPACING) as u32;
    let to_win = (rings as f32 * RINGS_TO_WIN) as u32;
    let mut par = Score { rings: chain_points(rings), ..Score::default() };
    par.reward_win(length / PAR_SPEED, ShipKind::default().spec().hull);
    let [silver, gold] = MEDAL_SHARES.map(|share| (par.total() as f32 * share) as u32 / 100 * 100);
    let valley = list([start].iter().chain(bends).map(|bend| bend.truncate()));
    let (seed, height) = (random.gen_range(0, 100_000), random.gen_range(130, 210));
    let (width, trail) = (random.gen_range(70, 110), list(bends.iter()));
    format!(
        "\n[terrain]\nkind = \"hills\"\nseed = {seed}\nheight = {height}\n\
         \n[[terrain.valleys]]\npoints = {valley}\nwidth = {width}\n\
         \n[start]\nposition = {start}\nabove_ground = true\nyaw = {yaw}\n\
         \n[objective]\ncount = {to_win}\nin_order = true\n\
         \n[medals]\nsilver = {silver}\ngold = {gold}\n\
         \n[[rings]]\ntrail = {trail}\ncount = {rings}\nabove_ground = true\n"
    )
}

/// A guard at most bends, and a gift at every fourth.
fn encounters(bends: &[Vec3], random: &RandGenerator) -> String {
    let encounter = |(index, bend): (usize, &Vec3)| {
        let place = format!("position = {bend}\nabove_ground = true");
        if index % 4 == 1 {
            return format!("\n[[pickups]]\nkind = \"{}\"\n{place}\n", pick(&GIFTS, random));
        }
        let (kind, count) = pick(&GUARDS, random);
        format!("\n[[enemies]]\nkind = \"{kind}\"\n{place}\ncount = {count}\nleash = 220\n")
    };
    bends.iter().enumerate().skip(1).map(encounter).collect()
}

fn pick<T: Copy>(choices: &[T], random: &RandGenerator) -> T {
    choices[random.rand() as usize % choices.len()]
}

/// A vector prints as a TOML array, so this is an array of them.
fn list(points: impl Iterator<Item = impl ToString>) -> String {
    format!("[{}]", points.map(|point| point.to_string()).collect::<Vec<String>>().join(", "))
}
