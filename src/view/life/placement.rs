//! Where a level's life is: what the level places, what its solids give off, and what its world scatters.

use crate::content::SceneryKind;
use crate::math::scatter;
use crate::sim::{Stage, Terrain};
use glam::{IVec2, Vec2, Vec3};

/// Each square of this side, in metres, has this chance of one of each kind, and so many tries to find it a place.
const SQUARE: f32 = 340.0;
const CHANCE: f32 = 0.42;
const TRIES: u32 = 14;
const MOST_SQUARES: f32 = 16.0;
/// What stands on the ground keeps this many metres from any ring.
const RING_ROOM: f32 = 75.0;
/// A waterfall is followed in steps of this many metres, and at most this many.
const FALL_STEP: f32 = 7.0;
const FALL_STEPS: usize = 22;

pub struct Sight {
    pub kind: SceneryKind,
    pub at: Vec3,
    /// A waterfall's way down.
    pub course: Vec<Vec3>,
    /// The solid that gives it off. It ends when that falls.
    pub source: Option<usize>,
}

pub fn sights(stage: &Stage) -> Vec<Sight> {
    let fixed = stage.solids.all().iter().enumerate().filter(|(_, solid)| !solid.moves());
    let given_off = fixed.filter_map(|(index, solid)| {
        let (kind, at) = solid.kind.spec().scenery?;

        Some((kind, solid.base.to_outer(at * solid.size), Some(index)))
    });
    let placed =
        stage.scenery.iter().copied().chain(scattered(stage)).map(|(kind, at)| (kind, at, None));
    let sight = |(kind, at, source)| {
        let course =
            if kind == SceneryKind::Waterfall { descent(at, &stage.terrain) } else { Vec::new() };
        Sight { kind, at, course, source }
    };
    given_off.chain(placed).map(sight).collect()
}

fn scattered(stage: &Stage) -> Vec<(SceneryKind, Vec3)> {
    let (terrain, highest) = (&stage.terrain, stage.terrain.highest());
    let count = (2.0 * stage.half_size() / SQUARE).clamp(1.0, MOST_SQUARES) as i32;
    let side = 2.0 * stage.half_size() / count as f32;
    let mut found = Vec::new();
    for square in (0..count * count).map(|index| IVec2::new(index % count, index / count)) {
        for (&kind, salt) in stage.biome.spec().life.iter().zip((100..).step_by(100)) {
            let point = |attempt: u32| {
                let within =
                    Vec2::from([1, 2].map(|axis| scatter(square, salt + 2 * attempt + axis)));
                let at = (square.as_vec2() + within) * side - stage.half_size();
                at.extend(terrain.height(at))
            };
            let tries = if scatter(square, salt) < CHANCE { TRIES } else { 0 };
            found.extend(
                (0..tries)
                    .map(point)
                    .find_map(|point| suited(kind, point, highest, stage))
                    .map(|at| (kind, at)),
            );
        }
    }
    found
}

/// Where something of this kind goes, if a point of the ground suits it.
fn suited(kind: SceneryKind, point: Vec3, highest: f32, stage: &Stage) -> Option<Vec3> {
    let terrain = &stage.terrain;
    let ground = terrain.ground(point.truncate());
    let around = |radius: f32| {
        (0..8).map(move |way| {
            terrain.ground(point.truncate() + Vec2::from_angle(way as f32 * 0.785) * radius)
        })
    };
    let is_out_of_the_way = || {
        stage.rings.iter().all(|ring| ring.distance(point) > RING_ROOM)
            && stage.solids.near(point, point, 20.0).next().is_none()
    };
    let (suits, height) = match kind {
        SceneryKind::Birds => (true, 62.0),
        SceneryKind::Shuttle => (point.z > 0.7 * highest, 190.0),
        SceneryKind::Boat => {
            (ground.is_liquid && around(50.0).all(|it| it.is_liquid) && is_out_of_the_way(), 0.0)
        }
        SceneryKind::Huts => (
            !ground.is_liquid
                && around(18.0).all(|it| !it.is_liquid && (it.height - point.z).abs() < 2.0)
                && is_out_of_the_way(),
            0.0,
        ),
        SceneryKind::Waterfall => {
            (point.z > 32.0 && ground.normal.z < 0.8 && plunges(point, terrain), 0.0)
        }
        SceneryKind::Smoke | SceneryKind::Searchlight => (point.z > (0.7 * highest).max(40.0), 0.0),
    };
    suits.then(|| point + Vec3::Z * height)
}

/// Whether the way down from a point is steep, and ends in water.
fn plunges(from: Vec3, terrain: &Terrain) -> bool {
    descent(from, terrain).last().is_some_and(|foot| {
        foot.z <= 0.0 && from.z > 0.8 * from.truncate().distance(foot.truncate())
    })
}

/// The steepest way down from a point, as far as the water.
fn descent(from: Vec3, terrain: &Terrain) -> Vec<Vec3> {
    let below = |point: &Vec3| {
        let at = point.truncate()
            + terrain.ground(point.truncate()).normal.truncate().try_normalize()? * FALL_STEP;
        Some(at.extend(terrain.height(at))).filter(|next| next.z < point.z)
    };
    std::iter::successors(Some(from), below).take(FALL_STEPS).collect()
}
