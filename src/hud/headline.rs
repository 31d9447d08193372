//! The headline: a panel under the top row of the HUD that shows a warning, a notice, an
//! announcement, a line of dialogue or a lesson.

use super::{HudFrame, HudPart, Layout, MARGIN, radar};
use crate::math::lerp;
use crate::ui::theme::{PANEL, SLANT};
use crate::ui::{Canvas, Colour, Layer, Rect, TextStyle};
use glam::{Vec2, vec2};

/// Text that would need more than this many lines at its usual size is drawn smaller.
const USUAL_LINES: f32 = 3.0;
/// The maximum number of lines in the headline panel. Only a level made by a player can have longer
/// text.
const MAX_LINES: usize = 7;
const MAX_WIDTH: f32 = 480.0;
/// The space around the text, on both sides together.
const PADDING: Vec2 = vec2(30.0, 11.0);
/// The headline panel's top is this far below the radar's top, which leaves a gap under the ship's
/// health bars.
const DROP: f32 = 6.0;
/// The height of the horizontal strip of the screen that is searched for free space for the
/// headline panel.
const BAND_HEIGHT: f32 = 60.0;

pub struct Headline {
    pub words: String,
    pub style: TextStyle,
    /// The colour of the stripe on the panel's left edge.
    pub accent: Colour,
    /// How far the headline has faded in, from 0 to 1.
    pub presence: f32,
}

impl Headline {
    /// Draws the headline in the widest free space under the top row.
    pub fn paint(self, canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
        let Self { ref words, style, accent, presence } = self;
        // The radar's place is always left free, so that the text does not move when the radar
        // appears.
        let radar = radar::usual_place(hud);
        let top = radar.min.y + DROP;
        let band = Rect {
            min: vec2(radar.max.x + 4.0, top),
            max: vec2(hud.safe.max.x - MARGIN, top + BAND_HEIGHT),
        };
        let gap = layout.widest_gap(band).shrunk(2.0, 0.0);
        let max_width = (gap.width().min(MAX_WIDTH) - PADDING.x).max(100.0);
        let max_height = USUAL_LINES * canvas.leading(style.fixed_at(style.size));
        let style = canvas.fitted(words, vec2(max_width, max_height), style);
        let mut lines = canvas.wrap(words, max_width, style);
        if lines.len() > MAX_LINES {
            lines = vec![words];
        }
        let leading = canvas.leading(style);
        let width =
            lines.iter().map(|line| canvas.measure(line, style)).fold(0.0, f32::max).min(max_width);
        let size = vec2(width, lines.len() as f32 * leading) + PADDING;
        let left = ((hud.lens.size.x - size.x) / 2.0).min(gap.max.x - size.x).max(gap.min.x);
        let placed = layout.place(HudPart::Headline, Rect::new(left, gap.min.y, size.x, size.y));

        // The panel turns transparent when it covers the ring or target that the player is flying
        // to. The text's shadow keeps the text readable.
        let backing = lerp(0.35, 0.85, hud.clearance(placed));
        let scale = if hud.input.settings.reduced_motion { 1.0 } else { 0.85 + 0.15 * presence };
        let rect = Rect::centred(Vec2::ZERO, size);
        // The panel is a parallelogram. A tall panel is slanted less, so that its sides do not cut
        // into the text.
        let slant = SLANT / lines.len().max(1) as f32;
        canvas.layer(Layer { offset: placed.centre(), scale, opacity: presence }, |canvas| {
            canvas.slanted(rect, slant, 0.0, PANEL.faded(backing));
            let stripe = Rect { max: rect.max.with_x(rect.min.x + 3.0 + slant * size.y), ..rect };
            canvas.slanted(stripe, slant, 0.0, accent);
            let mut at = vec2(2.0, rect.min.y + (PADDING.y + leading) / 2.0);
            for line in lines {
                canvas.text_within(line, at, max_width, style.centred().shadowed());
                at.y += leading;
            }
        });
    }
}
