//! A camera's position and aim point.

use crate::sim::geometry::Space;
use glam::Vec3;

/// The camera's position, and the point that the camera looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub position: Vec3,
    pub target: Vec3,
}

impl Viewpoint {
    /// Looks at `target` from `wanted`, or from as near to `wanted` as the solids and the ground allow.
    pub fn towards(target: Vec3, wanted: Vec3, space: Space) -> Self {
        const CLEARANCE: f32 = 2.0;
        /// The least fraction of the wanted distance.
        const NEAREST: f32 = 0.15;
        let wanted = space.terrain.lift(wanted, CLEARANCE);
        let free = space.sweep_solids(target, wanted, CLEARANCE).map_or(1.0, |hit| hit.fraction);
        Self {
            position: space.terrain.lift(target.lerp(wanted, free.max(NEAREST)), CLEARANCE),
            target,
        }
    }

    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, fraction),
            target: self.target.lerp(other.target, fraction),
        }
    }
}
