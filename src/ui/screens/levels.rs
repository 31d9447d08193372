//! The player's own levels.

use super::{Card, grouped};
use crate::ui::menu::{Action, Page, Widget};
use crate::ui::theme::{CYAN, GOLD, MIST, RED, WHITE};
use crate::ui::{Icon, Rect, TextStyle, art};
use glam::vec2;

const WIDTH: f32 = 680.0;
const ROW_HEIGHT: f32 = 54.0;
const ROW_GAP: f32 = 4.0;

/// A file in the folder.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelEntry {
    pub file_name: String,
    /// The level, or what is wrong with it.
    pub card: Result<Card, String>,
}

pub fn levels(page: &mut Page, entries: &[LevelEntry], folder: Option<&str>, page_number: usize) {
    page.dim(0.88);
    let mut bar = page.header();
    let mut body = page.area.shrunk((page.area.width() - WIDTH).max(0.0) / 2.0, 0.0);
    let footer = body.cut_bottom(32.0);
    let rows = (((body.height() + ROW_GAP) / (ROW_HEIGHT + ROW_GAP)) as usize).max(1);
    let count = entries.len().div_ceil(rows);
    let page_number = page_number.min(count.saturating_sub(1));
    page.pager(&mut bar, page_number, count);
    page.canvas.text("My levels", bar.at(0.0, 0.5), TextStyle::heading(24.0, WHITE));

    let folder = folder.unwrap_or("This system gives the game no folder.");
    page.arrive(1, |page| {
        if entries.is_empty() {
            return invitation(page, body, folder);
        }
        for (n, entry) in entries.iter().enumerate().skip(page_number * rows).take(rows) {
            if n % rows == 0 {
                page.prefer(Action::PlayLevel(n));
            }
            row(page, Widget::new(Action::PlayLevel(n), body.cut_top(ROW_HEIGHT)), entry);
            body.cut_top(ROW_GAP);
        }
        page.canvas.paragraph(folder, footer, TextStyle::new(11.5, MIST).centred());
    });
}

fn invitation(page: &mut Page, body: Rect, folder: &str) {
    let mut area = Rect::centred(body.centre(), vec2(480.0, 220.0));
    page.canvas.icon(Icon::Folder, area.cut_top(64.0).centre(), 48.0, CYAN);
    let heading = TextStyle::heading(20.0, WHITE).centred();
    page.canvas.text("Make your own missions", area.cut_top(40.0).centre(), heading);
    let advice = "A level is a short text file whose name ends in .toml. Put one in this folder and it appears here:";
    let used = page.canvas.paragraph(advice, area, TextStyle::new(14.0, MIST).centred());
    area.cut_top(used + 12.0);
    page.canvas.paragraph(folder, area, TextStyle::new(13.0, CYAN).centred());
}

fn row(page: &mut Page, widget: Widget, entry: &LevelEntry) {
    page.slab(widget);
    let mut inside = widget.rect.shrunk(16.0, 0.0);
    let end = inside.cut_right(24.0).centre();
    let (title, detail, detail_colour) = match &entry.card {
        Ok(card) => {
            page.canvas.icon(Icon::Play, end, 16.0, CYAN);
            let medals = inside.cut_right(80.0).shrunk(7.0, 0.0).columns::<3>(0.0);
            for rank in (0..3).filter(|&rank| card.targets[rank].is_some()) {
                art::medal(page.canvas, medals[rank].centre(), 10.0, rank, card.medals[rank]);
            }
            if let Some(best) = card.best {
                let cell = inside.cut_right(80.0);
                page.canvas.text_within(
                    &grouped(best),
                    cell.at(1.0, 0.5),
                    76.0,
                    TextStyle::new(14.0, GOLD).right(),
                );
            }
            (&card.title, &entry.file_name, MIST)
        }
        Err(fault) => {
            page.canvas.icon(Icon::Warning, end, 20.0, RED);
            (&entry.file_name, fault, RED.mix(WHITE, 0.45))
        }
    };
    let room = inside.width() - 8.0;
    page.canvas.text_within(title, inside.at(0.0, 0.35), room, TextStyle::new(16.0, WHITE));
    page.canvas.text_within(
        detail,
        inside.at(0.0, 0.71),
        room,
        TextStyle::new(12.0, detail_colour),
    );
}
