//! Paints a form.

use super::{FormAction, FormPage, FormScreen};
use crate::content::MOST_CHALLENGES;
use crate::level::MAX_OBJECTIVES;
use crate::level::editing::forms::{FieldChange, FormControl, FormRow, FormSubject};
use crate::screens::{Context, Transition, Widgets};
use crate::session::Editing;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, GOLD, HAIRLINE, MIST, RED_LIGHT, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

const WIDTH: f32 = 700.0;
const ROW_HEIGHT: f32 = 50.0;
const GAP: Vec2 = vec2(6.0, 4.0);

impl Widgets for FormScreen {
    type Action = FormAction;

    fn paint(&self, page: &mut Page<FormAction>, context: &Context) {
        let Some(editing) = context.activity.editing() else { return };
        if context.text_entry.paint(page) {
            return;
        }
        page.dim(0.8);
        page.area = page.area.limited_to(vec2(WIDTH, page.area.height()));
        let bar = page.header(FormAction::Back);
        let mut footer = page.area.cut_bottom(TOUCH_SIZE);
        let rows = self.rows(context);
        if let Some(row) = rows.iter().find(|row| Some(row.key) == self.picking)
            && let FormControl::Picker(choices) = &row.control
        {
            page.canvas.text_in(&row.label, bar, 0.5, TextStyle::heading(20.0, WHITE));
            return self.choices(page, &mut footer, choices, &row.shown);
        }
        self.heading(page, bar, editing);
        match self.page {
            FormPage::Fields(_) => {
                for (index, rect) in cells(page, &mut footer, rows.len(), 2, self.number) {
                    field(page, rect, &rows[index]);
                }
            }
            FormPage::Objectives => {
                let count = editing.doc().objective_count();
                self.list(
                    page,
                    &mut footer,
                    (count, MAX_OBJECTIVES),
                    FormSubject::Objective,
                    editing,
                );
            }
            FormPage::Challenges => {
                let count = editing.doc().challenges.len();
                self.list(
                    page,
                    &mut footer,
                    (count, MOST_CHALLENGES),
                    FormSubject::Challenge,
                    editing,
                );
            }
        }
        if let Some(remark) = editing.preview().remarks.first() {
            let colour = if remark.is_fault { RED_LIGHT } else { GOLD };
            page.canvas.icon(Icon::Warning, footer.cut_left(32.0).centre(), 20.0, colour);
            page.canvas.paragraph(
                &remark.text,
                footer.shrunk(4.0, 2.0),
                TextStyle::new(12.0, colour),
            );
        }
    }

    fn act(&mut self, action: FormAction, context: &mut Context) -> Transition {
        self.perform(action, context)
    }
}

impl FormScreen {
    fn heading(&self, page: &mut Page<FormAction>, mut bar: Rect, editing: &Editing) {
        let tabs = [
            (FormPage::Fields(FormSubject::About), "about"),
            (FormPage::Fields(FormSubject::Land), "land"),
            (FormPage::Objectives, "objectives"),
            (FormPage::Fields(FormSubject::Medals), "medals"),
            (FormPage::Challenges, "challenges"),
        ];
        let (title, can_remove) = match self.page {
            FormPage::Fields(FormSubject::Thing(thing)) => (
                editing.preview().figure(thing).map(|it| it.look.name()).unwrap_or_default(),
                false,
            ),
            // Things refer to an objective by its number, so only the last can be removed.
            FormPage::Fields(subject @ FormSubject::Objective(index)) => {
                (title_of(subject), index + 1 == editing.doc().objective_count())
            }
            FormPage::Fields(subject @ FormSubject::Challenge(_)) => (title_of(subject), true),
            shown => {
                let selected = tabs.iter().position(|&(page, _)| page == shown).unwrap_or(0);
                let tabs =
                    tabs.map(|(page, id)| (FormAction::Tab(page), tr!(format!("editor-tab.{id}"))));
                return page.tabs(bar, &tabs, selected);
            }
        };
        if can_remove {
            let remove = Widget::new(FormAction::Remove, bar.cut_right(140.0).shrunk(6.0, 0.0));
            page.button(remove, Emphasis::Plain, Icon::Bin, &tr!("editor-tool.delete"));
        }
        page.canvas.text_in(&title, bar, 0.5, TextStyle::heading(20.0, WHITE));
    }

    fn choices(
        &self,
        page: &mut Page<FormAction>,
        footer: &mut Rect,
        choices: &[(FieldChange, String)],
        chosen: &str,
    ) {
        for (index, rect) in cells(page, footer, choices.len(), 3, self.choices_number) {
            let label = &choices[index].1;
            page.slab(Widget::new(FormAction::Choose(index), rect));
            if label == chosen {
                page.canvas.rounded_outline(rect, 7.0, 2.0, GOLD);
                page.prefer(FormAction::Choose(index));
            }
            page.canvas.text_in(
                label,
                rect.shrunk(8.0, 0.0),
                0.5,
                TextStyle::new(14.0, WHITE).centred(),
            );
        }
    }

    /// Paints a row for each objective or challenge, and then a row that adds one.
    fn list(
        &self,
        page: &mut Page<FormAction>,
        footer: &mut Rect,
        (count, most): (usize, usize),
        subject: fn(usize) -> FormSubject,
        editing: &Editing,
    ) {
        for (index, mut rect) in cells(page, footer, (count + 1).min(most), 2, self.number) {
            if index == count {
                page.slab(Widget::new(FormAction::Add, rect));
                page.labelled_icon(
                    rect,
                    Icon::Plus,
                    &tr!("editor-tool.add"),
                    TextStyle::heading(14.0, CYAN),
                );
                continue;
            }
            page.slab(Widget::new(FormAction::Open(subject(index)), rect));
            page.canvas.icon(Icon::Right, rect.cut_right(34.0).centre(), 15.0, CYAN);
            let kind = editing.document().form_rows(subject(index)).into_iter().next();
            label_and_value(
                page,
                rect,
                &title_of(subject(index)),
                &kind.map(|it| it.shown).unwrap_or_default(),
            );
        }
    }
}

fn title_of(subject: FormSubject) -> String {
    match subject {
        FormSubject::Objective(index) => tr!("editor-objective", number = index + 1),
        FormSubject::Challenge(index) => tr!("editor-challenge", number = index + 1),
        _ => String::new(),
    }
}

/// Lays out one page of `count` items, and adds the page buttons to the footer. Returns the index and
/// the place of each item on the page.
fn cells(
    page: &mut Page<FormAction>,
    footer: &mut Rect,
    count: usize,
    columns: usize,
    number: usize,
) -> Vec<(usize, Rect)> {
    let rows = ((page.area.height() / (ROW_HEIGHT + GAP.y)) as usize).max(1);
    let pages = count.div_ceil(rows * columns);
    let number = number.min(pages.saturating_sub(1));
    page.pager(footer, number, pages, FormAction::TurnToPage);
    let mut area = page.area;
    let grid = area.cut_top(rows as f32 * (ROW_HEIGHT + GAP.y) - GAP.y);
    (number * rows * columns..count).zip(grid.cells(columns, rows, GAP)).collect()
}

fn field(page: &mut Page<FormAction>, mut rect: Rect, row: &FormRow) {
    let key = row.key;
    if let FormControl::Stepper(_) = row.control {
        for (action, icon) in
            [(FormAction::More(key), Icon::Plus), (FormAction::Less(key), Icon::Minus)]
        {
            page.icon_button(Widget::new(action, rect.cut_right(TOUCH_SIZE)), icon);
        }
    }
    page.slab(Widget::new(FormAction::Change(key), rect));
    match row.control {
        FormControl::Switch(is_on) => {
            let tick_box = Rect::centred(rect.cut_right(44.0).centre(), Vec2::splat(22.0));
            page.canvas.rounded_outline(
                tick_box,
                5.0,
                1.6,
                if is_on { CYAN } else { HAIRLINE.faded(2.0) },
            );
            if is_on {
                page.canvas.icon(Icon::Tick, tick_box.centre(), 15.0, CYAN);
            }
            rect.cut_left(12.0);
            page.canvas.text_in(&row.label, rect, 0.5, TextStyle::new(14.0, WHITE));
            return;
        }
        FormControl::Picker(_) => {
            page.canvas.icon(Icon::Down, rect.cut_right(34.0).centre(), 15.0, CYAN)
        }
        FormControl::Line(_) => {
            page.canvas.icon(Icon::Pencil, rect.cut_right(34.0).centre(), 15.0, CYAN)
        }
        FormControl::Stepper(_) => _ = rect.cut_right(4.0),
    }
    label_and_value(page, rect, &row.label, &row.shown);
}

fn label_and_value(page: &mut Page<FormAction>, mut rect: Rect, label: &str, value: &str) {
    rect.cut_left(12.0);
    page.canvas.text_in(label, rect, 0.28, TextStyle::new(11.0, MIST));
    page.canvas.text_in(value, rect, 0.68, TextStyle::new(15.0, WHITE));
}
