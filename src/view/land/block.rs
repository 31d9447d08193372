//! A block: 2×2 quads of land, with its own level of detail. The block's eight triangles meet at
//! its centre, and merge into as few as two where the difference would not be visible.
//!
//! Two neighbouring blocks drop the midpoint of their shared side at the same camera distance, so
//! no crack opens between them.

use super::mesher::{Corner, TerrainMesher};
use crate::math::scatter;
use glam::{IVec2, Vec2, Vec3};
use std::ops::Range;

/// A land vertex is dropped from the mesh when its distance from the camera exceeds this factor
/// times the height error that dropping it causes. The error is then at most 1.5 pixels on a screen
/// that is 720 pixels high.
const RANGE_PER_ERROR: f32 = 420.0;
/// A vertex on water or lava is always kept within this distance of the camera, in quad widths.
/// Merging triangles any closer would be noticeable.
const WET_RANGE: f32 = 6.0;
/// A vertex on flat dry land is always kept within this distance of the camera, in quad widths.
const LEVEL_RANGE: f32 = 16.0;
/// On a slope, a land vertex is kept farther from the camera than `LEVEL_RANGE`: by this many quad
/// widths for each unit of slope. A slope faces the camera, so merging its triangles is more
/// noticeable.
const SLOPE_RANGE: f32 = 60.0;
/// A vertex on the sharp edge of a shadow is kept within this distance of the camera, in quad
/// widths.
const SHADOW_RANGE: f32 = 50.0;
/// A vertex in the sun's reflection on water is kept within this distance of the camera, in quad
/// widths.
const GLITTER_RANGE: f32 = 40.0;
/// The half-width of the sun's reflection on water, as the tangent of an angle from the sun's
/// bearing.
const GLITTER_SPREAD: f32 = 0.28;
/// Deep water hides errors in the height of the sea bed, so its vertices can be dropped sooner. At
/// this depth, in metres, an error counts half as much as at the shore.
const SHALLOWS: f32 = 1.5;

/// The outward direction of each side of a block or a chunk.
pub const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

pub struct Block {
    centre: OptionalCorner,
    /// The vertices of the two triangles that replace the whole block when its centre is dropped.
    merged: Range<u16>,
    sides: [BlockSide; 4],
}

struct BlockSide {
    middle: OptionalCorner,
    /// The vertices of the two triangles between this side and the block's centre, used when the
    /// side's midpoint is kept.
    split: Range<u16>,
    /// The vertices of the single triangle that replaces `split` when the side's midpoint is
    /// dropped.
    whole: Range<u16>,
    /// The vertices of this side's skirt: a vertical wall below the edge, which hides cracks
    /// between chunks of land. The range is empty unless the side is on the chunk's border.
    skirt: Range<u16>,
}

/// A vertex that is drawn only when the camera is within `range` metres.
#[derive(Clone, Copy)]
struct OptionalCorner {
    at: Vec2,
    range: f32,
    /// The distance that replaces `range` when the camera sees the vertex in the direction of the
    /// sun.
    sunward_range: f32,
}

/// The camera's map position and the horizontal unit vector towards the sun. Together they select a
/// block's level of detail.
#[derive(Clone, Copy, PartialEq)]
pub struct LodViewer {
    eye: Vec2,
    sun: Vec2,
}

impl LodViewer {
    /// The camera's position is rounded to this many metres, so that the chosen triangles stay
    /// valid for several frames.
    const STEP: f32 = 24.0;

    pub fn new(eye: Vec3, sun_direction: Vec3) -> Self {
        let eye = (eye.truncate() / Self::STEP).round() * Self::STEP;
        Self { eye, sun: sun_direction.truncate().normalize_or_zero() }
    }
}

impl OptionalCorner {
    fn between(from: Corner, middle: Corner, to: Corner, width: f32) -> Self {
        let off_line =
            |part: fn(&Corner) -> f32| (part(&middle) - (part(&from) + part(&to)) / 2.0).abs();
        let error = off_line(|it| it.bed) * RANGE_PER_ERROR;
        let shadow = off_line(|it| it.sunshine) * SHADOW_RANGE * width;
        let range = match [from, middle, to].map(|corner| corner.bed >= 0.0) {
            [true, true, true] => {
                let slope = (from.bed - to.bed).abs() / from.at.distance(to.at);
                error.max(shadow).max(width * (LEVEL_RANGE + SLOPE_RANGE * slope))
            }
            [false, false, false] => {
                let depth = -middle.bed.max(from.bed.max(to.bed));
                (error / (1.0 + depth / SHALLOWS)).max(shadow / 4.0).max(width * WET_RANGE)
            }
            _ => return Self::on_shore(middle),
        };
        let glitter = if middle.bed < 0.0 { GLITTER_RANGE * width } else { 0.0 };
        Self { at: middle.at, range, sunward_range: range.max(glitter) }
    }

    /// A vertex that is never dropped, so that the shoreline does not move as the level of detail
    /// changes.
    fn on_shore(corner: Corner) -> Self {
        Self { at: corner.at, range: f32::INFINITY, sunward_range: f32::INFINITY }
    }

    #[inline]
    fn is_needed(self, LodViewer { eye, sun }: LodViewer) -> bool {
        let offset = self.at - eye;
        let is_sunward = || offset.perp_dot(sun).abs() < GLITTER_SPREAD * offset.dot(sun);
        let squared = offset.length_squared();
        squared < self.range.powi(2) || (squared < self.sunward_range.powi(2) && is_sunward())
    }
}

impl Block {
    /// Builds a block. The callback `corner` returns the land at an offset of 0 to 2 quads on each
    /// axis. `is_rim` says which of the `SIDES` are on the chunk's border.
    pub fn new(
        corner: impl Fn(IVec2) -> Corner,
        is_rim: [bool; 4],
        mesher: &mut TerrainMesher,
    ) -> Self {
        let ends = [(0, 0), (2, 0), (2, 2), (0, 2)].map(IVec2::from);
        let [a, b, c, d] = ends.map(&corner);
        let centre = corner(IVec2::ONE);
        let width = (b.at.x - a.at.x) / 2.0;
        let variation = |side: usize, half: usize| scatter(centre.cell, (2 * side + half) as u32);
        let sides: [BlockSide; 4] = std::array::from_fn(|side| {
            let start = ends[side];
            let end = ends[(side + 1) % 4];
            let [from, middle, to] = [start, (start + end) / 2, end].map(&corner);
            let halves = [[from, middle], [middle, to]];
            let split = mesher.record_range(|mesher| {
                for (half, [from, to]) in halves.into_iter().enumerate() {
                    mesher.facet([from, to, centre], variation(side, half));
                }
            });
            let centres = [centre.cell, 2 * middle.cell - centre.cell];
            let is_by_shore = centres.map(|cell| mesher.is_dry_at(cell)) != [middle.bed >= 0.0; 2];
            let middle = match is_by_shore {
                true => OptionalCorner::on_shore(middle),
                false => OptionalCorner::between(from, middle, to, width),
            };
            let whole = mesher.record_range(|mesher| {
                if middle.range.is_finite() {
                    mesher.facet([from, to, centre], variation(side, 0));
                }
            });
            let skirt = mesher.record_range(|mesher| {
                if is_rim[side] {
                    for [from, to] in halves {
                        mesher.skirt(from, to);
                    }
                }
            });
            BlockSide { middle, split, whole, skirt }
        });

        let [rising, falling] =
            [(a, c), (b, d)].map(|(from, to)| OptionalCorner::between(from, centre, to, width));
        let centre = if rising.range > falling.range { rising } else { falling };
        let merged = mesher.record_range(|mesher| {
            if centre.range.is_finite() && sides.iter().all(|side| side.middle.range.is_finite()) {
                mesher.facet([a, b, c], variation(0, 0));
                mesher.facet([a, c, d], variation(2, 0));
            }
        });
        Self { centre, merged, sides }
    }

    /// Appends the indices of the vertices to draw. `seams` marks the sides where this chunk of
    /// land meets a chunk with another level of detail. No vertex is dropped on those sides, so
    /// that the edge matches the vertical wall (the skirt) that hides cracks there.
    pub fn list(&self, viewer: LodViewer, seams: [bool; 4], indices: &mut Vec<u16>) {
        let is_skirted = |n: usize| seams[n] && !self.sides[n].skirt.is_empty();
        let mut is_split = [false; 4];
        for (n, side) in self.sides.iter().enumerate() {
            is_split[n] = side.middle.is_needed(viewer) || is_skirted(n);
        }
        if is_split == [false; 4] && !self.centre.is_needed(viewer) {
            return append(indices, &self.merged);
        }
        for (n, side) in self.sides.iter().enumerate() {
            append(indices, if is_split[n] { &side.split } else { &side.whole });
            if is_skirted(n)
                && SIDES[n].as_vec2().dot(viewer.eye - side.middle.at) > -LodViewer::STEP
            {
                append(indices, &side.skirt);
            }
        }
    }

    /// The block's vertex indices at full detail, including its skirts.
    #[cfg(test)]
    pub fn finest(&self) -> impl Iterator<Item = u16> {
        self.sides.iter().flat_map(|side| side.split.clone().chain(side.skirt.clone()))
    }
}

/// Appends a range of vertices one triangle at a time, which is quickest for such short ranges.
#[inline]
fn append(indices: &mut Vec<u16>, vertices: &Range<u16>) {
    let mut first = vertices.start;
    while first < vertices.end {
        indices.extend_from_slice(&[first, first + 1, first + 2]);
        first += 3;
    }
}
