//! Two quads of land each way. Its eight facets meet in the middle, and merge into as few as two
//! where that would not show.
//!
//! Two blocks that share a side work out the same range for its middle, so no crack opens between them.

use super::mesher::{Corner, TerrainMesher};
use crate::math::scatter;
use glam::{IVec2, Vec2};
use std::ops::Range;

/// A corner is left out from this many times as far off as it stands from the line that replaces
/// it. That is a pixel and a half, in a picture of 720 lines.
const RANGE_PER_ERROR: f32 = 420.0;
/// It is kept within this many of its quads' widths, where a change of facets would catch the eye:
/// on water, on level land, and more for each unit of slope, which turns facets to the camera.
const WET_RANGE: f32 = 6.0;
const LEVEL_RANGE: f32 = 16.0;
const SLOPE_RANGE: f32 = 60.0;
/// The same, for the edge of a shadow.
const SHADOW_RANGE: f32 = 50.0;
/// The same, for the sun's glitter on water, which reaches this tangent to each side.
const GLITTER_RANGE: f32 = 40.0;
const GLITTER_SPREAD: f32 = 0.28;
/// A liquid's colour changes half as fast at this depth, in metres, as it does at the shore.
const SHALLOWS: f32 = 1.5;

/// The way that each side of a block or a chunk faces.
pub const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

pub struct Block {
    centre: OptionalCorner,
    /// What is drawn without the centre.
    merged: Range<u16>,
    sides: [BlockSide; 4],
}

struct BlockSide {
    middle: OptionalCorner,
    /// Between the side and the centre, with its middle and without.
    split: Range<u16>,
    whole: Range<u16>,
    /// Empty unless it is on a chunk's rim.
    skirt: Range<u16>,
}

/// A corner that is needed only from within some range.
#[derive(Clone, Copy)]
struct OptionalCorner {
    at: Vec2,
    range: f32,
    /// Its range when it lies towards the sun.
    sunward_range: f32,
}

/// Where the camera is on the map, and the level unit vector towards the sun.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub eye: Vec2,
    pub sun: Vec2,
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

    /// A shore never moves.
    fn on_shore(corner: Corner) -> Self {
        Self { at: corner.at, range: f32::INFINITY, sunward_range: f32::INFINITY }
    }

    fn is_needed(self, Outlook { eye, sun }: Outlook) -> bool {
        let offset = self.at - eye;
        let is_sunward = offset.perp_dot(sun).abs() < GLITTER_SPREAD * offset.dot(sun);
        offset.length_squared() < if is_sunward { self.sunward_range } else { self.range }.powi(2)
    }
}

impl Block {
    /// `corner` gives the land from 0 to 2 quads along each axis. `is_rim` says which `SIDES` are the chunk's own.
    pub fn new(
        corner: impl Fn(IVec2) -> Corner,
        is_rim: [bool; 4],
        mesher: &mut TerrainMesher,
    ) -> Self {
        let ends = [(0, 0), (2, 0), (2, 2), (0, 2)].map(IVec2::from);
        let ([a, b, c, d], centre) = (ends.map(&corner), corner(IVec2::ONE));
        let width = (b.at.x - a.at.x) / 2.0;
        let variation = |side: usize, half: usize| scatter(centre.cell, (2 * side + half) as u32);
        let sides: [BlockSide; 4] = std::array::from_fn(|side| {
            let (start, end) = (ends[side], ends[(side + 1) % 4]);
            let [from, middle, to] = [start, (start + end) / 2, end].map(&corner);
            let halves = [[from, middle], [middle, to]];
            let split = mesher.stretch(|mesher| {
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
            let whole = mesher.stretch(|mesher| {
                if middle.range.is_finite() {
                    mesher.facet([from, to, centre], variation(side, 0));
                }
            });
            let skirt = mesher.stretch(|mesher| {
                if is_rim[side] {
                    halves.into_iter().for_each(|[from, to]| mesher.skirt(from, to));
                }
            });
            BlockSide { middle, split, whole, skirt }
        });

        let [rising, falling] =
            [(a, c), (b, d)].map(|(from, to)| OptionalCorner::between(from, centre, to, width));
        let centre = if rising.range > falling.range { rising } else { falling };
        let merged = mesher.stretch(|mesher| {
            if centre.range.is_finite() && sides.iter().all(|side| side.middle.range.is_finite()) {
                mesher.facet([a, b, c], variation(0, 0));
                mesher.facet([a, c, d], variation(2, 0));
            }
        });
        Self { centre, merged, sides }
    }

    /// Lists the vertices to draw. Along its chunk's `seams` no corner is left out, so that the
    /// skirts fit.
    pub fn list(&self, outlook: Outlook, seams: [bool; 4], indices: &mut Vec<u16>) {
        let is_skirted = |n: usize| seams[n] && !self.sides[n].skirt.is_empty();
        let is_split =
            [0, 1, 2, 3].map(|n| is_skirted(n) || self.sides[n].middle.is_needed(outlook));
        if is_split == [false; 4] && !self.centre.is_needed(outlook) {
            return indices.extend(self.merged.clone());
        }
        for (n, side) in self.sides.iter().enumerate() {
            indices.extend(if is_split[n] { &side.split } else { &side.whole }.clone());
            if is_skirted(n) && SIDES[n].as_vec2().dot(outlook.eye - side.middle.at) > 0.0 {
                indices.extend(side.skirt.clone());
            }
        }
    }

    /// The vertices with nothing left out, and those of its skirts.
    #[cfg(test)]
    pub fn finest(&self) -> impl Iterator<Item = u16> {
        self.sides.iter().flat_map(|side| side.split.clone().chain(side.skirt.clone()))
    }
}
