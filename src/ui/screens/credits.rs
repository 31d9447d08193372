//! Who made what, and the licences it all comes under.

use crate::ui::menu::Page;
use crate::ui::theme::{CYAN, MIST, WHITE};
use crate::ui::{Rect, TextStyle, art};
use glam::vec2;
use std::sync::OnceLock;

/// One paragraph a line; a heading starts with `# `.
const LICENCES: &str = include_str!("../../../assets/notices.txt");
/// The same on every screen, so that the long text is wrapped only once.
const WIDTH: f32 = 530.0;
const LICENCE_STYLE: TextStyle = TextStyle::new(11.5, MIST);
const LEADING: f32 = 15.0;

const CREDITS: [(&str, &str); 4] = [
    ("Game", "Free software, under the MIT or Apache 2.0 licence"),
    ("Art and sound", "Every model, icon and note is made by the game's code"),
    ("Typeface", "Inter, by the Inter Project Authors, under the SIL OFL 1.1"),
    ("Built with", "Rust, macroquad, kira, glam, gilrs, serde and more"),
];

/// The first page is the credits; the licences follow.
pub fn credits(page: &mut Page, page_number: usize) {
    page.dim(0.88);
    let mut bar = page.header();
    let body = page.area.shrunk((page.area.width() - WIDTH) / 2.0, 2.0);
    let text = body.shrunk(16.0, 10.0);
    let rows = ((text.height() / LEADING) as usize).max(1);
    static LINES: OnceLock<Vec<&str>> = OnceLock::new();
    let lines = LINES.get_or_init(|| page.canvas.wrap(LICENCES, text.width(), LICENCE_STYLE));
    let count = 1 + lines.len().div_ceil(rows);
    let page_number = page_number.min(count - 1);
    page.pager(&mut bar, page_number, count);
    let heading = if page_number == 0 { "Credits" } else { "Licences" };
    page.canvas.text(heading, bar.at(0.0, 0.5), TextStyle::heading(24.0, WHITE));

    let Some(sheet) = page_number.checked_sub(1) else {
        return page.arrive(1, |page| makers(page, body));
    };
    page.panel(body);
    for (n, line) in lines.iter().skip(sheet * rows).take(rows).enumerate() {
        let at = text.min + vec2(0.0, (n as f32 + 0.5) * LEADING);
        match line.strip_prefix("# ") {
            Some(heading) => {
                page.canvas.text(heading, at, TextStyle { colour: CYAN, ..LICENCE_STYLE })
            }
            None => page.canvas.text(line, at, LICENCE_STYLE),
        };
    }
}

fn makers(page: &mut Page, body: Rect) {
    let mut area = Rect::centred(body.centre(), vec2(520.0, 250.0));
    art::wordmark(page.canvas, area.cut_top(60.0).centre(), 32.0);
    let version =
        concat!("Version ", env!("CARGO_PKG_VERSION"), "  ·  No account, adverts or network");
    page.canvas.text(version, area.cut_top(24.0).centre(), TextStyle::new(12.5, MIST).centred());
    area.cut_top(18.0);
    for (role, credit) in CREDITS {
        let mut row = area.cut_top(30.0);
        page.canvas.text(
            role,
            row.cut_left(130.0).at(0.92, 0.5),
            TextStyle::caption(10.5, CYAN).right(),
        );
        page.canvas.text_within(
            credit,
            row.at(0.01, 0.5),
            row.width() - 4.0,
            TextStyle::new(13.5, WHITE),
        );
    }
    let more = TextStyle::new(12.0, MIST).centred();
    page.canvas.text("The licences are on the pages that follow.", area.at(0.5, 0.7), more);
}
