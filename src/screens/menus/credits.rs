//! The screen that shows the credits and the licences.

use crate::screens::common::art;
use crate::screens::{Context, Screen, Transition, Widgets};
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::Page;
use crate::ui::theme::{CYAN, MIST, WHITE};
use crate::ui::{Rect, TextStyle};
use glam::vec2;
use std::sync::OnceLock;

/// The text of the licences. Each line is a paragraph, and a heading starts with `# `.
const LICENCES: &str = include_str!("../../../assets/notices.txt");
/// The text panel's width in dp. The width is the same on every display, so that the long text is
/// wrapped only once.
const WIDTH: f32 = 530.0;
const LICENCE_STYLE: TextStyle = TextStyle::new(0.0, MIST).fixed_at(11.5);
const LEADING: f32 = 15.0;

const CREDITS: [&str; 4] = ["credits-game", "credits-art", "credits-typeface", "credits-crates"];

/// A screen of several pages. The first page has the credits, and the later pages have the
/// licences.
#[derive(Default)]
pub struct CreditsScreen {
    page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CreditsAction {
    TurnToPage(usize),
    Back,
}

impl Screen for CreditsScreen {
    fn name(&self) -> &'static str {
        "credits"
    }
}

impl Widgets for CreditsScreen {
    type Action = CreditsAction;

    fn paint(&self, page: &mut Page<CreditsAction>, _context: &Context) {
        credits(page, self.page);
    }

    fn act(&mut self, action: CreditsAction, context: &mut Context) -> Transition {
        let CreditsAction::TurnToPage(page) = action else { return Transition::Back };
        self.page = page;
        context.feedback.play(MenuCue::Move);
        Transition::Stay
    }
}

fn credits(page: &mut Page<CreditsAction>, page_number: usize) {
    page.dim(0.88);
    let mut bar = page.header(CreditsAction::Back);
    let body = page.area.shrunk((page.area.width() - WIDTH) / 2.0, 2.0);
    let text = body.shrunk(16.0, 10.0);
    let rows = ((text.height() / LEADING) as usize).max(1);
    static LINES: OnceLock<Vec<&str>> = OnceLock::new();
    let lines = LINES.get_or_init(|| page.canvas.wrap(LICENCES, text.width(), LICENCE_STYLE));
    let count = 1 + lines.len().div_ceil(rows);
    let page_number = page_number.min(count - 1);
    page.pager(&mut bar, page_number, count, CreditsAction::TurnToPage);
    let heading = if page_number == 0 { tr!("credits-heading") } else { tr!("credits-licences") };
    page.canvas.text(&heading, bar.at(0.0, 0.5), TextStyle::heading(24.0, WHITE));

    let Some(sheet) = page_number.checked_sub(1) else {
        return page.arrive(1, |page| credit_list(page, body));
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

fn credit_list(page: &mut Page<CreditsAction>, body: Rect) {
    let mut area = Rect::centred(body.centre(), vec2(520.0, 250.0));
    art::wordmark(page.canvas, area.cut_top(60.0).centre(), 32.0);
    let version = &tr!("credits-version", version = env!("CARGO_PKG_VERSION"));
    page.canvas.text(version, area.cut_top(24.0).centre(), TextStyle::new(12.5, MIST).centred());
    area.cut_top(18.0);
    for id in CREDITS {
        let role = &tr!(id);
        let credit = &tr!(format!("{id}.credit"));
        let mut row = area.cut_top(30.0);
        let style = TextStyle::caption(10.5, CYAN).right();
        page.canvas.text_within(role, row.cut_left(130.0).at(0.92, 0.5), 118.0, style);
        page.canvas.text_within(
            credit,
            row.at(0.01, 0.5),
            row.width() - 4.0,
            TextStyle::new(13.5, WHITE),
        );
    }
    let more = TextStyle::new(12.0, MIST).centred();
    page.canvas.text(&tr!("credits-more"), area.at(0.5, 0.7), more);
}
