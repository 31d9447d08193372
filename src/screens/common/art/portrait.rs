//! Draws a 3D model as a flat picture, seen from the front, slightly from the side and from above.

use crate::content::model::{ModelBuilder, Triangle};
use crate::ui::{Canvas, Colour};
use glam::{Mat3, Vec2, Vec3, vec2, vec3};

/// The model's yaw and pitch in the picture, in radians. The viewer looks along −X.
const YAW: f32 = -0.7;
const PITCH: f32 = 0.5;
const LIGHT: Vec3 = vec3(0.62, -0.35, 0.7);

/// A model's front-facing triangles, projected to 2D and scaled to fit a circle of radius 1. The
/// triangles are sorted with the farthest first.
pub struct Portrait(Vec<([Vec2; 3], Colour)>);

impl Portrait {
    pub fn of(model: impl FnOnce(&mut ModelBuilder), lamps: Colour) -> Self {
        let turn = Mat3::from_rotation_y(PITCH) * Mat3::from_rotation_z(YAW);
        let mut triangles = ModelBuilder::build(model);
        for triangle in &mut triangles {
            triangle.corners = triangle.corners.map(|corner| turn * corner);
            triangle.normal = turn * triangle.normal;
        }
        triangles.retain(|triangle| triangle.normal.x > 0.0);
        let depth =
            |triangle: &Triangle| triangle.corners.iter().map(|corner| corner.x).sum::<f32>();
        triangles.sort_by(|a, b| depth(a).total_cmp(&depth(b)));

        let flat = |corner: Vec3| vec2(corner.y, -corner.z);
        let points = || triangles.iter().flat_map(|triangle| triangle.corners.map(flat));
        let middle =
            (points().fold(Vec2::MAX, Vec2::min) + points().fold(Vec2::MIN, Vec2::max)) / 2.0;
        let reach = points().map(|point| point.distance(middle)).fold(f32::EPSILON, f32::max);
        let facet = |Triangle { corners, normal, finish }: &Triangle| {
            let lit = finish.colour * (0.55 + 0.6 * normal.dot(LIGHT).max(0.0));
            let colour = Colour(lit.extend(1.0)).mix(lamps, finish.glow);
            (corners.map(|corner| (flat(corner) - middle) / reach), colour)
        };
        Self(triangles.iter().map(facet).collect())
    }

    /// Draws the portrait. If `shade` is given, draws only a silhouette in that colour.
    pub fn paint(&self, canvas: &mut Canvas, centre: Vec2, radius: f32, shade: Option<Colour>) {
        for (corners, colour) in &self.0 {
            let [a, b, c] = corners.map(|corner| centre + corner * radius);
            canvas.facet([a, b, c, c], shade.unwrap_or(*colour));
        }
    }
}
