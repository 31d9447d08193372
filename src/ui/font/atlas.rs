//! The glyph atlas: one texture of limited size that holds the glyphs in use.

use super::distances::DistanceField;
use super::faces::Glyph;
use glam::{UVec2, Vec2, uvec2};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The atlas's maximum size, in texels. The size fits about 800 Chinese characters, which is enough
/// for several screens.
pub const ATLAS_SIZE: UVec2 = uvec2(1024, 2048);
/// The atlas is cleared when more than this many rows are in use, so that the next screen's glyphs
/// still fit.
const NEARLY_FULL: u32 = 1500;

/// The location and the metrics of a glyph's image in the atlas.
#[derive(Clone, Copy, Debug)]
pub struct GlyphImage {
    /// The offset from the glyph's origin on the baseline to the image's top left, in texels.
    pub offset: Vec2,
    pub origin: UVec2,
    pub size: UVec2,
    pub texels_per_em: f32,
}

#[derive(Default)]
pub struct Atlas {
    images: FxHashMap<Glyph, Option<GlyphImage>>,
    /// The texture's contents. Rows are appended as the atlas fills.
    texels: Vec<u8>,
    /// The position for the next image. Images are packed in shelves, and the current shelf reaches
    /// down to the last row of `texels`.
    cursor: UVec2,
    changed_from_row: u32,
}

impl Atlas {
    pub(super) fn image(
        &mut self,
        glyph: &Glyph,
        make: impl FnOnce() -> Option<DistanceField>,
    ) -> Option<GlyphImage> {
        if let Some(&image) = self.images.get(glyph) {
            return image;
        }
        let image = make().and_then(|field| self.add(&field));
        self.images.insert(glyph.clone(), image);
        image
    }

    pub(super) fn clear_if_full(&mut self) {
        if self.rows() > NEARLY_FULL {
            *self = Self::default();
        }
    }

    /// Returns the rows that have changed since the last call, and their texels.
    pub fn take_changes(&mut self) -> Option<(Range<u32>, &[u8])> {
        let rows = std::mem::replace(&mut self.changed_from_row, u32::MAX)..self.rows();
        if rows.is_empty() {
            return None;
        }
        let texels = &self.texels[(rows.start * ATLAS_SIZE.x) as usize..];
        Some((rows, texels))
    }

    /// Marks the whole atlas for upload, after the GPU's texture has lost its contents.
    pub fn mark_all_changed(&mut self) {
        self.changed_from_row = 0;
    }

    pub fn rows(&self) -> u32 {
        self.texels.len() as u32 / ATLAS_SIZE.x
    }

    fn add(&mut self, field: &DistanceField) -> Option<GlyphImage> {
        let &DistanceField { offset, size, texels_per_em, .. } = field;
        if self.cursor.x + size.x > ATLAS_SIZE.x {
            self.cursor = uvec2(0, self.rows());
        }
        let origin = self.cursor;
        if (origin + size).cmpgt(ATLAS_SIZE).any() {
            return None;
        }
        self.cursor.x += size.x;
        self.changed_from_row = self.changed_from_row.min(origin.y).min(self.rows());
        self.texels.resize((self.rows().max(origin.y + size.y) * ATLAS_SIZE.x) as usize, 0);
        for (y, row) in (origin.y..).zip(field.texels.chunks(size.x as usize)) {
            self.texels[(y * ATLAS_SIZE.x + origin.x) as usize..][..row.len()].copy_from_slice(row);
        }
        Some(GlyphImage { offset, origin, size, texels_per_em })
    }
}
