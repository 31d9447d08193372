//! What stands in the camera's way, so that what lies behind it is not drawn. It never hides
//! anything that would have shown.

mod depth_grid;
mod skyline;

pub use depth_grid::DepthGrid;
pub use skyline::{Ridge, Skyline};

use crate::math::box_corners;
use glam::Vec3;

/// Until it is filled, it hides nothing.
#[derive(Default)]
pub struct Occlusion {
    pub land: Skyline,
    pub solids: DepthGrid,
}

impl Occlusion {
    /// Whether all of an upright box is out of sight.
    pub fn hides(&self, low: Vec3, high: Vec3) -> bool {
        self.land.hides(low, high) || self.solids.hides(box_corners(low, high))
    }
}
