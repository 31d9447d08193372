//! Picks the pieces of solids that hide what is behind them.

use super::{SolidMeshes, box_round, drawn_placement, opacity};
use crate::sim::geometry::{Convex, Piece};
use crate::view::occlusion::DepthGrid;
use crate::view::scene::FrameContext;
use glam::{Vec2, Vec3};
use std::f32::consts::FRAC_1_SQRT_2;

/// So many pieces are used at most, of the solids within this many metres.
const MOST_OCCLUDERS: usize = 160;
const OCCLUDER_RANGE: f32 = 500.0;
/// Only this many of the nearest solids are considered.
const MOST_SOLIDS: usize = 600;

impl SolidMeshes {
    /// Fills the grid with the nearest pieces that are drawn opaque. `ship` is where the ship is drawn.
    pub fn occlude(&mut self, frame: &FrameContext, ship: Vec3, grid: &mut DepthGrid) {
        let FrameContext { sim, lens, .. } = frame;
        self.find(sim, lens.eye, OCCLUDER_RANGE);
        grid.clear();
        let occluders = self.in_range.iter().take(MOST_SOLIDS).flat_map(|&(_, index)| {
            let placement = drawn_placement(frame, index);
            let (eye, ship) = (placement.to_inner(lens.eye), placement.to_inner(ship));
            sim.stage().solids.all()[index].pieces.iter().filter_map(move |piece| {
                let (half, (low, high)) = (box_within(piece), box_round(piece, placement));
                (half.min_element() > 0.0
                    && lens.sees_box(low, high)
                    && opacity(piece, eye, ship) == 1.0)
                    .then(|| (placement.of(piece.placement), half))
            })
        });
        occluders
            .take(MOST_OCCLUDERS)
            .for_each(|(placement, half)| grid.add(lens, placement, half));
    }
}

/// Half the sides of a box that lies under all of a piece's facets, which stray by up to a metre.
fn box_within(piece: &Piece) -> Vec3 {
    let half = match piece.shape {
        Convex::Cuboid { half } => half,
        Convex::Cone { bottom, top, half_height } => {
            Vec2::splat(bottom.min(top) * FRAC_1_SQRT_2).extend(half_height)
        }
    };
    half - 1.0
}
