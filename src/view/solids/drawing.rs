//! Places and lights the facets of one piece of a solid, and adds them to the scene.

use super::tessellation::SolidFacet;
use super::wrecks::WreckLook;
use crate::math::{lerp, ramp};
use crate::sim::geometry::Piece;
use crate::view::mesh::{self, Vertex};
use crate::view::occlusion::DepthGrid;
use crate::view::scene::{FrameContext, Scene};
use glam::{Vec3, Vec4};

/// The opacity of a part of a solid that is directly between the camera and the ship. The part is
/// made transparent so that the ship stays visible.
const FADED_OPACITY: f32 = 0.22;
/// A part of a solid starts to turn transparent at this distance from the line between camera and
/// ship, in metres.
const FADE_DISTANCE: f32 = 1.2;
/// The fraction of the sunlight that the land reflects onto surfaces that face away from the sun.
/// This light matters because the player usually sees solids from their shaded side.
const BOUNCE: f32 = 0.42;
/// The strongest rim light, as a fraction of the sunlight.
const RIM: f32 = 0.8;

pub fn show_piece(
    scene: &mut Scene,
    frame: &FrameContext,
    piece: &Piece,
    facets: &[SolidFacet],
    appearance: WreckLook,
    ship: Vec3,
    grid: &DepthGrid,
) {
    let WreckLook { placement, brightness, .. } = appearance;
    let eye = placement.to_inner(frame.lens.eye);
    let ship = placement.to_inner(ship);
    let opacity = opacity(piece, eye, ship) * appearance.opacity;
    for facet in facets.iter().filter(|facet| facet.normal.dot(eye - facet.corners[0]) > 0.0) {
        let points = facet.corners.map(|corner| placement.to_outer(corner));
        if !frame.lens.sees(points[0], facet.reach) || grid.hides(points) {
            continue;
        }
        let normal = placement.rotation * facet.lit_normal;
        let (ambient, direct) = frame.palette.exposure(normal);
        let bounced = BOUNCE * (-normal.dot(frame.palette.light_direction)).max(0.0);
        // Only lamps and the facets of models have any glow, so a plain wall gets no rim light.
        let has_rim_light = frame.palette.vacuum > 0.5 && facet.glow > 0.0;
        let rim = if has_rim_light { rim_light(normal, points[0], frame) } else { 0.0 };
        let underside = (-(placement.rotation * facet.normal).z).max(0.0);
        let light = Vec4::new(ambient, 0.0, underside, opacity);
        let mut corners =
            [Vertex::new(points[0], facet.colour.extend(facet.glow) * brightness, light); 3];
        for (number, corner) in corners.iter_mut().enumerate() {
            corner.position = points[number];
            corner.extra[1] = mesh::byte((direct + rim) * facet.sunshine[number] + bounced);
        }
        scene.solid_facet(corners, opacity < 1.0);
    }
}

/// The extra sunlight on a facet that is seen edge on, on the sun's side of its solid. This light
/// separates the solid from a black sky.
fn rim_light(normal: Vec3, at: Vec3, frame: &FrameContext) -> f32 {
    let facing = normal.dot((frame.lens.eye - at).normalize_or_zero());
    RIM * ramp(0.95, 0.5, facing) * ramp(-0.35, 0.15, normal.dot(frame.palette.light_direction))
}

/// Returns the opacity of one piece of a solid, which is below 1 if the piece is between the camera
/// and the ship. `eye` and `ship` are in the solid's local space.
pub fn opacity(piece: &Piece, eye: Vec3, ship: Vec3) -> f32 {
    if piece.sweep(eye, ship, FADE_DISTANCE).is_none() {
        return 1.0;
    }
    let nearest = (0..12).map(|step| piece.distance(eye.lerp(ship, step as f32 / 12.0)).0);
    lerp(FADED_OPACITY, 1.0, ramp(0.0, FADE_DISTANCE, nearest.fold(FADE_DISTANCE, f32::min)))
}
