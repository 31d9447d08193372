//! The solids as drawn. Their facets are made once, and those that face the camera are placed and
//! lit for each frame, so that any number of solids take two draw calls.

mod dressing;
mod tiles;

pub use dressing::{Finery, dress};

use super::mesh::Vertex;
use super::palette::{CORE, SHIELD};
use super::scene::{FrameContext, Scene};
use super::sprite::{Ink, Shape, Sprite};
use crate::math::{lerp, ramp};
use crate::sim::geometry::{Piece, Placement, Solid, SolidKind, SolidRole};
use crate::sim::{DT, Stage};
use dressing::SolidFacet;
use glam::{Vec3, Vec4};
use std::collections::HashMap;

/// Facets are kept, for turning back to, while there are no more than this many.
const KEPT_FACETS: usize = 80_000;
/// What hides the ship keeps this much of its opacity. It begins to fade this many metres from the line of sight.
const FADED: (f32, f32) = (0.22, 1.2);
/// The share of the sunlight that the land throws back on a side that faces away. Most are seen from there.
const BOUNCE: f32 = 0.42;
/// A larger target than this, in metres, needs no light.
const LARGEST_LIT: f32 = 50.0;
/// The longest shadow, in metres.
const SHADOW_REACH: f32 = 500.0;

#[derive(Default)]
pub struct SolidMeshes {
    /// By a solid's index, and how it looks.
    dressed: HashMap<(usize, Finery), Vec<Vec<SolidFacet>>>,
    facets: usize,
    /// Working space: the distance and the index of each in the picture.
    in_sight: Vec<(f32, usize)>,
}

impl SolidMeshes {
    /// `ship` is where the ship is drawn.
    pub fn show(&mut self, scene: &mut Scene, frame: &FrameContext, ship: Vec3) {
        let FrameContext { world, lens, detail, .. } = frame;
        let (solids, placed) = (world.space().solids, world.space().placed);
        if self.facets > KEPT_FACETS {
            *self = Self::default();
        }
        self.in_sight.clear();
        self.in_sight.extend(solids.near(lens.eye, lens.eye, detail.view_distance).filter_map(
            |index| {
                let solid = &solids.all()[index];
                let (centre, radius) = (solid.centre(placed[index].now), solid.size.length() * 0.6);
                let distance = centre.distance(lens.eye) - radius;
                let is_drawn = solid.kind != SolidKind::Prop && placed[index].is_standing;
                (is_drawn && distance < detail.view_distance && lens.sees(centre, radius))
                    .then_some((distance, index))
            },
        ));
        self.in_sight.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));

        for &(distance, index) in &self.in_sight {
            let spent = scene.solid_triangles();
            if spent >= detail.solid_triangles {
                break;
            }
            let solid = &solids.all()[index];
            let is_open = solid.is_exposed(world.state().task);
            let mut count = |is_near: bool| {
                let finery = Finery { is_near, is_open };
                let pieces = self.dressed.entry((index, finery)).or_insert_with(|| {
                    let light = frame.palette.light_direction;
                    let sunshine =
                        |point, normal| sunshine(solid, point, normal, light, world.stage());
                    let pieces =
                        dress(solid, &frame.palette.biome.spec().materials, finery, sunshine);
                    self.facets += pieces.iter().map(Vec::len).sum::<usize>();
                    pieces
                });
                pieces.iter().map(Vec::len).sum::<usize>()
            };
            // About half of its facets face the camera, and they must leave room for the solids behind it.
            let is_near = distance < detail.fine_land
                && spent < detail.solid_triangles / 2
                && spent + count(true) / 2 < detail.solid_triangles * 3 / 4;
            if !is_near {
                count(false);
            }
            let pieces = &self.dressed[&(index, Finery { is_near, is_open })];
            let (now, before, back) = (placed[index].now, placed[index].before, frame.lag / DT);
            let placement = Placement {
                rotation: now.rotation * (1.0 - back) + before.rotation * back,
                origin: now.origin.lerp(before.origin, back),
            };
            for (piece, facets) in solid.pieces.iter().zip(pieces.iter()) {
                show_piece(scene, frame, piece, facets, placement, ship);
            }
            glow(scene, frame, solid, placement, is_open);
        }
    }
}

/// Light shows from afar what is to be shot now, and a shield what cannot be.
fn glow(
    scene: &mut Scene,
    frame: &FrameContext,
    solid: &Solid,
    placement: Placement,
    is_open: bool,
) {
    if solid.role != SolidRole::Target(frame.world.state().task)
        || solid.size.max_element() > LARGEST_LIT
    {
        return;
    }
    let (lens, at) = (&frame.lens, solid.centre(placement));
    let distance = at.distance(lens.eye);
    let (radius, presence) =
        (solid.size.max_element() * 0.7 + distance * 0.012, ramp(25.0, 70.0, distance));
    let (ink, shape, radius) = match is_open {
        true => {
            (Ink::light(CORE, 0.65 + 0.2 * (frame.time * 6.0).sin()), Shape::GLOW, radius * 1.4)
        }
        false => (Ink::solid(SHIELD, 0.8), Shape::HOOP, radius),
    };
    scene.sprite(Sprite::facing(lens, at, radius, ink.faded(presence), shape).lifted(radius / 2.0));
}

/// What moves takes no shadows, since they are worked out only once.
fn sunshine(solid: &Solid, point: Vec3, normal: Vec3, light: Vec3, stage: &Stage) -> f32 {
    let (point, normal) = (solid.base.to_outer(point + normal), solid.base.rotation * normal);
    let is_shaded =
        !solid.moves() && normal.dot(light) > 0.0 && is_shaded_by_solids(point, light, stage);
    if is_shaded { 0.0 } else { 1.0 }
}

pub fn is_shaded_by_solids(point: Vec3, light: Vec3, stage: &Stage) -> bool {
    stage.solids.always_block(point, point + light * SHADOW_REACH)
}

fn show_piece(
    scene: &mut Scene,
    frame: &FrameContext,
    piece: &Piece,
    facets: &[SolidFacet],
    placement: Placement,
    ship: Vec3,
) {
    let reach = piece.shape.half_size().length() + 1.0;
    if !frame.lens.sees(placement.to_outer(piece.placement.origin), reach) {
        return;
    }
    let (eye, ship) = (placement.to_inner(frame.lens.eye), placement.to_inner(ship));
    let opacity = opacity(piece, eye, ship);
    for facet in facets.iter().filter(|facet| facet.normal.dot(eye - facet.corners[0]) > 0.0) {
        let normal = placement.rotation * facet.lit_normal;
        let (ambient, direct) = frame.palette.exposure(normal);
        let bounced = BOUNCE * (-normal.dot(frame.palette.light_direction)).max(0.0);
        let underside = (-(placement.rotation * facet.normal).z).max(0.0);
        let corners = std::array::from_fn(|corner| {
            let light =
                Vec4::new(ambient, direct * facet.sunshine[corner] + bounced, underside, opacity);
            Vertex::new(
                placement.to_outer(facet.corners[corner]),
                facet.colour.extend(facet.glow),
                light,
            )
        });
        scene.solid_facet(corners, opacity < 1.0);
    }
}

fn opacity(piece: &Piece, eye: Vec3, ship: Vec3) -> f32 {
    if piece.sweep(eye, ship, FADED.1).is_none() {
        return 1.0;
    }
    let nearest = (0..12).map(|step| piece.distance(eye.lerp(ship, step as f32 / 12.0)).0);
    lerp(FADED.0, 1.0, ramp(0.0, FADED.1, nearest.fold(FADED.1, f32::min)))
}
