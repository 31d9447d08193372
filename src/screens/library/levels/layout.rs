//! Paints My levels: the list at the left, and the selected level's buttons at the right.

use super::{LevelsAction, LevelsScreen, MOST_ROWS};
use crate::screens::common::tile::tool;
use crate::screens::common::wording::with_short_path;
use crate::screens::{Context, Transition, Widgets};
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

const WIDTH: f32 = 720.0;
const ROW_HEIGHT: f32 = 49.0;
const GAP: f32 = 4.0;
const BUTTONS_WIDTH: f32 = 190.0;

impl Widgets for LevelsScreen {
    type Action = LevelsAction;

    fn paint(&self, page: &mut Page<LevelsAction>, context: &Context) {
        if context.text_entry.paint(page) {
            return;
        }
        page.dim(0.88);
        page.area = page.area.limited_to(vec2(WIDTH, page.area.height()));
        let mut bar = page.header(LevelsAction::Back);
        let bin = Widget::new(LevelsAction::OpenBin, bar.cut_right(124.0).shrunk(6.0, 0.0));
        bar.cut_right(8.0);
        page.button(bin, Emphasis::Plain, Icon::Bin, &tr!("bin-heading"));
        let buttons = page.area.cut_bottom(TOUCH_SIZE + 2.0);
        let has_picker = context.host.platform.abilities().file_picker;
        page.arrive(2, |page| footer_buttons(page, buttons, has_picker));

        let rows = ((page.area.height() / (ROW_HEIGHT + GAP)) as usize).clamp(1, MOST_ROWS);
        self.rows.set(rows);
        let number = self.shown / rows;
        page.pager(&mut bar, number, self.files.len().div_ceil(rows), LevelsAction::TurnToPage);
        page.canvas.text_in(&tr!("levels-heading"), bar, 0.5, TextStyle::heading(24.0, WHITE));
        page.arrive(1, |page| match self.files.is_empty() {
            true => invitation(page),
            false => self.list(page, number * rows, rows),
        });
    }

    fn act(&mut self, action: LevelsAction, context: &mut Context) -> Transition {
        self.perform(action, context).unwrap_or_else(|error| {
            context.feedback.refuse(with_short_path(error));
            Transition::Stay
        })
    }
}

impl LevelsScreen {
    fn list(&self, page: &mut Page<LevelsAction>, first: usize, rows: usize) {
        let mut body = page.area;
        body.cut_bottom(GAP);
        let buttons = body.cut_right(BUTTONS_WIDTH);
        body.cut_right(2.0 * GAP);
        let cells = body.cells(1, rows, Vec2::splat(GAP));
        for ((index, (file, entry)), rect) in self.files.iter().enumerate().skip(first).zip(cells) {
            let is_selected = Some(&file.path) == self.selected.as_ref();
            if let Some(entry) = entry {
                entry.paint(page, Widget::new(LevelsAction::Select(index), rect), is_selected);
            }
            if is_selected {
                level_buttons(page, buttons, index);
            }
        }
    }
}

fn level_buttons(page: &mut Page<LevelsAction>, mut area: Rect, index: usize) {
    let label = |id: &str| tr!(format!("levels-button.{id}"));
    let buttons = [
        (LevelsAction::PlayLevel(index), Icon::Play, tr!("fly")),
        (LevelsAction::Edit(index), Icon::Map, label("edit")),
        (LevelsAction::Share(index), Icon::Share, tr!("share")),
        (LevelsAction::Rename(index), Icon::Pencil, label("rename")),
        (LevelsAction::OpenCard(index), Icon::Info, label("details")),
        (LevelsAction::Duplicate(index), Icon::Copy, tr!("editor-tool.duplicate")),
        (LevelsAction::SaveFile(index), Icon::Download, label("save")),
        (LevelsAction::Remove(index), Icon::Bin, label("remove")),
    ];
    let area = area.cut_top(area.height().min(4.0 * 64.0));
    for ((action, icon, label), rect) in buttons.into_iter().zip(area.cells(2, 4, Vec2::splat(GAP)))
    {
        tool(
            page,
            Widget::new(action, rect),
            icon,
            &label,
            action == LevelsAction::PlayLevel(index),
        );
    }
    page.prefer(LevelsAction::PlayLevel(index));
}

fn footer_buttons(page: &mut Page<LevelsAction>, row: Rect, has_picker: bool) {
    let mut row = row.shrunk(6.0, 0.0);
    let make = Widget::new(LevelsAction::Make, row.cut_right(226.0));
    page.button(make, Emphasis::Primary, Icon::Plus, &tr!("levels-make"));
    let mut add = |action, icon, label: String| {
        page.button(Widget::new(action, row.cut_left(136.0)), Emphasis::Plain, icon, &label);
        row.cut_left(8.0);
    };
    add(LevelsAction::Paste, Icon::Copy, tr!("levels-paste"));
    if has_picker {
        add(LevelsAction::PickFile, Icon::Folder, tr!("levels-open"));
    }
}

fn invitation(page: &mut Page<LevelsAction>) {
    let mut area = page.area.limited_to(vec2(520.0, 150.0));
    page.canvas.icon(Icon::Route, area.cut_top(44.0).centre(), 40.0, CYAN);
    let heading = TextStyle::heading(20.0, WHITE).centred();
    page.canvas.text_in(&tr!("levels-invitation"), area.cut_top(38.0), 0.5, heading);
    page.canvas.paragraph(
        &tr!("levels-invitation.about"),
        area,
        TextStyle::new(14.0, WHITE).centred(),
    );
}
