//! The My levels screen, which lists the player's own level files.

use crate::level::draft::Draft;
use crate::platform::Abilities;
use crate::screens::common::art;
use crate::screens::common::wording::{record, record_colour};
use crate::screens::{Context, Destination, FrameTime, Screen, Transition, Widgets};
use crate::session::Card;
use crate::sound::MenuCue;
use crate::storage::{LevelFile, LevelFolder, Profile, Store, read_level};
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, MIST, RED, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use std::sync::Arc;

const WIDTH: f32 = 680.0;
const ROW_HEIGHT: f32 = 54.0;
const ROW_GAP: f32 = 4.0;

#[derive(Default)]
pub struct LevelsScreen {
    page: usize,
    /// The path of the levels folder, as text to show. `None` on systems where the player cannot
    /// open the folder.
    folder: Option<String>,
    /// The level files, as they were when the folder was last listed.
    files: Vec<LevelFile>,
    /// The row to show for each item of `files`, in the same order.
    entries: Vec<LevelEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LevelsAction {
    PlayLevel(usize),
    OpenCard(usize),
    Make,
    Paste,
    PickFile,
    OpenBin,
    TurnToPage(usize),
    Back,
}

struct LevelEntry {
    file_name: String,
    /// The level's summary, or an error message if the level cannot be read.
    card: Result<Card, String>,
}

impl LevelEntry {
    fn read(file: &LevelFile, profile: &mut Profile) -> Self {
        let mut read = || {
            let level = read_level(&file.path)?;
            profile.migrate_records(&level);
            Card::of(&level, profile)
        };
        let card = match file.is_misnamed {
            true => Err(tr!("levels-misnamed")),
            false => read().map_err(|error| error.without_file()),
        };
        Self { file_name: file.name.clone(), card }
    }
}

impl LevelsScreen {
    /// Lists the levels folder again. Returns whether any file has changed.
    fn refresh(&mut self, store: &mut Store) -> bool {
        let files = store.level_folder().map(LevelFolder::list).unwrap_or_default();
        let has_changed = files != self.files;
        if has_changed {
            self.entries =
                files.iter().map(|file| LevelEntry::read(file, &mut store.profile)).collect();
            self.files = files;
        }
        has_changed
    }
}

impl Screen for LevelsScreen {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        let folder = context.store.level_folder().map(|folder| folder.path().display().to_string());
        let folder = Some(folder.unwrap_or_else(|| tr!("levels-no-folder")))
            .filter(|_| context.host.platform.abilities().folders);
        *self = Self { page: self.page, folder, ..Self::default() };
        self.refresh(&mut context.store);
        Transition::Stay
    }

    fn update(&mut self, time: FrameTime, context: &mut Context) -> Transition {
        if time.checks_files && self.refresh(&mut context.store) {
            context.feedback.request_redraw();
        }
        Transition::Stay
    }
}

impl Widgets for LevelsScreen {
    type Action = LevelsAction;

    fn paint(&self, page: &mut Page<LevelsAction>, context: &Context) {
        page.dim(0.88);
        let mut bar = page.header(LevelsAction::Back);
        bar.cut_right((page.area.width() - WIDTH).max(0.0) / 2.0);
        let bin = Widget::new(LevelsAction::OpenBin, bar.cut_right(124.0).shrunk(6.0, 0.0));
        bar.cut_right(8.0);
        page.button(bin, Emphasis::Plain, Icon::Bin, &tr!("bin-heading"));
        page.area = page.area.limited_to(vec2(WIDTH, page.area.height()));
        let buttons = page.area.cut_bottom(TOUCH_SIZE + 2.0);
        let draft = context.store.draft();
        let abilities = context.host.platform.abilities();
        page.arrive(2, |page| footer_buttons(page, buttons, draft, abilities));
        levels(page, bar, self, draft);
    }

    fn act(&mut self, action: LevelsAction, context: &mut Context) -> Transition {
        match action {
            LevelsAction::PlayLevel(number) => match self.files.get(number) {
                Some(file) if file.is_misnamed => {
                    context.feedback.refuse(tr!("levels-misnamed"));
                    Transition::Stay
                }
                Some(file) => {
                    Transition::fly(read_level(&file.path).map(Arc::new), &mut context.feedback)
                }
                None => Transition::Stay,
            },
            LevelsAction::OpenCard(number) => {
                let Some(file) = self.files.get(number) else { return Transition::Stay };
                let card = |level| Destination::LevelCard { level: Arc::new(level), is_new: false };
                Transition::open(read_level(&file.path).map(card), &mut context.feedback)
            }
            LevelsAction::Make => Transition::Open(Destination::MakerSetup),
            LevelsAction::OpenBin => Transition::Open(Destination::Bin),
            LevelsAction::Paste => {
                context.host.platform.paste();
                Transition::Stay
            }
            LevelsAction::PickFile => {
                context.host.platform.pick_file();
                Transition::Stay
            }
            LevelsAction::TurnToPage(page) => {
                self.page = page;
                context.feedback.play(MenuCue::Move);
                Transition::Stay
            }
            LevelsAction::Back => Transition::Back,
        }
    }
}

fn footer_buttons(
    page: &mut Page<LevelsAction>,
    row: Rect,
    draft: Option<&Draft>,
    abilities: Abilities,
) {
    let mut row = row.shrunk(6.0, 0.0);
    let make = tr!(if draft.is_some() { "levels-go-on" } else { "levels-make" });
    page.button(
        Widget::new(LevelsAction::Make, row.cut_right(226.0)),
        Emphasis::Primary,
        Icon::Plus,
        &make,
    );
    let mut add = |action, icon, label: String| {
        page.button(Widget::new(action, row.cut_left(136.0)), Emphasis::Plain, icon, &label);
        row.cut_left(8.0);
    };
    add(LevelsAction::Paste, Icon::Copy, tr!("levels-paste"));
    if abilities.file_picker {
        add(LevelsAction::PickFile, Icon::Folder, tr!("levels-open"));
    }
}

fn levels(
    page: &mut Page<LevelsAction>,
    mut bar: Rect,
    screen: &LevelsScreen,
    draft: Option<&Draft>,
) {
    let LevelsScreen { entries, folder, page: page_number, .. } = screen;
    let mut body = page.area;
    let footer = body.cut_bottom(if folder.is_some() { 36.0 } else { 6.0 });
    let rows = (((body.height() + ROW_GAP) / (ROW_HEIGHT + ROW_GAP)) as usize).max(1);
    let count = entries.len().div_ceil(rows);
    let page_number = (*page_number).min(count.saturating_sub(1));
    page.pager(&mut bar, page_number, count, LevelsAction::TurnToPage);
    page.canvas.text(&tr!("levels-heading"), bar.at(0.0, 0.5), TextStyle::heading(24.0, WHITE));

    page.arrive(1, |page| {
        if entries.is_empty() {
            return invitation(page, page.area, folder.as_deref(), draft);
        }
        for (n, entry) in entries.iter().enumerate().skip(page_number * rows).take(rows) {
            if n % rows == 0 {
                page.prefer(LevelsAction::PlayLevel(n));
            }
            let mut rect = body.cut_top(ROW_HEIGHT);
            if entry.card.is_ok() {
                let more = Widget::new(LevelsAction::OpenCard(n), rect.cut_right(TOUCH_SIZE + 4.0));
                page.icon_button(more, Icon::Share);
            }
            row(page, Widget::new(LevelsAction::PlayLevel(n), rect), entry);
            body.cut_top(ROW_GAP);
        }
        let style = TextStyle::new(11.5, MIST).centred();
        page.canvas.paragraph(
            folder.as_deref().unwrap_or_default(),
            footer.shrunk(0.0, 2.0),
            style,
        );
    });
}

fn invitation(
    page: &mut Page<LevelsAction>,
    body: Rect,
    folder: Option<&str>,
    draft: Option<&Draft>,
) {
    let (title, about) = match draft {
        Some(draft) => (
            Some(draft.name.clone())
                .filter(|name| !name.is_empty())
                .unwrap_or_else(|| tr!("levels-go-on")),
            tr!("maker-tally", rings = draft.ring_count(), items = draft.item_count()),
        ),
        None => (tr!("levels-invitation"), tr!("levels-invitation.about")),
    };
    let mut area = body.limited_to(vec2(520.0, if folder.is_some() { 206.0 } else { 150.0 }));
    page.canvas.icon(Icon::Route, area.cut_top(44.0).centre(), 40.0, CYAN);
    let line = area.cut_top(38.0);
    let heading = TextStyle::heading(20.0, WHITE).centred();
    page.canvas.text_in(&title, line, 0.5, heading);
    let style = TextStyle::new(14.0, WHITE).centred();
    let used = page.canvas.paragraph(&about, area, style);
    area.cut_top(used + 12.0);
    if let Some(folder) = folder {
        let used = page.canvas.paragraph(
            &tr!("levels-advice"),
            area,
            TextStyle::new(11.5, MIST).centred(),
        );
        area.cut_top(used);
        page.canvas.paragraph(folder, area, TextStyle::new(11.5, CYAN).centred());
    }
}

fn row(page: &mut Page<LevelsAction>, widget: Widget<LevelsAction>, entry: &LevelEntry) {
    page.slab(widget);
    let mut inside = widget.rect.shrunk(16.0, 0.0);
    let end = inside.cut_right(24.0).centre();
    let (title, detail, detail_colour) = match &entry.card {
        Ok(card) => {
            page.canvas.icon(Icon::Play, end, 16.0, CYAN);
            let medals = inside.cut_right(80.0).shrunk(7.0, 0.0).columns::<3>(0.0);
            for rank in (0..3).filter(|&rank| card.targets.0[rank].is_some()) {
                art::medal(
                    page.canvas,
                    medals[rank].centre(),
                    10.0,
                    rank,
                    card.medals[rank],
                    card.pays_stars,
                );
            }
            if let Some(best) = card.best {
                let style = TextStyle::new(14.0, record_colour(best)).right();
                let max_width = inside.width() * 0.5;
                let width =
                    page.canvas.text_within(&record(best), inside.at(1.0, 0.5), max_width, style);
                inside.cut_right(width + 4.0);
            }
            (&card.title, &entry.file_name, MIST)
        }
        Err(fault) => {
            page.canvas.icon(Icon::Warning, end, 20.0, RED);
            (&entry.file_name, fault, RED.mix(WHITE, 0.45))
        }
    };
    let max_width = inside.width() - 8.0;
    page.canvas.text_within(title, inside.at(0.0, 0.35), max_width, TextStyle::new(16.0, WHITE));
    page.canvas.text_within(
        detail,
        inside.at(0.0, 0.71),
        max_width,
        TextStyle::new(12.0, detail_colour),
    );
}
