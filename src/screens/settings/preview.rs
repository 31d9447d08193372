//! The steering preview: a dot that shows the current steering and thrust input.

use super::action::SettingsAction;
use crate::input::Feedback;
use crate::text::tr;
use crate::ui::menu::{Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, CYAN_DEEP, HAIRLINE, INK, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

pub fn preview(page: &mut Page<SettingsAction>, mut rect: Rect, feedback: &Feedback) {
    page.panel(rect);
    let caption = TextStyle::caption(10.5, MIST).centred();
    page.canvas.text(&tr!("preview-heading"), rect.cut_top(36.0).centre(), caption);
    let footer = rect.cut_bottom(TOUCH_SIZE + 16.0).shrunk(8.0, 8.0);
    let pad = Rect::centred(rect.centre(), Vec2::splat(rect.size().min_element() - 28.0));
    page.canvas.rounded(pad, 10.0, INK.faded(0.6));
    page.canvas.rounded_outline(pad, 10.0, 1.0, HAIRLINE);
    page.canvas.line(pad.at(0.5, 0.14), pad.at(0.5, 0.86), 1.0, HAIRLINE);
    page.canvas.line(pad.at(0.0, 0.5), pad.at(1.0, 0.5), 1.0, HAIRLINE);
    for (label, down) in [(tr!("control-faster"), 0.075), (tr!("control-slower"), 0.925)] {
        page.canvas.text(&label, pad.at(0.5, down), TextStyle::caption(9.0, MIST).centred());
    }
    let dot = pad.centre() + feedback.deflection * vec2(1.0, -1.0) * (pad.width() / 2.0 - 10.0);
    page.canvas.line(pad.centre(), dot, 2.0, CYAN_DEEP);
    page.canvas.glow(dot, 22.0, CYAN.faded(0.6));
    page.canvas.disc(dot, 7.0, WHITE);

    if feedback.is_virtual {
        page.canvas.paragraph(
            &tr!("preview-virtual"),
            footer.shrunk(0.0, 4.0),
            TextStyle::new(11.5, MIST).centred(),
        );
    } else {
        page.slab(Widget::new(SettingsAction::Recentre, footer));
        page.labelled_icon(
            footer,
            Icon::Recentre,
            &tr!("preview-recentre"),
            TextStyle::heading(14.0, WHITE),
        );
    }
}
