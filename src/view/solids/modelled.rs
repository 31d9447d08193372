//! Turns the model of a modelled solid, such as a boss, into facets, and draws its halos.

use super::tessellation::SolidFacet;
use crate::content::model::Triangle;
use crate::content::solids::ModelledShape;
use crate::math::{scatter_nth, smooth_ramp};
use crate::sim::geometry::{Placement, Solid};
use crate::view::palette::{CORE, THREAT};
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::Vec3;

/// The least fraction of a model's colour that is emissive, so that a boss is visible in any light.
const SHEEN: f32 = 0.22;
/// The direction of a light that is baked into the colours. This light keeps the facets distinct
/// in a storm or at night.
const KEY_LIGHT: Vec3 = Vec3::new(-0.55, 0.3, 0.78);

/// Returns the facets of each of the solid's pieces. A facet belongs to the nearest piece, and
/// fades when that piece hides the ship.
pub fn facets(shape: &ModelledShape, solid: &Solid, is_exposed: bool) -> Vec<Vec<SolidFacet>> {
    let mut pieces = vec![Vec::new(); solid.pieces.len()];
    for (number, triangle) in shape.triangles(solid.size).into_iter().enumerate() {
        let Triangle { corners: [a, b, c], normal, finish } = triangle;
        let variation = scatter_nth(number as u32, 7);
        let (colour, glow) = if finish.is_weak_point && is_exposed {
            (CORE.lerp(Vec3::ONE, 0.38 * variation), 1.0)
        } else if finish.glow >= 1.0 {
            (finish.colour, 1.0)
        } else {
            let shade = 0.82 + 0.28 * normal.dot(KEY_LIGHT) + 0.04 * variation;
            ((finish.colour * shade).min(Vec3::ONE), finish.glow.max(SHEEN))
        };
        let middle = (a + b + c) / 3.0;
        let distances = solid.pieces.iter().map(|piece| piece.distance(middle).0.abs());
        let nearest = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        pieces[nearest.map_or(0, |(piece, _)| piece)].push(SolidFacet {
            corners: [a, b, c],
            normal,
            lit_normal: normal,
            colour,
            glow,
            sunshine: [1.0; 3],
        });
    }
    pieces
}

/// Draws the soft light around a model's lamps and eyes.
pub fn show_halos(scene: &mut Scene, frame: &FrameContext, solid: &Solid, placement: Placement) {
    let spec = solid.kind.spec();
    let Some(shape) = spec.model().filter(|_| frame.detail.has_soft_glows) else { return };
    let scale = (solid.size / shape.natural_size()).min_element();
    let strength = 0.7 + 0.08 * (frame.time * 3.0).sin();
    for halo in spec.halos {
        let at = placement.to_outer(shape.place(halo.at, solid.size));
        let radius = halo.radius * scale;
        let fade_in = smooth_ramp(radius, radius * 3.0, at.distance(frame.lens.eye));
        let tint = Tint::added(THREAT, strength * fade_in);
        let glow = Sprite::facing(&frame.lens, at, radius, tint, Shape::GLOW);
        scene.backdrop(glow.lifted(radius * 0.2));
    }
}
