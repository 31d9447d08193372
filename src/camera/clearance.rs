//! Keeps the camera out of the ground and the solids.

use crate::sim::geometry::Space;
use crate::sim::{Terrain, axes};
use glam::{Vec2, Vec3};

/// The least height over the ground, in metres.
const CLEARANCE: f32 = 3.0;
/// The ground counts within this many metres, so that the near plane's corners stay out of cliffs.
const MARGIN: f32 = 5.0;

/// Among solids the camera is a ball of this radius, in metres. It likes to have `ROOM`.
pub const RADIUS: f32 = 2.0;
const ROOM: f32 = 2.6;
/// It is content with this share of its boom.
const ENOUGH: f32 = 0.55;

/// A boom from the ship that no solid cuts, now or `ahead` metres on: the one wanted, a lower one,
/// or failing those the longest to be had in any direction.
pub fn clear_boom(ship: Vec3, wanted: Vec3, ahead: Vec3, space: Space) -> Vec3 {
    let free = |from: Vec3, boom: Vec3| {
        space.sweep_solids(from, from + boom, ROOM).map_or(1.0, |hit| hit.share)
    };
    let lowered = [(1.0, 1.0), (0.85, 0.5), (0.75, 0.15)]
        .map(|(back, up)| wanted * Vec3::new(back, back, up));
    let ahead = ahead * free(ship, ahead);
    let is_clear = |boom: Vec3, shares: &[f32]| {
        shares.iter().all(|&share| free(ship + ahead * share, boom) == 1.0)
    };
    let stays_clear = lowered.into_iter().find(|&boom| is_clear(boom, &[0.0, 0.35, 0.7, 1.0]));
    if let Some(boom) = stays_clear.or(lowered.into_iter().find(|&boom| is_clear(boom, &[0.0]))) {
        return boom;
    }

    let turned =
        |angle: f32| axes::heading(angle).rotate(lowered[1].truncate()).extend(lowered[1].z);
    let overhead = wanted * Vec3::new(0.3, 0.3, 2.0);
    let others = [0.0, 0.6, -0.6, 1.2, -1.2]
        .map(turned)
        .into_iter()
        .chain([overhead])
        .chain([2.0, -2.0, 3.0].map(turned));
    let mut cut = others.map(|boom| (boom, free(ship, boom)));
    let longest = cut.clone().fold((wanted, 0.0), |a, b| if b.1 > a.1 { b } else { a });
    let (boom, share) = cut.find(|&(_, share)| share >= ENOUGH).unwrap_or(longest);
    boom * share
}

/// The nearest point that is on the map, and just clear of the ground.
pub fn confine(point: Vec3, terrain: &Terrain) -> Vec3 {
    terrain.lift(terrain.clamp_inside(point, 0.0), 1.5)
}

/// The lowest that the camera may be at a point.
pub fn floor(at: Vec2, terrain: &Terrain) -> f32 {
    let around = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
        .map(|step| terrain.height(at + step * MARGIN));
    around.into_iter().fold(0.0, f32::max) + CLEARANCE
}

/// As far from `from` towards `to` as the camera can get while it rises by no more than `most_lift`.
pub fn clear_of_ground(from: Vec3, to: Vec3, terrain: &Terrain, most_lift: f32) -> Vec3 {
    let highest = to.z.max(from.z + most_lift);
    for share in [1.0, 0.75, 0.5, 0.25] {
        let at = from.lerp(to, share).truncate();
        let floor = floor(at, terrain);
        if floor <= highest {
            return at.extend(to.z.max(floor));
        }
    }
    from.with_z(highest)
}
