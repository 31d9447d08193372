//! From text to pictures of glyphs: choosing faces, shaping, and the atlas.

mod atlas;
mod distances;
mod faces;
mod shaper;
#[cfg(test)]
mod tests;

pub(super) use atlas::{ATLAS_SIZE, GlyphImage};
pub(super) use distances::SPREAD;
pub(super) use shaper::{Lettering, ShapedLine};

use atlas::Atlas;
use faces::Glyph;
use shaper::Shaper;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub(super) struct Font {
    /// It remembers what it has shaped, even when that was only to be measured.
    shaper: RefCell<Shaper>,
    pub atlas: Atlas,
}

impl Font {
    #[cfg(test)]
    pub fn own_only() -> Self {
        let font = Self::default();
        font.shaper.borrow_mut().faces = faces::Faces::own_only();
        font
    }

    pub fn shape(&self, text: &str, lettering: Lettering) -> Rc<ShapedLine> {
        self.shaper.borrow_mut().shape(text, lettering)
    }

    /// None for a glyph with no ink. A picture is made when it is first drawn.
    pub fn image(&mut self, glyph: &Glyph) -> Option<GlyphImage> {
        self.atlas.image(glyph, || self.shaper.get_mut().faces.distances(glyph))
    }

    /// Forgets what has piled up. Only between frames, when nothing points into the atlas.
    pub fn make_room(&mut self) {
        self.atlas.make_room();
        self.shaper.get_mut().make_room();
    }
}
