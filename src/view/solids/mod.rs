//! Draws the solids: buildings, rocks and machine parts. Each solid is tessellated once into facets
//! (flat-shaded triangles). In each frame, the facets that face the camera are copied into one
//! list, so any number of solids needs only two draw calls.

mod cache;
mod drawing;
mod ground_effects;
mod modelled;
mod occluders;
mod piece_mesh;
mod tessellation;
mod tiles;
mod wrecks;

pub use ground_effects::show as show_ground_effects;
pub use tessellation::FacetStyle;
#[cfg(test)]
pub use tessellation::tessellate;

use super::detail::Detail;
use super::occlusion::Occlusion;
use super::palette::{CORE, Palette, SHIELD};
use super::scene::{FrameContext, Scene};
use super::sprite::{Shape, Sprite, Tint};
use crate::math::ramp;
use crate::sim::geometry::{Piece, Placement, Solid, SolidRole};
use crate::sim::{DT, Simulation, Stage, TICKS_PER_SECOND};
use cache::{FacetCache, FacetKey};
use drawing::SolidPainter;
use glam::Vec3;
use wrecks::{SolidLook, Wrecks};

/// Tessellation of a solid starts this many metres before the solid comes into range.
const PREPARE_MARGIN: f32 = 200.0;
/// About this many facets (triangles) are tessellated in each frame for solids that will soon be
/// visible.
const FACETS_PER_FRAME: usize = 250;
/// Solids are tessellated before they become visible, but only until the solids in range have about
/// this many facets (triangles) ready.
const MAX_PREPARED: usize = 60_000;
/// The most facets that one frame tessellates for solids that are visible but not ready. The
/// remaining parts appear over the next frames.
const URGENT_FACETS: usize = 30_000;
/// The most facets (triangles) that are tessellated in the first frame, or in a frame after the
/// flight's time has jumped, as on a restart. Other frames use the smaller `URGENT_FACETS`.
const URGENT_FACETS_AFTER_JUMP: usize = 200_000;
/// The most facets (triangles) of solids, visible or hidden, that one scene processes. Solids are
/// processed nearest first, so the farthest are skipped. Once half of this limit is used, hidden
/// solids are no longer tessellated.
const MAX_CONSIDERED: usize = 400_000;
/// A visibility test of one convex piece of a solid counts as this many facets (triangles) towards
/// the limit `MAX_CONSIDERED`.
const PIECE_COST: usize = 12;
/// An object that the player must destroy is marked with a glow, unless it is larger than this
/// size, in metres, and so is easy to see.
const LARGEST_LIT: f32 = 50.0;
/// The length of the longest shadow that a solid casts, in metres.
const SHADOW_REACH: f32 = 500.0;

#[derive(Default)]
pub struct SolidMeshes {
    cache: FacetCache,
    /// The simulation's tick in the previous frame.
    tick: Option<u32>,
    /// Whether this is the first frame, or the flight's time has jumped by more than half a second
    /// since the last frame. No solids were tessellated in advance for such a frame.
    is_after_jump: bool,
    /// The solids near the main camera, as (distance, index), nearest first. All of a frame's
    /// scenes use this list.
    in_range: Vec<(f32, usize)>,
    pub wrecks: Wrecks,
}

impl SolidMeshes {
    /// Begins a frame, and tessellates a few more of the facets that later frames will need.
    pub fn prepare(&mut self, sim: &Simulation, eye: Vec3, palette: &Palette, detail: &Detail) {
        let stage = sim.stage();
        let tick = sim.state().tick;
        let last = self.tick.replace(tick);
        self.is_after_jump = last.is_none_or(|last| last.abs_diff(tick) > TICKS_PER_SECOND / 2);
        self.cache.begin_frame(if self.is_after_jump {
            URGENT_FACETS_AFTER_JUMP
        } else {
            URGENT_FACETS
        });
        self.find_in_range(sim, eye, detail.view_distance + PREPARE_MARGIN);
        let mut budget = FACETS_PER_FRAME;
        let mut ready = 0;
        // The low-detail facets are built first, because they can be drawn until the high-detail
        // facets are ready.
        for (is_near, range) in [(false, detail.view_distance), (true, detail.fine_land)] {
            let solids =
                self.in_range.iter().take_while(|(distance, _)| *distance < range + PREPARE_MARGIN);
            let most = ready + MAX_PREPARED / 2;
            for &(_, index) in solids {
                let solid = &stage.solids.all()[index];
                let is_exposed = solid.is_exposed(sim.state().objective_index);
                // A model has only one level of detail.
                if is_near && solid.kind.spec().model().is_some() {
                    continue;
                }
                let key = FacetKey { index, style: FacetStyle { is_near, is_exposed } };
                ready += self.cache.extend(key, stage, palette, &mut budget).facets;
                if ready > most {
                    break;
                }
            }
        }
    }

    /// Tessellates the nearest solids that are in view, until `is_late` returns true.
    pub fn warm_up(&mut self, frame: &FrameContext, is_late: &dyn Fn() -> bool) {
        let FrameContext { sim, lens, detail, palette, .. } = frame;
        let stage = sim.stage();
        self.find_in_range(sim, lens.eye, detail.view_distance);
        let mut ready = 0;
        for &(distance, index) in &self.in_range {
            let solid = &stage.solids.all()[index];
            let (centre, radius) = bounding_sphere(solid, sim.space().placed[index].now);
            if !lens.sees(centre, radius) {
                continue;
            }
            let is_exposed = solid.is_exposed(sim.state().objective_index);
            let has_fine = distance < detail.fine_land && solid.kind.spec().model().is_none();
            let details: &[bool] = if has_fine { &[false, true] } else { &[false] };
            for &is_near in details {
                let key = FacetKey { index, style: FacetStyle { is_near, is_exposed } };
                while !self.cache.is_complete(key, stage) {
                    if is_late() {
                        return;
                    }
                    self.cache.extend(key, stage, palette, &mut 1);
                }
                ready += self.cache.extend(key, stage, palette, &mut 0).facets;
            }
            // About a third of the facets in view are drawn.
            if ready > 3 * detail.solid_triangles {
                return;
            }
        }
    }

    #[cfg(test)]
    pub fn facets_and_budget(&self) -> (usize, usize) {
        self.cache.facets_and_budget()
    }

    fn find_in_range(&mut self, sim: &Simulation, eye: Vec3, range: f32) {
        let solids = sim.space().solids;
        let placed = sim.space().placed;
        let standing = solids
            .structures_near(eye, range)
            .filter(|&index| placed[index].is_standing && !is_off_stage(&solids.all()[index], sim));
        let with_distance = |index: usize| {
            let (centre, radius) = bounding_sphere(&solids.all()[index], placed[index].now);
            (centre.distance(eye) - radius, index)
        };
        self.in_range.clear();
        self.in_range.extend(standing.map(with_distance).filter(|(distance, _)| *distance < range));
        self.in_range.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    }

    /// Adds the visible solids to the scene. `ship` is the ship's interpolated position; pieces
    /// that hide this point are faded.
    pub fn show(
        &mut self,
        scene: &mut Scene,
        frame: &FrameContext,
        ship: Vec3,
        occlusion: &Occlusion,
    ) {
        let FrameContext { sim, lens, detail, palette, .. } = frame;
        let stage = sim.stage();
        let placed = sim.space().placed;
        let mut considered = 0;
        for &(_, index) in &self.in_range {
            let solid = &stage.solids.all()[index];
            let spent = scene.solid_triangles();
            let (centre, radius) = bounding_sphere(solid, placed[index].now);
            let distance = centre.distance(lens.eye) - radius;
            if spent >= detail.solid_triangles || considered >= MAX_CONSIDERED {
                break;
            } else if distance >= detail.view_distance || !lens.sees(centre, radius) {
                continue;
            }
            let placement = drawn_placement(frame, index);
            let appearance = SolidLook { placement, brightness: 1.0, opacity: 1.0 };
            let is_modelled = solid.kind.spec().model().is_some();
            let is_visible = |(low, high)| lens.sees_box(low, high) && !occlusion.hides(low, high);
            considered += solid.pieces.len() * PIECE_COST;
            let is_exposed = solid.is_exposed(sim.state().objective_index);
            let [coarse, fine] = [false, true]
                .map(|is_near| FacetKey { index, style: FacetStyle { is_near, is_exposed } });
            // A hidden solid is not worth tessellating in a hurry.
            let is_costly = considered > MAX_CONSIDERED / 2
                || !(is_modelled || self.cache.is_complete(coarse, stage));
            if is_costly
                && !solid.pieces.iter().any(|piece| is_visible(bounding_box(piece, placement)))
            {
                continue;
            }
            let cache = &mut self.cache;
            let wants_fine = !is_modelled
                && distance < detail.fine_land
                && spent < detail.solid_triangles / 2
                && (self.is_after_jump
                    || cache.is_complete(fine, stage)
                    || !cache.is_complete(coarse, stage));
            considered += cache.complete(coarse, stage, palette);
            let fine_facets = if wants_fine { cache.complete(fine, stage, palette) } else { 0 };
            considered += fine_facets;
            // Use high detail only if it leaves enough of the triangle budget for farther solids.
            // The count is halved, because only about half of a solid's triangles face the camera.
            let is_near = wants_fine
                && cache.is_complete(fine, stage)
                && spent + fine_facets / 2 < detail.solid_triangles * 3 / 4;
            let painter = SolidPainter::new(frame, solid, appearance, ship, &occlusion.solids);
            for (number, piece) in solid.pieces.iter().enumerate() {
                let (low, high) = bounding_box(piece, placement);
                // A model's facets may reach far outside their piece.
                if !is_modelled && !is_visible((low, high)) {
                    continue;
                }
                // Round pieces (cones) never switch to low detail on their own. They follow their
                // solid's level of detail, so that the vertices of stacked cones still meet.
                let is_far = !piece.is_round()
                    && lens.eye.distance(lens.eye.clamp(low, high)) > detail.fine_land;
                let key = if is_near && !is_far { fine } else { coarse };
                if let Some(mesh) = cache.piece(key, number) {
                    painter.show(scene, piece, mesh);
                }
            }
            glow(scene, frame, solid, placement, is_exposed);
            modelled::show_halos(scene, frame, solid, placement);
        }
        self.show_wrecks(scene, frame, ship, occlusion);
    }

    fn show_wrecks(
        &mut self,
        scene: &mut Scene,
        frame: &FrameContext,
        ship: Vec3,
        occlusion: &Occlusion,
    ) {
        let stage = frame.sim.stage();
        for wreck in self.wrecks.all() {
            let Some(appearance) = wreck.appearance(frame.sim.state().tick, frame.lag) else {
                continue;
            };
            let solid = &stage.solids.all()[wreck.solid];
            let (centre, radius) = bounding_sphere(solid, appearance.placement);
            if !frame.lens.sees(centre, radius)
                || centre.distance(frame.lens.eye) - radius > frame.detail.view_distance
            {
                continue;
            }
            let key = FacetKey {
                index: wreck.solid,
                style: FacetStyle { is_near: false, is_exposed: false },
            };
            self.cache.complete(key, stage, &frame.palette);
            let painter = SolidPainter::new(frame, solid, appearance, ship, &occlusion.solids);
            for (number, piece) in solid.pieces.iter().enumerate() {
                if let Some(mesh) = self.cache.piece(key, number) {
                    painter.show(scene, piece, mesh);
                }
            }
        }
    }
}

/// Whether a boss's cutscene leaves a solid out. A post that is a target of a later objective has
/// no part in the cutscene, and could stand between the camera and the boss.
fn is_off_stage(solid: &Solid, sim: &Simulation) -> bool {
    matches!(solid.role, SolidRole::Target(objective) if objective > sim.state().objective_index)
        && solid.is_post()
        && sim.stage().boss.is_some()
        && sim.cutscene().is_some()
}

/// A solid's placement in this frame, interpolated between the last two ticks.
fn drawn_placement(frame: &FrameContext, index: usize) -> Placement {
    let placed = frame.sim.space().placed[index];
    if placed.now == placed.before {
        return placed.now;
    }
    let back = frame.lag / DT;
    Placement {
        rotation: placed.now.rotation * (1.0 - back) + placed.before.rotation * back,
        origin: placed.now.origin.lerp(placed.before.origin, back),
    }
}

fn bounding_sphere(solid: &Solid, placement: Placement) -> (Vec3, f32) {
    (solid.centre(placement), solid.size.length() * 0.6)
}

/// Returns the world-space bounding box of one convex piece of a solid. The box has a 1 m margin,
/// because the drawn surface is rougher than the collision shape.
fn bounding_box(piece: &Piece, placement: Placement) -> (Vec3, Vec3) {
    let turn = placement.rotation * piece.placement.rotation;
    let half = piece.shape.half_size();
    let reach = turn.abs() * half + 1.0;
    let middle = placement.to_outer(piece.placement.origin);
    (middle - reach, middle + reach)
}

/// Marks a solid that the current objective asks the player to destroy: with a glow if shots can
/// damage it now, and with a ring that shows its shield if they cannot.
fn glow(
    scene: &mut Scene,
    frame: &FrameContext,
    solid: &Solid,
    placement: Placement,
    is_exposed: bool,
) {
    if solid.role != SolidRole::Target(frame.sim.state().objective_index)
        || solid.size.max_element() > LARGEST_LIT
    {
        return;
    }
    let lens = &frame.lens;
    let at = solid.centre(placement);
    let distance = at.distance(lens.eye);
    let radius = solid.size.max_element() * 0.7 + distance * 0.012;
    let fade_in = ramp(25.0, 70.0, distance);
    let (tint, shape, radius) = match is_exposed {
        // A model's weak points glow by themselves, and a strong glow would hide the model.
        true if solid.kind.spec().model().is_some() => {
            (Tint::light(CORE, 0.25 + 0.15 * (frame.time * 6.0).sin()), Shape::GLOW, radius)
        }
        true => {
            (Tint::light(CORE, 0.65 + 0.2 * (frame.time * 6.0).sin()), Shape::GLOW, radius * 1.4)
        }
        false if !frame.detail.has_aids => return,
        false => (Tint::blended(SHIELD, 0.25), Shape::DISC, radius * 1.15),
    };
    scene.sprite(Sprite::facing(lens, at, radius, tint.faded(fade_in), shape).lifted(radius / 2.0));
}

pub fn is_shaded_by_solids(point: Vec3, light: Vec3, stage: &Stage) -> bool {
    stage.solids.always_block(point, point + light * SHADOW_REACH)
}
