//! Caches the facets (flat-shaded triangles) of solids such as buildings. Tessellating and shading
//! a large solid takes longer than a frame, so the work is done for one convex piece at a time,
//! before the solid is visible.

use super::piece_mesh::PieceMesh;
use super::tessellation::{FacetStyle, SolidFacet, tessellate};
use super::{SHADOW_REACH, is_shaded_by_solids, modelled};
use crate::sim::Stage;
use crate::sim::geometry::Piece;
use crate::view::palette::Palette;
use glam::Vec3;
use rustc_hash::FxHashMap;

/// When the cache holds more facets (triangles) than this, solids that were not used lately are
/// evicted.
const CACHED_FACETS: usize = 80_000;
/// A solid is kept for this many frames after its last use, because a solid at the edge of the view
/// comes and goes. Above 1.5 times `CACHED_FACETS`, no unused solid is kept.
const KEPT_FRAMES: u32 = 120;

/// A cache key: a solid's index in the level, and which version of its triangles is wanted, such as
/// high or low detail.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FacetKey {
    pub index: usize,
    pub style: FacetStyle,
}

#[derive(Default)]
pub struct FacetCache {
    solids: FxHashMap<FacetKey, TessellatedSolid>,
    facets: usize,
    frame: u32,
    /// How many more facets this frame may tessellate for solids that are already visible.
    urgent_budget: usize,
}

#[derive(Default)]
pub struct TessellatedSolid {
    /// The triangles of each convex piece of the solid that has been tessellated so far.
    pieces: Vec<PieceMesh>,
    pub facets: usize,
    /// The number of the last frame that used this solid.
    frame: u32,
}

impl FacetCache {
    pub fn begin_frame(&mut self, urgent_budget: usize) {
        self.urgent_budget = urgent_budget;
        if self.facets > CACHED_FACETS {
            let oldest = if self.facets > CACHED_FACETS * 3 / 2 { 0 } else { KEPT_FRAMES };
            self.solids.retain(|_, solid| self.frame.wrapping_sub(solid.frame) <= oldest);
            self.facets = self.solids.values().map(|solid| solid.facets).sum();
        }
        self.frame = self.frame.wrapping_add(1);
    }

    pub fn is_complete(&self, key: FacetKey, stage: &Stage) -> bool {
        let pieces = stage.solids.all()[key.index].pieces.len();
        self.solids.get(&key).is_some_and(|solid| solid.pieces.len() == pieces)
    }

    /// Returns the mesh of one convex piece of a solid, if the piece has been tessellated.
    pub fn piece(&mut self, key: FacetKey, number: usize) -> Option<&mut PieceMesh> {
        self.solids.get_mut(&key)?.pieces.get_mut(number)
    }

    /// Tessellates the rest of a visible solid, as far as this frame's budget allows. Returns the
    /// number of facets that the solid then has.
    pub fn complete(&mut self, key: FacetKey, stage: &Stage, palette: &Palette) -> usize {
        let mut budget = self.urgent_budget;
        let facets = self.extend(key, stage, palette, &mut budget).facets;
        self.urgent_budget = budget;
        facets
    }

    /// Returns the number of cached facets, and this frame's remaining budget for visible solids.
    #[cfg(test)]
    pub fn facets_and_budget(&self) -> (usize, usize) {
        (self.facets, self.urgent_budget)
    }

    /// Tessellates more pieces of a solid, until the solid is complete or `budget` (in facets) is
    /// spent.
    pub fn extend(
        &mut self,
        key: FacetKey,
        stage: &Stage,
        palette: &Palette,
        budget: &mut usize,
    ) -> &TessellatedSolid {
        let tessellated = self.solids.entry(key).or_default();
        tessellated.frame = self.frame;
        let solid = &stage.solids.all()[key.index];
        while *budget > 0 && tessellated.pieces.len() < solid.pieces.len() {
            let done = tessellated.pieces.len();
            let pieces = match solid.kind.spec().model() {
                Some(shape) => modelled::facets(shape, solid, key.style.is_exposed),
                None => vec![shaded_piece(key, done, stage, palette)],
            };
            tessellated.pieces.extend(pieces.iter().map(|it| PieceMesh::new(it, solid.base)));
            let added: usize = tessellated.pieces[done..].iter().map(PieceMesh::facet_count).sum();
            *budget = budget.saturating_sub(added);
            tessellated.facets += added;
            self.facets += added;
        }
        tessellated
    }
}

fn shaded_piece(
    FacetKey { index, style }: FacetKey,
    number: usize,
    stage: &Stage,
    palette: &Palette,
) -> Vec<SolidFacet> {
    let solid = &stage.solids.all()[index];
    let light = palette.light_direction;
    // Most corners are shared by four quads, so each corner's shadow ray is cast once and cached.
    let mut rays = FxHashMap::default();
    // Neighbouring corners are often in the shadow of the same piece of their own solid, so that
    // piece is tried first.
    let own_pieces = if solid.can_change() { &[][..] } else { &solid.pieces };
    let towards_sun = solid.base.rotation.transpose() * light * SHADOW_REACH;
    let mut last_shade = None;
    let sunshine = |corner: Vec3, normal: Vec3| {
        let from = corner + normal;
        let cast = || {
            let shades = |piece: &&Piece| piece.sweep(from, from + towards_sun, 0.0).is_some();
            last_shade = last_shade.filter(shades).or_else(|| own_pieces.iter().find(shades));
            last_shade.is_some() || is_shaded_by_solids(solid.base.to_outer(from), light, stage)
        };
        // A moving solid receives no shadows, because shadows are computed only once.
        let is_shaded = !solid.moves()
            && (solid.base.rotation * normal).dot(light) > 0.0
            && *rays.entry(corner.to_array().map(f32::to_bits)).or_insert_with(cast);
        if is_shaded { 0.0 } else { 1.0 }
    };
    tessellate(solid, number, &palette.biome.spec().materials, style, sunshine)
}
