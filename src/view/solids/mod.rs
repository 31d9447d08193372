//! The solids as drawn. Their facets are made once, and those that face the camera are placed and
//! lit for each frame, so that any number of solids take two draw calls.

mod cache;
mod dressing;
mod occluders;
mod tiles;

pub use dressing::Finery;
#[cfg(test)]
pub use dressing::dress;

use super::detail::Detail;
use super::mesh::{self, Vertex};
use super::occlusion::{DepthGrid, Occlusion};
use super::palette::{CORE, Palette, SHIELD};
use super::scene::{FrameContext, Scene};
use super::sprite::{Ink, Shape, Sprite};
use crate::math::{lerp, ramp};
use crate::sim::geometry::{Piece, Placement, Solid, SolidRole};
use crate::sim::{DT, Simulation, Stage, TICKS_PER_SECOND};
use cache::FacetCache;
use dressing::SolidFacet;
use glam::{Vec3, Vec4};

/// Solids are cut this many metres before they are needed, at about this many facets a frame, and
/// until this many are ready.
const FORESIGHT: f32 = 200.0;
const FACETS_PER_FRAME: usize = 250;
const MOST_PREPARED: usize = 60_000;
/// The most facets that one frame cuts for solids that are in view but not ready. The rest of those
/// solids appear over the next frames. A frame that follows on from no other may cut more.
const URGENT_FACETS: usize = 30_000;
const URGENT_FACETS_AFTER_CUT: usize = 200_000;
/// One picture considers solids with this many facets in all, seen or hidden. The farthest solids
/// are left out. Past half of this number, a hidden solid is not cut.
const MOST_CONSIDERED: usize = 400_000;
/// Testing whether a piece is hidden costs as much as considering this many facets.
const PIECE_COST: usize = 12;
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
    cache: FacetCache,
    /// The tick of the last frame.
    tick: Option<u32>,
    /// Whether this frame follows on from no other, so that nothing can have been made ready for it.
    is_cut: bool,
    /// Working space: the distance and the index of each that is in range, nearest first.
    in_range: Vec<(f32, usize)>,
}

impl SolidMeshes {
    /// Begins a frame, and cuts a little more of what the next ones will need.
    pub fn prepare(&mut self, sim: &Simulation, eye: Vec3, palette: &Palette, detail: &Detail) {
        let (stage, tick) = (sim.stage(), sim.state().tick);
        let last = self.tick.replace(tick);
        self.is_cut = last.is_none_or(|last| last.abs_diff(tick) > TICKS_PER_SECOND / 2);
        self.cache.begin_frame(if self.is_cut { URGENT_FACETS_AFTER_CUT } else { URGENT_FACETS });
        self.find(sim, eye, detail.view_distance + FORESIGHT);
        let (mut budget, mut ready) = (FACETS_PER_FRAME, 0);
        // The coarse facets come first, since they can stand in for the fine.
        for (is_near, range) in [(false, detail.view_distance), (true, detail.fine_land)] {
            let solids =
                self.in_range.iter().take_while(|(distance, _)| *distance < range + FORESIGHT);
            let most = ready + MOST_PREPARED / 2;
            for &(_, index) in solids {
                let is_open = stage.solids.all()[index].is_exposed(sim.state().objective_index);
                let key = (index, Finery { is_near, is_open });
                ready += self.cache.extend(key, stage, palette, &mut budget).facets;
                if ready > most {
                    break;
                }
            }
        }
    }

    #[cfg(test)]
    pub fn facets_and_budget(&self) -> (usize, usize) {
        self.cache.facets_and_budget()
    }

    fn find(&mut self, sim: &Simulation, eye: Vec3, range: f32) {
        let (solids, placed) = (sim.space().solids, sim.space().placed);
        let standing =
            solids.structures_near(eye, range).filter(|&index| placed[index].is_standing);
        let with_distance = |index: usize| {
            let (centre, radius) = ball_round(&solids.all()[index], placed[index].now);
            (centre.distance(eye) - radius, index)
        };
        self.in_range.clear();
        self.in_range.extend(standing.map(with_distance).filter(|(distance, _)| *distance < range));
        self.in_range.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    }

    /// `ship` is where the ship is drawn.
    pub fn show(
        &mut self,
        scene: &mut Scene,
        frame: &FrameContext,
        ship: Vec3,
        occlusion: &Occlusion,
    ) {
        let FrameContext { sim, lens, detail, palette, .. } = frame;
        let (stage, placed) = (sim.stage(), sim.space().placed);
        self.find(sim, lens.eye, detail.view_distance);
        let mut considered = 0;
        for &(distance, index) in &self.in_range {
            let (solid, spent) = (&stage.solids.all()[index], scene.solid_triangles());
            let (centre, radius) = ball_round(solid, placed[index].now);
            if spent >= detail.solid_triangles || considered >= MOST_CONSIDERED {
                break;
            } else if !lens.sees(centre, radius) {
                continue;
            }
            let placement = drawn_placement(frame, index);
            let is_in_sight = |(low, high)| lens.sees_box(low, high) && !occlusion.hides(low, high);
            considered += solid.pieces.len() * PIECE_COST;
            if considered > MOST_CONSIDERED / 2
                && !solid.pieces.iter().any(|piece| is_in_sight(box_round(piece, placement)))
            {
                continue;
            }
            let is_open = solid.is_exposed(sim.state().objective_index);
            let [coarse, fine] = [false, true].map(|is_near| (index, Finery { is_near, is_open }));
            let cache = &mut self.cache;
            let wants_fine = distance < detail.fine_land
                && spent < detail.solid_triangles / 2
                && (self.is_cut || cache.is_whole(fine, stage) || !cache.is_whole(coarse, stage));
            considered += cache.complete(coarse, stage, palette);
            let fine_facets = if wants_fine { cache.complete(fine, stage, palette) } else { 0 };
            considered += fine_facets;
            // About half of its facets face the camera, and they must leave room for the solids behind it.
            let is_near = wants_fine
                && cache.is_whole(fine, stage)
                && spent + fine_facets / 2 < detail.solid_triangles * 3 / 4;
            for (number, piece) in solid.pieces.iter().enumerate() {
                let (low, high) = box_round(piece, placement);
                if !is_in_sight((low, high)) {
                    continue;
                }
                // Cones that are stacked change together, so that their corners still meet.
                let is_far = !piece.is_round()
                    && lens.eye.distance(lens.eye.clamp(low, high)) > detail.fine_land;
                let facets = cache.piece(if is_near && !is_far { fine } else { coarse }, number);
                show_piece(scene, frame, piece, facets, placement, ship, &occlusion.solids);
            }
            glow(scene, frame, solid, placement, is_open);
        }
    }
}

/// Where a solid is in this frame, which comes between two ticks.
fn drawn_placement(frame: &FrameContext, index: usize) -> Placement {
    let (placed, back) = (frame.sim.space().placed[index], frame.lag / DT);
    Placement {
        rotation: placed.now.rotation * (1.0 - back) + placed.before.rotation * back,
        origin: placed.now.origin.lerp(placed.before.origin, back),
    }
}

fn ball_round(solid: &Solid, placement: Placement) -> (Vec3, f32) {
    (solid.centre(placement), solid.size.length() * 0.6)
}

/// With room for the roughness of its facets.
fn box_round(piece: &Piece, placement: Placement) -> (Vec3, Vec3) {
    let (turn, half) = (placement.rotation * piece.placement.rotation, piece.shape.half_size());
    let reach = turn.abs() * half + 1.0;
    let middle = placement.to_outer(piece.placement.origin);
    (middle - reach, middle + reach)
}

/// Light shows from afar what is to be shot now, and a shield what cannot be.
fn glow(
    scene: &mut Scene,
    frame: &FrameContext,
    solid: &Solid,
    placement: Placement,
    is_open: bool,
) {
    if solid.role != SolidRole::Target(frame.sim.state().objective_index)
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
    grid: &DepthGrid,
) {
    let (eye, ship) = (placement.to_inner(frame.lens.eye), placement.to_inner(ship));
    let opacity = opacity(piece, eye, ship);
    for facet in facets.iter().filter(|facet| facet.normal.dot(eye - facet.corners[0]) > 0.0) {
        let points = facet.corners.map(|corner| placement.to_outer(corner));
        if !frame.lens.sees(points[0], facet.reach) || grid.hides(points) {
            continue;
        }
        let normal = placement.rotation * facet.lit_normal;
        let (ambient, direct) = frame.palette.exposure(normal);
        let bounced = BOUNCE * (-normal.dot(frame.palette.light_direction)).max(0.0);
        let underside = (-(placement.rotation * facet.normal).z).max(0.0);
        let light = Vec4::new(ambient, 0.0, underside, opacity);
        let mut corners = [Vertex::new(points[0], facet.colour.extend(facet.glow), light); 3];
        for (number, corner) in corners.iter_mut().enumerate() {
            corner.position = points[number];
            corner.extra[1] = mesh::byte(direct * facet.sunshine[number] + bounced);
        }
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
