//! The editor's camera, which the map and the 3D view share.

use crate::camera::Viewpoint;
use crate::level::editing::LevelPreview;
use crate::sim::{Terrain, axes};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::ops::RangeInclusive;

/// The part of the map that no toolbar covers, as multiples of the view's height.
const ROOM: Vec2 = Vec2::new(1.3, 0.5);
/// The least height of the map's view, in metres.
const LEAST_SPAN: f32 = 80.0;
/// The least height of the view of a whole level, in metres.
const LEAST_OVERVIEW: f32 = 900.0;
/// The distances of the 3D camera from its target, in metres. From farther away, the haze would hide
/// the target.
const DISTANCE: RangeInclusive<f32> = 50.0..=520.0;
/// How far the 3D camera looks down, in radians.
const PITCH: RangeInclusive<f32> = 0.05..=1.4;
/// The 3D camera stays this many metres above the ground.
const CLEARANCE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EditorCamera {
    pub is_3d: bool,
    /// The point at the middle of the view.
    pub target: Vec3,
    /// The height of the map's view, in metres.
    pub span: f32,
    /// The distance of the 3D camera from the target, in metres.
    pub distance: f32,
    /// The direction in which the 3D camera looks, in radians.
    pub yaw: f32,
    pub pitch: f32,
}

impl EditorCamera {
    /// A map of everything in a level.
    pub fn showing(preview: &LevelPreview) -> Self {
        let yaw = preview.stage.start.yaw + 0.5;
        let mut camera =
            Self { is_3d: false, target: Vec3::ZERO, span: 0.0, distance: 300.0, yaw, pitch: 0.5 };
        camera.frame(preview);
        camera
    }

    /// Moves the map so that it shows everything in a level.
    pub fn frame(&mut self, preview: &LevelPreview) {
        let places = || preview.figures.iter().flat_map(|it| it.positions()).map(|it| it.xy());
        let low = places().fold(Vec2::MAX, Vec2::min);
        let high = places().fold(Vec2::MIN, Vec2::max);
        self.target = preview.terrain.lift(((low + high) / 2.0).extend(0.0), 0.0);
        self.span = ((high - low) / ROOM).max_element().max(LEAST_OVERVIEW);
    }

    /// Moves the view to a point, unless the map already shows that point well.
    pub fn keep_in_view(&mut self, point: Vec3) {
        if self.is_3d || !(point - self.target).xy().abs().cmple(ROOM * self.span * 0.51).all() {
            self.target = point;
        }
    }

    /// A factor over 1 shows more of the level.
    pub fn zoom_out(&mut self, factor: f32) {
        *(if self.is_3d { &mut self.distance } else { &mut self.span }) *= factor;
    }

    pub(super) fn keep_over(&mut self, terrain: &Terrain) {
        self.target = terrain.lift(terrain.clamp_inside(self.target, 0.0), 0.0);
        self.span = self.span.min(4.0 * terrain.half_size()).max(LEAST_SPAN);
        self.distance = self.distance.clamp(*DISTANCE.start(), *DISTANCE.end());
        self.pitch = self.pitch.clamp(*PITCH.start(), *PITCH.end());
    }

    pub(super) fn viewpoint(self, terrain: &Terrain) -> Viewpoint {
        let back = (-axes::heading(self.yaw) * self.pitch.cos()).extend(self.pitch.sin());
        let position = terrain.lift(self.target + back * self.distance, CLEARANCE);
        Viewpoint { position, target: self.target }
    }
}
