//! A small picture of a level: its things from above, over the colours of its world.

use crate::content::Biome;
use crate::level::Source;
use crate::level::editing::Figure;
use crate::screens::common::plan;
use crate::ui::theme::INK;
use crate::ui::{Canvas, Colour, Paint, Rect};

/// A picture shows at most this many things, so that a page of large levels is quick to draw.
const MOST_FIGURES: usize = 200;

pub struct LevelPicture {
    biome: Biome,
    figures: Vec<Figure>,
}

impl LevelPicture {
    pub fn of(level: &Source, biome: Biome) -> Self {
        let mut figures = level.sketch();
        figures.retain(Figure::is_landmark);
        // The rings, the enemies and the start come last, and say the most about a level.
        figures.drain(..figures.len().saturating_sub(MOST_FIGURES));
        Self { biome, figures }
    }

    pub fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let card = &self.biome.spec().postcard;
        let [top, bottom] = [card.land, card.plain.1].map(|it| Colour::hex(it).mix(INK, 0.4));
        canvas.rounded(rect, 5.0, Paint::down(rect, top, bottom));
        plan::sketch(canvas, rect.shrunk(2.0, 2.0), &self.figures, 2.2);
    }
}
