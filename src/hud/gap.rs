//! Shows how far the player is ahead of or behind the ghost, at each checkpoint.

use crate::text::{decimal, signed, tr};
use crate::ui::theme::{self, AHEAD, BEHIND, GHOST, PANEL, SLANT};
use crate::ui::{Canvas, Rect, TextStyle};
use glam::{Vec2, vec2};

const PADDING: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GhostGap {
    pub seconds_behind: f32,
    pub points_ahead: i64,
}

impl GhostGap {
    /// The time gap as text, with the word "ahead" or "behind", because a plus or minus sign is
    /// ambiguous.
    pub fn time_words(seconds_behind: f32) -> String {
        let seconds = decimal(seconds_behind.abs(), 1);
        match seconds_behind > 0.0 {
            true => tr!("gap-behind", seconds = seconds),
            false => tr!("gap-ahead", seconds = seconds),
        }
    }

    fn parts(self) -> [(String, TextStyle); 2] {
        let colour = |is_ahead: bool| if is_ahead { AHEAD } else { BEHIND };
        [
            (
                Self::time_words(self.seconds_behind),
                TextStyle::heading(15.0, colour(self.seconds_behind <= 0.0)),
            ),
            (signed(self.points_ahead), TextStyle::new(13.0, colour(self.points_ahead >= 0))),
        ]
    }

    pub(super) fn width(self, canvas: &Canvas) -> f32 {
        self.parts()
            .iter()
            .map(|(words, style)| canvas.measure(words, *style) + PADDING)
            .sum::<f32>()
            + PADDING
    }

    /// Draws the gap centred on the origin, on a panel whose edges have the ghost's colour.
    pub(super) fn paint(self, canvas: &mut Canvas) {
        let plate = Rect::centred(Vec2::ZERO, vec2(self.width(canvas), 28.0));
        canvas.slanted(plate.shrunk(-4.0, 0.0), SLANT, 0.0, GHOST);
        canvas.slanted(plate, SLANT, 0.0, theme::INK.mix(PANEL, 0.3));
        let mut at = plate.at(0.0, 0.5) + Vec2::X * PADDING;
        for (words, style) in self.parts() {
            at.x += canvas.text(&words, at, style) + PADDING;
        }
    }
}
