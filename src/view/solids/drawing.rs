//! Adds the visible facets of one piece of a solid to the scene.

use super::piece_mesh::PieceMesh;
use super::wrecks::WreckLook;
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
    look: WreckLook,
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
        look: WreckLook,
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
        if is_unchanged {
            mesh.update_light(palette);
        }
        let changed = |facet: usize| self.placed_and_lit(mesh, facet, opacity, has_rim_light);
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

    fn placed_and_lit(
        &self,
        mesh: &PieceMesh,
        facet: usize,
        opacity: f32,
        has_rim_light: bool,
    ) -> [Vertex; 3] {
        let motion = self.motion.unwrap_or(Placement::at(Vec3::ZERO));
        let first = mesh.corners(facet)[0];
        let rim = match has_rim_light && first.colour[3] > 0 {
            true => {
                let at = motion.to_outer(first.position);
                rim_light(motion.rotation * mesh.normal(facet), at, self.frame)
            }
            false => 0.0,
        };
        let mut corners = mesh.lit(facet, motion.rotation, &self.frame.palette, rim);
        for corner in &mut corners {
            corner.position = motion.to_outer(corner.position);
            corner.extra[3] = mesh::byte(opacity);
            if self.look.brightness < 1.0 {
                corner.colour =
                    corner.colour.map(|it| (f32::from(it) * self.look.brightness) as u8);
            }
        }
        corners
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
