//! The typeface, as an atlas of signed distances.
//!
//! One distance field for each glyph gives a sharp edge at every size, and a soft shadow too. A
//! glyph is made when it is first drawn, so start-up pays only for what the title shows.

use ab_glyph::{Font as _, FontRef, GlyphId, OutlineCurve, Point};
use glam::{UVec2, Vec2, uvec2, vec2};
use std::collections::HashMap;
use std::ops::Range;

/// The atlas's width and height, in texels.
pub(super) const ATLAS_SIZE: UVec2 = uvec2(1024, 1024);
pub(super) const TEXELS_PER_EM: f32 = 56.0;
/// How far from a glyph's edge distances are kept, in texels.
pub(super) const SPREAD: f32 = 5.0;
/// The chords that stand in for one curve of an outline.
const CHORDS: u32 = 6;

/// A glyph's picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct GlyphImage {
    /// From the pen, on the baseline, to the picture's top left, in texels.
    pub offset: Vec2,
    pub origin: UVec2,
    pub size: UVec2,
}

pub(super) struct Font {
    face: FontRef<'static>,
    /// `None` for a glyph with no ink.
    sprites: HashMap<GlyphId, Option<GlyphImage>>,
    /// One byte a texel: 0 is far outside, 255 far inside. It grows by rows as it fills.
    texels: Vec<u8>,
    /// Where the next picture goes, on a shelf that reaches down to the end of `texels`.
    cursor: UVec2,
    changed_from_row: u32,
    full: bool,
}

impl Default for Font {
    fn default() -> Self {
        Self {
            face: FontRef::try_from_slice(ttf_inter::REGULAR).expect("the embedded font is valid"),
            sprites: HashMap::new(),
            texels: Vec::new(),
            cursor: UVec2::ZERO,
            changed_from_row: 0,
            full: false,
        }
    }
}

impl Font {
    /// A character's glyph, or a question mark's if the typeface lacks it.
    pub fn glyph(&self, character: char) -> GlyphId {
        match self.face.glyph_id(if character.is_whitespace() { ' ' } else { character }) {
            GlyphId(0) => self.face.glyph_id('?'),
            glyph => glyph,
        }
    }

    /// How far the pen moves, in ems.
    pub fn advance(&self, glyph: GlyphId) -> f32 {
        self.face.h_advance_unscaled(glyph) * self.em_per_unit()
    }

    pub fn sprite(&mut self, glyph: GlyphId) -> Option<GlyphImage> {
        if let Some(&sprite) = self.sprites.get(&glyph) {
            return sprite;
        }
        let sprite = self.render(glyph);
        self.sprites.insert(glyph, sprite);
        sprite
    }

    /// Starts afresh if the atlas has filled. Only between frames, when nothing points into it.
    pub fn make_room(&mut self) {
        if self.full {
            *self = Self::default();
        }
    }

    /// The rows that have changed since the last call, and their texels.
    pub fn take_changes(&mut self) -> Option<(Range<u32>, &[u8])> {
        let rows = std::mem::replace(&mut self.changed_from_row, u32::MAX)..self.rows();
        (!rows.is_empty())
            .then(|| (rows.clone(), &self.texels[(rows.start * ATLAS_SIZE.x) as usize..]))
    }

    fn rows(&self) -> u32 {
        self.texels.len() as u32 / ATLAS_SIZE.x
    }

    fn em_per_unit(&self) -> f32 {
        self.face.units_per_em().map_or(0.0, f32::recip)
    }

    fn render(&mut self, glyph: GlyphId) -> Option<GlyphImage> {
        let edges = self.edges(glyph);
        let corners = || edges.iter().flatten().copied();
        let offset = (corners().reduce(Vec2::min)? - SPREAD).floor();
        let size = (corners().reduce(Vec2::max)? + SPREAD - offset).ceil().as_uvec2();
        let origin = self.allocate(size)?;
        let mut nearby = Vec::new();
        for y in 0..size.y {
            let level = offset.y + y as f32 + 0.5;
            let reaches = |[a, b]: &&[Vec2; 2]| {
                (a.y.min(b.y) - SPREAD..=a.y.max(b.y) + SPREAD).contains(&level)
            };
            nearby.clear();
            nearby.extend(edges.iter().filter(reaches));
            let row = ((origin.y + y) * ATLAS_SIZE.x + origin.x) as usize;
            for (x, texel) in self.texels[row..][..size.x as usize].iter_mut().enumerate() {
                let depth = depth_inside(&nearby, vec2(offset.x + x as f32 + 0.5, level));
                *texel = (128.0 + 127.5 * depth / SPREAD) as u8;
            }
        }
        Some(GlyphImage { offset, origin, size })
    }

    fn allocate(&mut self, size: UVec2) -> Option<UVec2> {
        if self.cursor.x + size.x > ATLAS_SIZE.x {
            self.cursor = uvec2(0, self.rows());
        }
        let origin = self.cursor;
        if (origin + size).cmpgt(ATLAS_SIZE).any() {
            self.full = true;
            return None;
        }
        self.cursor.x += size.x;
        self.changed_from_row = self.changed_from_row.min(origin.y).min(self.rows());
        self.texels.resize((self.rows().max(origin.y + size.y) * ATLAS_SIZE.x) as usize, 0);
        Some(origin)
    }

    /// The glyph's outline as straight edges, in texels with y down.
    fn edges(&self, glyph: GlyphId) -> Vec<[Vec2; 2]> {
        let scale = TEXELS_PER_EM * self.em_per_unit();
        let texel = |point: Point| vec2(point.x, -point.y) * scale;
        let mut edges = Vec::new();
        for curve in self.face.outline(glyph).into_iter().flat_map(|outline| outline.curves) {
            match curve {
                OutlineCurve::Line(a, b) => edges.push([a, b].map(texel)),
                OutlineCurve::Quad(a, b, c) => edges.extend(chords([a, b, c].map(texel))),
                OutlineCurve::Cubic(a, b, c, d) => edges.extend(chords([a, b, c, d].map(texel))),
            }
        }
        edges
    }
}

fn chords<const N: usize>(controls: [Vec2; N]) -> impl Iterator<Item = [Vec2; 2]> {
    let point = move |step: u32| {
        let (mut points, t) = (controls, step as f32 / CHORDS as f32);
        for remaining in (1..N).rev() {
            for n in 0..remaining {
                points[n] = points[n] * (1.0 - t) + points[n + 1] * t;
            }
        }
        points[0]
    };
    (0..CHORDS).map(move |step| [point(step), point(step + 1)])
}

/// The distance to the nearest edge, up to the spread: positive inside the outline.
fn depth_inside(edges: &[[Vec2; 2]], point: Vec2) -> f32 {
    let (mut nearest, mut winding) = (SPREAD * SPREAD, 0);
    for &[from, to] in edges {
        let (edge, offset) = (to - from, point - from);
        let along = (offset.dot(edge) / edge.length_squared().max(f32::EPSILON)).clamp(0.0, 1.0);
        nearest = nearest.min(offset.distance_squared(edge * along));
        let crosses = (from.y <= point.y) != (to.y <= point.y);
        if crosses && (edge.perp_dot(offset) > 0.0) == (edge.y > 0.0) {
            winding += if edge.y > 0.0 { 1 } else { -1 };
        }
    }
    if winding == 0 { -nearest.sqrt() } else { nearest.sqrt() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_o_is_ink_round_a_hole() {
        let mut font = Font::default();
        let GlyphImage { origin, size, .. } = font.sprite(font.glyph('O')).unwrap();
        let row = ((origin.y + size.y / 2) * ATLAS_SIZE.x + origin.x) as usize;
        let mut inked: Vec<_> =
            font.texels[row..][..size.x as usize].iter().map(|&t| t > 127).collect();
        inked.dedup();
        assert_eq!(inked, [false, true, false, true, false]);
    }

    #[test]
    fn accents_have_glyphs_and_the_unknown_becomes_a_question_mark() {
        let font = Font::default();
        let unknown = font.glyph('?');
        assert!("éÅñøßčőŁДλ".chars().all(|letter| font.glyph(letter) != unknown));
        assert_eq!(font.glyph('翼'), unknown);
    }

    #[test]
    fn a_full_atlas_is_emptied_for_the_next_frame() {
        let mut font = Font::default();
        let overflowing =
            (1..).map(GlyphId).find(|&glyph| font.sprite(glyph).is_none() && font.full);
        assert!(font.sprites.len() > 200);
        font.make_room();
        assert!(font.sprite(overflowing.unwrap()).is_some());
        assert_eq!(font.take_changes().unwrap().0.start, 0);
        assert!(font.take_changes().is_none());
    }
}
