//! Draws a 3D model as a flat picture, seen from the front, slightly from the side and from above.

use crate::content::model::{LAMP, ModelBuilder, Triangle, matt};
use crate::content::solids::{Convex, Form, Gap, Piece, SolidKind, Surface};
use crate::ui::{Canvas, Colour};
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use std::f32::consts::{PI, TAU};

/// The model's yaw and pitch in the picture, in radians. The viewer looks along −X.
const YAW: f32 = -0.7;
const PITCH: f32 = 0.5;
const LIGHT: Vec3 = vec3(0.62, -0.35, 0.7);

/// A model's front-facing triangles, projected to 2D and scaled to fit a circle of radius 1. The
/// triangles are sorted with the farthest first.
pub struct Portrait(Vec<([Vec2; 3], Colour)>);

impl Portrait {
    pub fn of(model: impl FnOnce(&mut ModelBuilder), lamps: Colour) -> Self {
        Self::of_triangles(ModelBuilder::build(model), YAW, lamps)
    }

    /// A solid, seen from a ship that is flying towards the solid.
    pub fn of_solid(kind: SolidKind, size: Vec3) -> Self {
        let spec = kind.spec();
        let gap = Gap { size: size.yz() * 0.4, sill: vec2(0.0, size.z * 0.3) };
        let pieces = || spec.pieces(Form { size, material: spec.material, gap, seed: 0 });
        let triangles = match spec.model() {
            Some(model) => model.triangles(size),
            None => {
                ModelBuilder::build(|model| pieces().iter().for_each(|it| add_piece(model, it)))
            }
        };
        Self::of_triangles(triangles, YAW + PI, Colour::hex(0xffc070))
    }

    fn of_triangles(mut triangles: Vec<Triangle>, yaw: f32, lamps: Colour) -> Self {
        let turn = Mat3::from_rotation_y(PITCH) * Mat3::from_rotation_z(yaw);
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

/// Adds one convex piece of a solid to a model, as a prism with two ends.
fn add_piece(model: &mut ModelBuilder, piece: &Piece) {
    const CONE_SIDES: u8 = 8;
    let outline = |radius: f32, z: f32| {
        let around = |side| Vec2::from_angle(TAU * f32::from(side) / f32::from(CONE_SIDES));
        Vec::from_iter((0..CONE_SIDES).map(|side| (around(side) * radius).extend(z)))
    };
    let [low, high] = match piece.shape {
        Convex::Cuboid { half } => [-1.0, 1.0].map(|z| {
            let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
            corners.map(|(x, y)| half * vec3(x, y, z)).to_vec()
        }),
        Convex::Cone { bottom, top, half_height } => {
            [outline(bottom, -half_height), outline(top, half_height)]
        }
    };
    let finish = match piece.surface {
        Surface::Plain => matt(0xc4cedd),
        Surface::Trim => matt(0xd8705a),
        Surface::Lamp | Surface::Core => LAMP,
    };
    for (side, next) in (0..low.len()).map(|side| (side, (side + 1) % low.len())) {
        for corners in [
            [low[side], low[next], high[next]],
            [low[side], high[next], high[side]],
            [high[0], high[side], high[next]],
        ] {
            let corners = corners.map(|corner| piece.placement.to_outer(corner));
            model.triangle(corners, piece.placement.origin, finish);
        }
    }
}
