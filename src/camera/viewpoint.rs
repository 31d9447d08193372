//! A camera's position and aim point.

use glam::Vec3;

/// The camera's position, and the point that the camera looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub position: Vec3,
    pub target: Vec3,
}

impl Viewpoint {
    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, fraction),
            target: self.target.lerp(other.target, fraction),
        }
    }
}
