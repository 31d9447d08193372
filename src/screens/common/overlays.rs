//! The notice and the frame statistics, which can be drawn over any screen.

use crate::ui::menu::Page;
use crate::ui::theme::{self, CYAN, GOLD, INK, MIST, WHITE};
use crate::ui::{Icon, Layer, Rect, TextStyle};
use glam::vec2;
use std::convert::Infallible;

const NOTICE_WIDTH: f32 = 440.0;
const NOTICE_LINES: usize = 6;

/// Draws a notice at the top of the screen. `fade` rises from 0 to 1 as the notice appears, and
/// falls as it disappears.
pub fn notice(page: &mut Page<Infallible>, text: &str, is_warning: bool, fade: f32) {
    let style = TextStyle::new(13.5, WHITE);
    let lines = page.canvas.wrap(text, NOTICE_WIDTH, style);
    let widest = lines.iter().map(|line| page.canvas.measure(line, style)).fold(0.0, f32::max);
    let size =
        vec2(widest + 1.0, lines.len().min(NOTICE_LINES) as f32 * page.canvas.leading(style) + 1.0)
            + vec2(62.0, 22.0);
    let rect = Rect::centred(page.area.at(0.5, 0.0) + vec2(0.0, size.y / 2.0 + 4.0), size);
    let opacity = theme::ease_out(fade);
    let drop = if page.motion { (opacity - 1.0) * 20.0 } else { 0.0 };
    page.layer(Layer { offset: vec2(0.0, drop), opacity, ..Layer::default() }, |page| {
        let (icon, colour) = if is_warning { (Icon::Warning, GOLD) } else { (Icon::Info, CYAN) };
        page.canvas.rounded(rect, 9.0, INK.faded(0.96));
        page.canvas.rounded_outline(rect, 9.0, 1.4, colour);
        let mut inside = rect.shrunk(14.0, 11.0);
        page.canvas.icon(icon, inside.cut_left(34.0).at(0.33, 0.5), 20.0, colour);
        page.canvas.paragraph(text, inside, style);
    });
}

/// Draws a small table of frame statistics in the top right corner. A row is a label and a value.
pub fn figures(page: &mut Page<Infallible>, rows: &[(String, String)]) {
    const LEADING: f32 = 14.0;
    const WIDTH: f32 = 164.0;
    let corner = page.area.at(1.0, 0.0) + vec2(-WIDTH, 52.0);
    let rect = Rect::new(corner.x, corner.y, WIDTH, rows.len() as f32 * LEADING + 12.0);
    page.canvas.rounded(rect, 6.0, INK.faded(0.75));
    let mut inside = rect.shrunk(9.0, 6.0);
    for (label, value) in rows {
        let row = inside.cut_top(LEADING);
        page.canvas.text(label, row.at(0.0, 0.5), TextStyle::new(10.0, MIST));
        page.canvas.text(value, row.at(1.0, 0.5), TextStyle::new(10.0, WHITE).right().tabular());
    }
}
