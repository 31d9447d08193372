//! The headline: a panel under the top row of the HUD that shows a warning, an announcement, a line
//! of dialogue or a lesson.

use super::{HudFrame, MARGIN, mirror, objective};
use crate::math::{lerp, ramp};
use crate::ui::theme::{CYAN, PANEL, SLANT};
use crate::ui::{Canvas, Layer, Rect, TextStyle};
use glam::{Vec2, vec2};

/// The greatest number of lines in a headline. Longer text is drawn smaller.
const MAX_LINES: usize = 3;

pub struct Headline {
    pub words: String,
    pub style: TextStyle,
    /// How far the headline has faded in, from 0 to 1.
    pub presence: f32,
}

impl Headline {
    /// Draws the headline between the x coordinate `left_limit` and the rear-view mirror.
    pub fn paint(self, canvas: &mut Canvas, hud: &HudFrame, left_limit: f32) {
        let Self { ref words, style, presence } = self;
        let right =
            mirror::bounds(hud).map_or(hud.safe.max.x - MARGIN, |mirror| mirror.min.x - 6.0);
        let max_width = right - left_limit - 36.0;
        let max_height = MAX_LINES as f32 * canvas.leading(style.fixed_at(style.size));
        let style = canvas.fitted(words, vec2(max_width, max_height), style);
        let mut lines = canvas.wrap(words, max_width, style);
        if lines.len() > MAX_LINES {
            lines = vec![words];
        }
        let width =
            lines.iter().map(|line| canvas.measure(line, style)).fold(0.0, f32::max).min(max_width);
        let extra_height = lines.len().saturating_sub(1) as f32 * canvas.leading(style);
        let rect = Rect::centred(Vec2::ZERO, vec2(width + 36.0, 31.0 + extra_height));
        let top_offset = if objective::loss_margin(hud.sim).is_some() { 82.0 } else { 74.0 };
        let x = (hud.lens.size.x / 2.0).min(right - rect.max.x).max(left_limit + rect.max.x);
        let centre = vec2(x, hud.safe.min.y + top_offset + extra_height / 2.0);
        let scale = if hud.input.settings.reduced_motion { 1.0 } else { 0.85 + 0.15 * presence };
        // The panel turns transparent when the goal is behind it. The text's shadow keeps the text
        // readable.
        let goal = hud.sim.goal().and_then(|goal| hud.lens.project(goal));
        let gap = goal.map_or(f32::MAX, |goal| rect.clamp(goal - centre).distance(goal - centre));
        let backing = lerp(0.25, 0.85, ramp(10.0, 45.0, gap));
        canvas.layer(Layer { offset: centre, scale, opacity: presence }, |canvas| {
            canvas.slanted(rect, SLANT, 0.0, PANEL.faded(backing));
            canvas.slanted(
                Rect { max: vec2(rect.min.x + 4.0, rect.max.y), ..rect },
                SLANT,
                0.0,
                CYAN,
            );
            for (number, line) in lines.into_iter().enumerate() {
                let down = number as f32 * canvas.leading(style) - extra_height / 2.0;
                canvas.text_within(line, vec2(2.0, down), max_width, style.centred().shadowed());
            }
        });
    }
}
