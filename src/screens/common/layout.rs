//! Layout that several screens share.

use crate::ui::menu::{Action, Page};
use crate::ui::theme::INK;
use crate::ui::{Paint, Rect};
use glam::{Vec2, vec2};

/// The rectangle of the Play and Resume buttons. Both use the same position, so that the player's
/// thumb learns one place.
pub fn main_button(screen: Rect) -> Rect {
    const AT: Vec2 = vec2(0.5, 0.62);
    Rect::centred(screen.at(AT.x, AT.y), vec2(224.0, 58.0))
}

/// Darkens the top of the screen, so that a header's text is readable over the picture behind it.
pub fn shade_header<A: Action>(page: &mut Page<A>) {
    let shade = Rect { max: vec2(page.screen.max.x, page.area.min.y + 100.0), ..page.screen };
    page.canvas.rect(shade, Paint::down(shade, INK.faded(0.6), INK.faded(0.0)));
}
