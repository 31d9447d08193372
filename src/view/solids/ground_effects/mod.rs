//! Draws the shadow and the spray of each modelled solid, such as a part of a boss.

mod imprint;
mod shadow;
mod spray;

use super::{bounding_sphere, drawn_placement, is_off_stage};
use crate::view::scene::{FrameContext, Scene};
use imprint::Imprint;

/// The most convex pieces that get a shadow and spray in one frame.
const MAX_PIECES: usize = 120;
/// A shadow may be in view while its solid is off the screen by this many of the solid's radii.
const SHADOW_REACH: f32 = 3.0;

pub fn show(scene: &mut Scene, frame: &FrameContext) {
    let FrameContext { sim, lens, detail, .. } = frame;
    let space = sim.space();
    let mut pieces_left = MAX_PIECES;
    let mut billows_left = spray::budget(detail);
    // The shadow of a solid that never changes is baked into the land.
    for &index in space.solids.changing() {
        let solid = &space.solids.all()[index];
        let placed = &space.placed[index];
        if solid.kind.spec().model().is_none() || !placed.is_standing || is_off_stage(solid, sim) {
            continue;
        }
        let (centre, radius) = bounding_sphere(solid, placed.now);
        let distance = centre.distance(lens.eye);
        if distance > detail.view_distance || !lens.sees(centre, radius * SHADOW_REACH) {
            continue;
        }
        let Some(left) = pieces_left.checked_sub(solid.pieces.len()) else { return };
        pieces_left = left;
        let placement = drawn_placement(frame, index);
        let floor = space.terrain.height(centre.truncate());
        shadow::show_under(scene, frame, solid, placement, floor);
        for (piece, seed) in solid.pieces.iter().zip(index as u32 * 16..) {
            let placement = placement.of(piece.placement);
            if detail.has_soft_glows {
                shadow::show_cast(scene, frame, piece.shape, placement, floor);
            }
            if let Some(imprint) = Imprint::of(piece.shape, placement, space.terrain) {
                let velocity = placed.velocity_at(placement.origin);
                spray::show(scene, frame, imprint, velocity, seed, &mut billows_left);
            }
        }
    }
}
