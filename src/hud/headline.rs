//! The plate under the top figures that holds a warning, the news, a line or a lesson.

use super::{HudFrame, MARGIN, mirror, objective};
use crate::math::{lerp, ramp};
use crate::ui::theme::{CYAN, PANEL, SLANT};
use crate::ui::{Canvas, Layer, Rect, TextStyle};
use glam::{Vec2, vec2};

/// A headline that would take more is made smaller instead.
const MOST_LINES: usize = 3;

pub struct Headline {
    pub words: String,
    pub style: TextStyle,
    pub presence: f32,
}

impl Headline {
    /// It keeps to the right of `taken`, and to the left of the mirror.
    pub fn paint(self, canvas: &mut Canvas, hud: &HudFrame, taken: f32) {
        let Self { ref words, style, presence } = self;
        let right = mirror::place(hud).map_or(hud.safe.max.x - MARGIN, |mirror| mirror.min.x - 6.0);
        let room = right - taken - 36.0;
        let most_height = MOST_LINES as f32 * canvas.leading(style.fixed_at(style.size));
        let style = canvas.fitted(words, vec2(room, most_height), style);
        let mut lines = canvas.wrap(words, room, style);
        if lines.len() > MOST_LINES {
            lines = vec![words];
        }
        let width =
            lines.iter().map(|line| canvas.measure(line, style)).fold(0.0, f32::max).min(room);
        let extra = lines.len().saturating_sub(1) as f32 * canvas.leading(style);
        let rect = Rect::centred(Vec2::ZERO, vec2(width + 36.0, 31.0 + extra));
        let drop = if objective::standing(hud.sim).is_some() { 82.0 } else { 74.0 };
        let across = (hud.lens.size.x / 2.0).min(right - rect.max.x).max(taken + rect.max.x);
        let centre = vec2(across, hud.safe.min.y + drop + extra / 2.0);
        let scale = if hud.input.settings.reduced_motion { 1.0 } else { 0.85 + 0.15 * presence };
        // The plate clears for a goal behind it, and the words keep to their shadow.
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
                let down = number as f32 * canvas.leading(style) - extra / 2.0;
                canvas.text_within(line, vec2(2.0, down), room, style.centred().shadowed());
            }
        });
    }
}
