//! A small panel with a heading and a few words. The panel names a part of the HUD, or says that a
//! challenge was met or lost.

use crate::ui::theme::{INK, WHITE};
use crate::ui::{Canvas, Colour, Layer, Rect, TextStyle};
use glam::{Vec2, vec2};

const PADDING: Vec2 = vec2(9.0, 5.0);
/// The greatest width of the text, in dp.
const MAX_WIDTH: f32 = 170.0;
const HEADING: TextStyle = TextStyle::heading(11.5, WHITE);
const WORDS: TextStyle = TextStyle::new(11.5, WHITE);

pub struct HudNote {
    pub heading: String,
    pub words: String,
    /// The colour of the heading and the outline.
    pub colour: Colour,
}

impl HudNote {
    pub fn size(&self, canvas: &Canvas) -> Vec2 {
        let lines = canvas.wrap(&self.words, MAX_WIDTH, WORDS);
        let widths = lines.iter().map(|line| canvas.measure(line, WORDS));
        let width = widths.fold(canvas.measure(&self.heading, HEADING), f32::max);
        vec2(width, (lines.len() + 1) as f32 * canvas.leading(WORDS)) + 2.0 * PADDING
    }

    pub fn paint(&self, canvas: &mut Canvas, rect: Rect, opacity: f32) {
        canvas.layer(Layer { opacity, ..Layer::default() }, |canvas| {
            canvas.rounded(rect, 6.0, INK.faded(0.82));
            canvas.rounded_outline(rect, 6.0, 1.2, self.colour);
            let leading = canvas.leading(WORDS);
            let mut at = rect.min + PADDING + Vec2::Y * leading / 2.0;
            canvas.text(&self.heading, at, TextStyle { colour: self.colour, ..HEADING });
            for line in canvas.wrap(&self.words, MAX_WIDTH, WORDS) {
                at.y += leading;
                canvas.text(line, at, WORDS);
            }
        });
    }
}
