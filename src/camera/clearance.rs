//! Keeps the camera out of the ground.

use crate::sim::Terrain;
use glam::{Vec2, Vec3};

/// The least height over the ground, in metres.
const CLEARANCE: f32 = 3.0;
/// The ground counts within this many metres, so that the near plane's corners stay out of cliffs.
const MARGIN: f32 = 5.0;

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
