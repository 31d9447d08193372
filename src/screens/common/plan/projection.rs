//! Converts between positions in the arena and points on the screen, for a map or a 3D view.

use crate::sim::Terrain;
use crate::view::Lens;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

/// The farthest that a point on the screen can be from the 3D camera, in metres. A point above the
/// horizon is at this distance.
const FARTHEST: f32 = 1500.0;
/// The step with which a ray from the 3D camera looks for the ground, in metres.
const RAY_STEP: f32 = 3.0;

/// Lengths on the screen are in dp.
#[derive(Clone, Copy, Debug)]
pub enum Projection {
    /// A map with +Y at the top. The place `centre` appears at `origin`, and one metre is `scale` dp.
    Map {
        centre: Vec2,
        origin: Vec2,
        scale: f32,
    },
    Lens(Lens),
}

impl Projection {
    pub fn is_3d(&self) -> bool {
        matches!(self, Self::Lens(_))
    }

    /// Returns `None` for a point behind the 3D camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        match *self {
            Self::Map { centre, origin, scale } => {
                Some(origin + (point.xy() - centre) * vec2(scale, -scale))
            }
            Self::Lens(lens) => lens.project(point),
        }
    }

    /// The length on the screen of one metre at a point.
    pub fn scale_at(&self, point: Vec3) -> f32 {
        match self {
            &Self::Map { scale, .. } => scale,
            Self::Lens(lens) => lens.pixels_per_metre(point),
        }
    }

    /// The place at the height `z` that appears at a point of the screen.
    pub fn at_height(&self, point: Vec2, z: f32) -> Vec2 {
        match *self {
            Self::Map { centre, origin, scale } => centre + (point - origin) / vec2(scale, -scale),
            Self::Lens(lens) => {
                let ray = lens.ray(point);
                let distance = Some((z - lens.eye.z) / ray.z).filter(|&it| it > 0.0);
                (lens.eye + ray * distance.unwrap_or(FARTHEST).min(FARTHEST)).xy()
            }
        }
    }

    /// The place on the ground that appears at a point of the screen.
    pub fn on_ground(&self, point: Vec2, terrain: &Terrain) -> Vec2 {
        let Self::Lens(lens) = self else { return self.at_height(point, 0.0) };
        let step = lens.ray(point) * RAY_STEP;
        let along = |steps: u32| lens.eye + step * steps as f32;
        let most = (FARTHEST / RAY_STEP) as u32;
        let hit = (1..most).map(along).find(|at| at.z <= terrain.height(at.xy()));
        hit.unwrap_or(along(most)).xy()
    }
}
