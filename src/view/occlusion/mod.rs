//! Occlusion culling: finds what is hidden behind land or solids, so that it is not drawn. The
//! tests are conservative, and never cull anything that is visible.

mod depth_grid;
mod skyline;

pub use depth_grid::DepthGrid;
pub use skyline::{Ridge, Skyline};

use glam::Vec3;

/// The occluders of one frame. The default value is empty and hides nothing.
#[derive(Default)]
pub struct Occlusion {
    pub land: Skyline,
    pub solids: DepthGrid,
}

impl Occlusion {
    /// Whether an axis-aligned box is completely hidden behind the land or behind solids.
    pub fn hides(&self, low: Vec3, high: Vec3) -> bool {
        self.land.hides(low, high) || self.solids.hides_box(low, high)
    }
}
