//! The ship's recent path. The camera is smaller than the ship, so the camera can always follow
//! this path between solids.

use crate::sim::geometry::Space;
use glam::Vec3;

const LENGTH: usize = 24;
/// The least distance between two recorded points, in metres.
const SPACING: f32 = 4.0;

/// The ship's recent positions, newest first.
#[derive(Clone, Copy, Debug)]
pub struct ShipPath([Vec3; LENGTH]);

impl ShipPath {
    pub fn starting_at(point: Vec3) -> Self {
        Self([point; LENGTH])
    }

    pub fn extend(&mut self, point: Vec3) {
        if point.distance(self.0[0]) > SPACING {
            self.0.rotate_right(1);
            self.0[0] = point;
        }
    }

    /// The newest point of the path that a sphere of this radius can reach from `from` in a
    /// straight line.
    pub fn reachable_from(&self, from: Vec3, radius: f32, space: Space) -> Option<Vec3> {
        self.0.into_iter().find(|&point| !space.is_blocked(from, point, radius))
    }
}
