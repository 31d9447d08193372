//! Converts text to glyph images: chooses font faces, shapes the text, and keeps the glyph atlas.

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
    /// The shaper is in a `RefCell` because measuring text, which takes `&self`, also fills its
    /// cache.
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

    /// Returns a glyph's image, and adds the image to the atlas on first use. Returns `None` if the
    /// glyph is blank or does not fit.
    pub fn image(&mut self, glyph: &Glyph) -> Option<GlyphImage> {
        self.atlas.image(glyph, || self.shaper.get_mut().faces.distances(glyph))
    }

    /// Clears the atlas and the shaping cache if they are nearly full. Call this only between
    /// frames, when no vertex refers to the atlas.
    pub fn clear_if_full(&mut self) {
        self.atlas.clear_if_full();
        self.shaper.get_mut().clear_if_full();
    }
}
