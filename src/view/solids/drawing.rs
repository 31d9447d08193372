//! Adds the visible facets of one piece of a solid to the scene.

use super::piece_mesh::PieceMesh;
use super::wrecks::SolidLook;
use crate::math::{lerp, ramp};
use crate::sim::geometry::{Piece, Placement, Solid};
use crate::view::mesh::{self, Vertex};
use crate::view::occlusion::DepthGrid;
use crate::view::scene::{FrameContext, Scene};
use glam::Vec3;

/// The opacity of a part of a solid that is directly between the camera and the ship. The part is
/// made transparent so that the ship stays visible.
const FADED_OPACITY: f32 = 0.22;
/// A part of a solid starts to turn transparent at this distance from the line between camera and
/// ship, in metres.
const FADE_DISTANCE: f32 = 1.2;
/// The strongest rim light, as a fraction of the sunlight.
const RIM: f32 = 0.8;
/// A cluster of facets is measured as a whole if its depth is over this many times its radius. A
/// nearer cluster is culled and measured facet by facet.
const FAR_RADII: f32 = 2.0;

/// Draws the pieces of one solid or wreck in one scene.
pub struct SolidPainter<'a> {
    frame: &'a FrameContext<'a>,
    grid: &'a DepthGrid,
    look: SolidLook,
    /// The move from the solid's `base` placement. `None` if the solid has not moved.
    motion: Option<Placement>,
    /// The camera's position, moved back as if the solid had not moved.
    unmoved_eye: Vec3,
    /// The camera and the ship in the solid's local space.
    sight_line: [Vec3; 2],
}

impl<'a> SolidPainter<'a> {
    pub fn new(
        frame: &'a FrameContext,
        solid: &Solid,
        look: SolidLook,
        ship: Vec3,
        grid: &'a DepthGrid,
    ) -> Self {
        let (placement, base) = (look.placement, solid.base);
        let undo_base =
            Placement { rotation: base.rotation.transpose(), origin: base.to_inner(Vec3::ZERO) };
        let eye = placement.to_inner(frame.lens.eye);
        Self {
            frame,
            grid,
            look,
            motion: (placement != base).then(|| placement.of(undo_base)),
            unmoved_eye: base.to_outer(eye),
            sight_line: [eye, placement.to_inner(ship)],
        }
    }

    pub fn show(&self, scene: &mut Scene, piece: &Piece, mesh: &mut PieceMesh) {
        let FrameContext { lens, palette, .. } = self.frame;
        let [eye, ship] = self.sight_line;
        let opacity = opacity(piece, eye, ship) * self.look.opacity;
        let is_faded = opacity < 1.0;
        // Only lamps and the facets of models have any glow, so a plain wall gets no rim light.
        let has_rim_light = palette.vacuum > 0.5 && mesh.has_glow;
        let is_unchanged =
            self.motion.is_none() && !is_faded && !has_rim_light && self.look.brightness == 1.0;
        if self.motion.is_none() {
            mesh.update_light(palette);
        }
        let screen_area = 4.0 * lens.tan_half_fov.element_product();
        for (cluster, ball) in mesh.clusters().iter().enumerate() {
            let centre = self.motion.map_or(ball.centre, |motion| motion.to_outer(ball.centre));
            if !lens.sees(centre, ball.radius) {
                continue;
            }
            let front = mesh.front(cluster, self.unmoved_eye);
            if front.facing == 0.0 || self.grid.hides_ball(centre, ball.radius) {
                continue;
            }
            let depth = lens.local(centre).z;
            let coverage = front.facing / (screen_area * depth * depth * depth);
            let to_eye = has_rim_light.then(|| (lens.eye - centre).normalize_or_zero());
            let changed = |facet: usize| self.placed_and_lit(mesh, facet, opacity, to_eye);
            match (depth > FAR_RADII * ball.radius, is_unchanged) {
                (true, true) => {
                    scene.solid_facets(front.map(|it| *mesh.corners(it)), coverage, false)
                }
                (true, false) => scene.solid_facets(front.map(changed), coverage, is_faded),
                (false, true) => front.for_each(|it| scene.solid_facet(*mesh.corners(it), false)),
                (false, false) => front.for_each(|it| scene.solid_facet(changed(it), is_faded)),
            }
        }
    }

    /// `to_eye` is the direction to the camera, if the facet may get a rim light.
    #[inline]
    fn placed_and_lit(
        &self,
        mesh: &PieceMesh,
        facet: usize,
        opacity: f32,
        to_eye: Option<Vec3>,
    ) -> [Vertex; 3] {
        let palette = &self.frame.palette;
        let mut normal = mesh.normal(facet);
        let mut corners = match self.motion {
            None => *mesh.corners(facet),
            Some(motion) => {
                normal = motion.rotation * normal;
                let mut corners = mesh.lit(facet, normal, palette);
                corners.iter_mut().for_each(|it| it.position = motion.to_outer(it.position));
                corners
            }
        };
        if let Some(to_eye) = to_eye.filter(|_| corners[0].colour[3] > 0) {
            mesh.add_sunlight(
                facet,
                &mut corners,
                mesh::byte(rim_light(normal, to_eye, palette.light_direction)),
            );
        }
        if opacity < 1.0 || self.look.brightness < 1.0 {
            for corner in &mut corners {
                corner.extra[3] = mesh::byte(opacity);
                corner.colour =
                    corner.colour.map(|it| (f32::from(it) * self.look.brightness) as u8);
            }
        }
        corners
    }
}

/// The extra sunlight on a facet that is seen edge on, on the sun's side of its solid. This light
/// separates the solid from a black sky.
fn rim_light(normal: Vec3, to_eye: Vec3, to_sun: Vec3) -> f32 {
    RIM * ramp(0.95, 0.5, normal.dot(to_eye)) * ramp(-0.35, 0.15, normal.dot(to_sun))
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
