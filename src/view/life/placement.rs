//! Places a level's decorative scenery. The scenery comes from the level file, from solids (such as
//! a chimney's smoke), and from random scattering.

use crate::content::SceneryKind;
use crate::math::scatter;
use crate::sim::{Stage, Terrain};
use glam::{IVec2, Vec2, Vec3};

/// Scenery is scattered over a grid of squares with about this side length, in metres.
const SQUARE: f32 = 340.0;
/// The map is divided into squares. For each square and each kind of scenery, this is the
/// probability of trying to place that scenery there.
const CHANCE: f32 = 0.42;
/// The number of random points that are tested in each square of the map, to find a suitable place
/// for one kind of scenery.
const TRIES: u32 = 14;
const MAX_SQUARES: f32 = 16.0;
/// Boats and huts are placed at least this far from every ring, in metres.
const RING_CLEARANCE: f32 = 75.0;
/// Craters are placed only where the ground is level for this many metres around.
const CRATERS_RADIUS: f32 = 70.0;
/// The horizontal length of one segment of a waterfall, in metres.
const FALL_STEP: f32 = 7.0;
/// The most points in a waterfall's path.
const FALL_STEPS: usize = 22;

pub struct Decoration {
    pub kind: SceneryKind,
    pub at: Vec3,
    /// The points of a waterfall from top to bottom. Empty for other kinds of scenery.
    pub path: Vec<Vec3>,
    /// The index of the solid that emits this scenery, if any. The scenery disappears when that
    /// solid is destroyed.
    pub source: Option<usize>,
}

pub fn decorations(stage: &Stage) -> Vec<Decoration> {
    let fixed = stage.solids.all().iter().enumerate().filter(|(_, solid)| !solid.moves());
    let emitted = fixed.filter_map(|(index, solid)| {
        let (kind, at) = solid.kind.spec().scenery?;

        Some((kind, solid.base.to_outer(at * solid.size), Some(index)))
    });
    let placed =
        stage.scenery.iter().copied().chain(scattered(stage)).map(|(kind, at)| (kind, at, None));
    let decoration = |(kind, at, source)| {
        let path =
            if kind == SceneryKind::Waterfall { descent(at, &stage.terrain) } else { Vec::new() };
        Decoration { kind, at, path, source }
    };
    emitted.chain(placed).map(decoration).collect()
}

fn scattered(stage: &Stage) -> Vec<(SceneryKind, Vec3)> {
    let terrain = &stage.terrain;
    let highest = stage.terrain.highest();
    let count = (2.0 * stage.half_size() / SQUARE).clamp(1.0, MAX_SQUARES) as i32;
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
                    .find_map(|point| position_if_suitable(kind, point, highest, stage))
                    .map(|at| (kind, at)),
            );
        }
    }
    found
}

/// Returns the position for scenery of this kind at a ground point, or `None` if the point is not
/// suitable.
fn position_if_suitable(
    kind: SceneryKind,
    point: Vec3,
    highest: f32,
    stage: &Stage,
) -> Option<Vec3> {
    let terrain = &stage.terrain;
    let ground = terrain.ground(point.truncate());
    let around = |radius: f32| {
        (0..8).map(move |step| {
            terrain.ground(point.truncate() + Vec2::from_angle(step as f32 * 0.785) * radius)
        })
    };
    let is_out_of_the_way = || {
        stage.rings.iter().all(|ring| ring.distance(point) > RING_CLEARANCE)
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
        SceneryKind::Craters => (
            around(CRATERS_RADIUS).all(|it| !it.is_liquid && (it.height - point.z).abs() < 2.5)
                && is_out_of_the_way(),
            0.0,
        ),
        SceneryKind::Waterfall => {
            (point.z > 32.0 && ground.normal.z < 0.8 && suits_waterfall(point, terrain), 0.0)
        }
        SceneryKind::Smoke | SceneryKind::Searchlight => (point.z > (0.7 * highest).max(40.0), 0.0),
    };
    suits.then(|| point + Vec3::Z * height)
}

/// Whether the downhill path from a point is steep and ends in water or lava.
fn suits_waterfall(from: Vec3, terrain: &Terrain) -> bool {
    descent(from, terrain).last().is_some_and(|foot| {
        foot.z <= 0.0 && from.z > 0.8 * from.truncate().distance(foot.truncate())
    })
}

/// The path of steepest descent from a point. The path ends where the ground stops falling, such as
/// at the water.
fn descent(from: Vec3, terrain: &Terrain) -> Vec<Vec3> {
    let below = |point: &Vec3| {
        let at = point.truncate()
            + terrain.ground(point.truncate()).normal.truncate().try_normalize()? * FALL_STEP;
        Some(at.extend(terrain.height(at))).filter(|next| next.z < point.z)
    };
    std::iter::successors(Some(from), below).take(FALL_STEPS).collect()
}
