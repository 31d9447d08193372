//! Chooses the pieces of solids that are used as occluders.

use super::drawing::opacity;
use super::{SolidMeshes, bounding_box, bounding_sphere, drawn_placement};
use crate::sim::geometry::{Convex, Piece};
use crate::view::occlusion::DepthGrid;
use crate::view::scene::FrameContext;
use glam::{Vec2, Vec3};
use std::f32::consts::FRAC_1_SQRT_2;

/// The most convex pieces of solids that are drawn as occluders into the software depth buffer.
const MAX_OCCLUDERS: usize = 160;
/// Only solids within this distance of the camera, in metres, are used as occluders.
const OCCLUDER_RANGE: f32 = 500.0;
/// Only this many of the nearest solids are considered as occluders.
const MAX_SOLIDS: usize = 600;

impl SolidMeshes {
    /// Draws the nearest opaque pieces of solids into the software depth buffer `grid`. Pieces
    /// between the camera and `ship` (the ship's interpolated position) are transparent, so they
    /// are left out.
    pub fn occlude(&self, frame: &FrameContext, ship: Vec3, grid: &mut DepthGrid) {
        let FrameContext { sim, lens, .. } = frame;
        grid.clear();
        let mut added = 0;
        let near = self.in_range.iter().take_while(|(distance, _)| *distance < OCCLUDER_RANGE);
        for &(_, index) in near.take(MAX_SOLIDS) {
            let solid = &sim.stage().solids.all()[index];
            // A model may not cover its pieces exactly, so they could hide something that is visible.
            if solid.kind.spec().model().is_some() {
                continue;
            }
            let placement = drawn_placement(frame, index);
            let (centre, radius) = bounding_sphere(solid, placement);
            if !lens.sees(centre, radius) {
                continue;
            }
            let eye = placement.to_inner(lens.eye);
            let ship = placement.to_inner(ship);
            for piece in &solid.pieces {
                let half = inner_box(piece);
                let (low, high) = bounding_box(piece, placement);
                let is_occluder = half.min_element() > 0.0
                    && lens.sees_box(low, high)
                    && opacity(piece, eye, ship) == 1.0;
                if is_occluder {
                    grid.add(lens, placement.of(piece.placement), half);
                    added += 1;
                    if added == MAX_OCCLUDERS {
                        return;
                    }
                }
            }
        }
    }
}

/// Returns the half-size of a box that is completely inside the drawn surface of a solid's piece.
/// The box is smaller than the collision shape, because the drawn triangles can be up to a metre
/// inside that shape.
fn inner_box(piece: &Piece) -> Vec3 {
    let half = match piece.shape {
        Convex::Cuboid { half } => half,
        Convex::Cone { bottom, top, half_height } => {
            Vec2::splat(bottom.min(top) * FRAC_1_SQRT_2).extend(half_height)
        }
    };
    half - 1.0
}
