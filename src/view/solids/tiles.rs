//! Divides the surface of a solid's piece into quads, called tiles.

use crate::sim::geometry::{Convex, Piece};
use glam::{UVec2, Vec2, Vec3};
use std::f32::consts::{PI, TAU};

/// The most quads along one edge.
const MAX_CUTS: f32 = 14.0;
/// The greatest distance between a cone's flat sides and its true curve, in metres.
const ROUNDNESS: f32 = 0.3;

pub struct SurfaceTile {
    /// The tile's corners in the solid's local space, anticlockwise as seen from outside.
    pub corners: [Vec3; 4],
    /// The tile's column and row on its face.
    pub index: UVec2,
    /// The number of columns and rows of tiles on that face.
    pub count: UVec2,
    pub is_curved: bool,
}

impl SurfaceTile {
    pub fn centre(&self) -> Vec3 {
        self.corners.iter().sum::<Vec3>() / 4.0
    }

    pub fn normal(&self) -> Vec3 {
        let [a, b, c, d] = self.corners;
        (c - a).cross(d - b).normalize_or(Vec3::Z)
    }
}

/// The number of flat sides that a cone of this radius needs in order to look round.
pub fn sides_for(radius: f32) -> u32 {
    ((PI * (radius / (4.0 * ROUNDNESS)).sqrt()).ceil() as u32).max(6).next_multiple_of(2)
}

/// Divides a piece's surface into tiles about `size` metres wide. `sides` is the number of sides to
/// use if the piece is a cone.
pub fn cut(piece: &Piece, size: f32, sides: u32) -> Vec<SurfaceTile> {
    let cuts = |length: f32| (length / size).round().clamp(1.0, MAX_CUTS) as u32;
    let mut tiles = Vec::new();
    let mut face = |count: UVec2, is_curved: bool, point: &dyn Fn(Vec2) -> Vec3| {
        // Two rows are cut together, so that consecutive tiles form a compact cluster.
        let pairs =
            (0..count.y).step_by(2).flat_map(|y| (0..count.x).map(move |x| UVec2::new(x, y)));
        for index in pairs.flat_map(|it| [it, it + UVec2::Y]).filter(|it| it.y < count.y) {
            let corner = |step: UVec2| {
                piece.placement.to_outer(point((index + step).as_vec2() / count.as_vec2()))
            };
            let corners = [UVec2::ZERO, UVec2::X, UVec2::ONE, UVec2::Y].map(corner);
            tiles.push(SurfaceTile { corners, index, count, is_curved });
        }
    };
    match piece.shape {
        Convex::Cuboid { half } => {
            for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
                let [out, across, up] = [0, 1, 2].map(|step| Vec3::AXES[(axis + step) % 3] * half);
                let count = UVec2::new(cuts(2.0 * across.length()), cuts(2.0 * up.length()));
                face(count, false, &|at| {
                    (out + across * (2.0 * at.x - 1.0)) * sign + up * (2.0 * at.y - 1.0)
                });
            }
        }
        Convex::Cone { bottom, top, half_height } => {
            let swell = 2.0 / (1.0 + (PI / sides as f32).cos());
            let outline = [
                Vec2::new(0.0, -half_height),
                Vec2::new(bottom, -half_height),
                Vec2::new(top, half_height),
                Vec2::new(0.0, half_height),
            ];
            for edge in outline.windows(2).filter(|edge| edge[0] != edge[1]) {
                face(UVec2::new(sides, cuts(edge[0].distance(edge[1]))), true, &|at| {
                    let section = edge[0].lerp(edge[1], at.y);
                    (Vec2::from_angle(TAU * at.x.fract()) * section.x * swell).extend(section.y)
                });
            }
        }
    }
    tiles
}
