//! The part of the screen in which the editor shows the level.

use crate::screens::common::plan::Projection;
use crate::session::Editing;
use crate::ui::Rect;
use crate::view::Lens;
use glam::{Vec2, Vec3Swizzles};

/// All lengths are in dp.
#[derive(Default)]
pub struct Viewport {
    pub screen: Rect,
    /// The part of the screen that no cut-out covers.
    pub safe: Rect,
    /// The number of pixels in one dp.
    pub dp: f32,
    /// The areas that the toolbars cover.
    pub covered: Vec<Rect>,
    /// The area of the line of advice. Unlike a toolbar, this area does not block touches.
    pub advice: Option<Rect>,
}

impl Viewport {
    pub fn projection(&self, editing: &Editing) -> Projection {
        let camera = editing.camera();
        match camera.is_3d {
            true => {
                Projection::Lens(Lens::at_rest(editing.run().viewpoint(1.0), self.screen.size()))
            }
            false => Projection::Map {
                centre: camera.target.xy(),
                origin: self.screen.centre(),
                scale: self.screen.height().max(1.0) / camera.span,
            },
        }
    }

    /// Whether a point is on the screen, and at least `margin` from its edges and from every toolbar.
    pub fn is_free(&self, point: Vec2, margin: f32) -> bool {
        self.screen.shrunk(margin, margin).contains(point)
            && !self.covered.iter().any(|rect| rect.shrunk(-margin, -margin).contains(point))
    }
}
