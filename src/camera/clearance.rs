//! Keeps the camera out of the ground and the solids.

use crate::sim::geometry::Space;
use crate::sim::{Terrain, axes};
use glam::{Vec2, Vec3};

/// The camera's minimum height above the ground, in metres.
const CLEARANCE: f32 = 3.0;
/// The ground's height is also sampled this many metres to each side of the camera, so that the
/// near plane's corners stay out of cliffs.
const MARGIN: f32 = 5.0;

/// The radius of the camera's collision sphere, in metres.
pub const RADIUS: f32 = 2.0;
/// The distance that the camera arm (the line from the ship to the camera) tries to keep from
/// solids, in metres.
const ARM_CLEARANCE: f32 = 2.6;
/// An alternative camera arm is accepted if at least this fraction of its length is free of solids.
const MIN_ARM_FRACTION: f32 = 0.55;

/// Returns a camera arm (the offset from the ship to the camera) that avoids solids.
///
/// Tries `wanted` and two lower arms first, and prefers an arm that stays clear while the ship
/// moves by `ahead`. If all three are blocked, tries other directions, and shortens the arm to fit.
pub fn clear_arm(ship: Vec3, wanted: Vec3, ahead: Vec3, space: Space) -> Vec3 {
    let free = |from: Vec3, arm: Vec3| {
        space.sweep_solids(from, from + arm, ARM_CLEARANCE).map_or(1.0, |hit| hit.fraction)
    };
    let lowered = [(1.0, 1.0), (0.85, 0.5), (0.75, 0.15)]
        .map(|(back, up)| wanted * Vec3::new(back, back, up));
    let ahead = ahead * free(ship, ahead);
    let is_clear = |arm: Vec3, fractions: &[f32]| {
        fractions.iter().all(|&fraction| free(ship + ahead * fraction, arm) == 1.0)
    };
    let stays_clear = lowered.into_iter().find(|&arm| is_clear(arm, &[0.0, 0.35, 0.7, 1.0]));
    if let Some(arm) = stays_clear.or(lowered.into_iter().find(|&arm| is_clear(arm, &[0.0]))) {
        return arm;
    }

    let turned =
        |angle: f32| axes::heading(angle).rotate(lowered[1].truncate()).extend(lowered[1].z);
    let overhead = wanted * Vec3::new(0.3, 0.3, 2.0);
    let others = [0.0, 0.6, -0.6, 1.2, -1.2]
        .map(turned)
        .into_iter()
        .chain([overhead])
        .chain([2.0, -2.0, 3.0].map(turned));
    let mut best_arm = wanted;
    let mut best_fraction = 0.0;
    for arm in others {
        let fraction = free(ship, arm);
        if fraction >= MIN_ARM_FRACTION {
            return arm * fraction;
        }
        if fraction > best_fraction {
            best_arm = arm;
            best_fraction = fraction;
        }
    }
    best_arm * best_fraction
}

/// Clamps a point to the map, and lifts the point to just above the ground if necessary.
pub fn confine(point: Vec3, terrain: &Terrain) -> Vec3 {
    terrain.lift(terrain.clamp_inside(point, 0.0), 1.5)
}

/// The lowest height that the camera may have at a map position.
pub fn floor(at: Vec2, terrain: &Terrain) -> f32 {
    let around = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
        .map(|step| terrain.height(at + step * MARGIN));
    around.into_iter().fold(0.0, f32::max) + CLEARANCE
}

/// Moves from `from` towards `to` as far as possible while staying above the ground. The ground may
/// raise the result by at most `max_lift` metres above `from`.
pub fn clear_of_ground(from: Vec3, to: Vec3, terrain: &Terrain, max_lift: f32) -> Vec3 {
    let highest = to.z.max(from.z + max_lift);
    for fraction in [1.0, 0.75, 0.5, 0.25] {
        let at = from.lerp(to, fraction).truncate();
        let floor = floor(at, terrain);
        if floor <= highest {
            return at.extend(to.z.max(floor));
        }
    }
    from.with_z(highest)
}
