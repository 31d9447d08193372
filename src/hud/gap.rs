//! Shows how far the player is ahead of or behind the ghost, at each checkpoint.

use crate::text::{decimal, grouped, tr};
use crate::ui::theme::{self, AHEAD, BEHIND, GHOST, PANEL, SLANT};
use crate::ui::{Canvas, Rect, TextStyle};
use glam::{Vec2, vec2};

const PADDING: f32 = 12.0;

/// The player's lead over the ghost, in points or in time. The lead is negative if the player is
/// behind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GhostGap {
    SecondsAhead(f32),
    PointsAhead(i64),
}

impl GhostGap {
    /// The gap as text, with the word "ahead" or "behind", because a plus or minus sign is
    /// ambiguous.
    fn label(self) -> (String, TextStyle) {
        let (words, is_ahead) = match self {
            Self::SecondsAhead(lead) => {
                let id = if lead >= 0.0 { "gap-ahead" } else { "gap-behind" };
                (tr!(id, seconds = decimal(lead.abs(), 1)), lead >= 0.0)
            }
            Self::PointsAhead(lead) => {
                let id = if lead >= 0 { "gap-points-ahead" } else { "gap-points-behind" };
                (tr!(id, points = grouped(lead.unsigned_abs())), lead >= 0)
            }
        };
        (words, TextStyle::heading(15.0, if is_ahead { AHEAD } else { BEHIND }))
    }

    pub(super) fn width(self, canvas: &Canvas) -> f32 {
        let (words, style) = self.label();
        canvas.measure(&words, style) + 2.0 * PADDING
    }

    /// Draws the gap centred on the origin, on a panel whose edges have the ghost's colour.
    pub(super) fn paint(self, canvas: &mut Canvas) {
        let plate = Rect::centred(Vec2::ZERO, vec2(self.width(canvas), 28.0));
        canvas.slanted(plate.shrunk(-4.0, 0.0), SLANT, 0.0, GHOST);
        canvas.slanted(plate, SLANT, 0.0, theme::INK.mix(PANEL, 0.3));
        let (words, style) = self.label();
        canvas.text(&words, plate.at(0.0, 0.5) + Vec2::X * PADDING, style);
    }
}
