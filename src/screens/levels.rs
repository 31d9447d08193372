//! The player's own levels.

use super::{Context, Screen, Time, Transition, Widgets, art};
use crate::level;
use crate::session::Card;
use crate::sound::MenuCue;
use crate::storage::{LevelFile, LevelFolder, Profile};
use crate::text::{grouped, tr};
use crate::ui::menu::{Page, Widget};
use crate::ui::theme::{CYAN, GOLD, MIST, RED, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use std::sync::Arc;

const WIDTH: f32 = 680.0;
const ROW_HEIGHT: f32 = 54.0;
const ROW_GAP: f32 = 4.0;

#[derive(Default)]
pub struct LevelsScreen {
    page: usize,
    folder: Option<String>,
    /// The files as they were when last listed.
    files: Vec<LevelFile>,
    /// One for each file.
    entries: Vec<LevelEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LevelsAction {
    PlayLevel(usize),
    TurnToPage(usize),
    Back,
}

struct LevelEntry {
    file_name: String,
    /// The level, or what is wrong with it.
    card: Result<Card, String>,
}

impl LevelEntry {
    fn read(file: &LevelFile, profile: &Profile) -> Self {
        let read = || level::read(&file.path).and_then(|level| Card::of(&level, profile));
        let card = match file.is_misnamed {
            true => Err(tr!("levels-misnamed")),
            false => read().map_err(|error| match error.line {
                Some(line) => tr!("levels-fault-at-line", line = line, cause = error.cause),
                None => error.cause,
            }),
        };
        Self { file_name: file.name.clone(), card }
    }
}

impl LevelsScreen {
    /// Lists the folder again, and says whether anything in it has changed.
    fn refresh(&mut self, context: &Context) -> bool {
        let files = context.level_folder.as_ref().map(LevelFolder::list).unwrap_or_default();
        let has_changed = files != self.files;
        if has_changed {
            self.entries =
                files.iter().map(|file| LevelEntry::read(file, &context.store.profile)).collect();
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
        let folder =
            context.level_folder.as_ref().map(|folder| folder.path().display().to_string());
        *self = Self { page: self.page, folder, ..Self::default() };
        self.refresh(context);
        Transition::Stay
    }

    fn update(&mut self, time: Time, context: &mut Context) -> Transition {
        if time.checks_files && self.refresh(context) {
            context.request_redraw();
        }
        Transition::Stay
    }
}

impl Widgets for LevelsScreen {
    type Action = LevelsAction;

    fn paint(&self, page: &mut Page<LevelsAction>, _context: &Context) {
        levels(page, &self.entries, self.folder.as_deref(), self.page);
    }

    fn act(&mut self, action: LevelsAction, context: &mut Context) -> Transition {
        match action {
            LevelsAction::PlayLevel(number) => match self.files.get(number) {
                Some(file) if file.is_misnamed => {
                    context.refuse(tr!("levels-misnamed"));
                    Transition::Stay
                }
                Some(file) => Transition::fly(level::read(&file.path).map(Arc::new), context),
                None => Transition::Stay,
            },
            LevelsAction::TurnToPage(page) => {
                self.page = page;
                context.cues.push(MenuCue::Move);
                Transition::Stay
            }
            LevelsAction::Back => Transition::Back,
        }
    }
}

fn levels(
    page: &mut Page<LevelsAction>,
    entries: &[LevelEntry],
    folder: Option<&str>,
    page_number: usize,
) {
    page.dim(0.88);
    let mut bar = page.header(LevelsAction::Back);
    let mut body = page.area.shrunk((page.area.width() - WIDTH).max(0.0) / 2.0, 0.0);
    let footer = body.cut_bottom(32.0);
    let rows = (((body.height() + ROW_GAP) / (ROW_HEIGHT + ROW_GAP)) as usize).max(1);
    let count = entries.len().div_ceil(rows);
    let page_number = page_number.min(count.saturating_sub(1));
    page.pager(&mut bar, page_number, count, LevelsAction::TurnToPage);
    page.canvas.text(&tr!("levels-heading"), bar.at(0.0, 0.5), TextStyle::heading(24.0, WHITE));

    let folder = &folder.map_or_else(|| tr!("levels-no-folder"), str::to_owned);
    page.arrive(1, |page| {
        if entries.is_empty() {
            return invitation(page, body, folder);
        }
        for (n, entry) in entries.iter().enumerate().skip(page_number * rows).take(rows) {
            if n % rows == 0 {
                page.prefer(LevelsAction::PlayLevel(n));
            }
            row(page, Widget::new(LevelsAction::PlayLevel(n), body.cut_top(ROW_HEIGHT)), entry);
            body.cut_top(ROW_GAP);
        }
        page.canvas.paragraph(folder, footer, TextStyle::new(11.5, MIST).centred());
    });
}

fn invitation(page: &mut Page<LevelsAction>, body: Rect, folder: &str) {
    let mut area = Rect::centred(body.centre(), vec2(480.0, 220.0));
    page.canvas.icon(Icon::Folder, area.cut_top(64.0).centre(), 48.0, CYAN);
    let heading = TextStyle::heading(20.0, WHITE).centred();
    page.canvas.text(&tr!("levels-invitation"), area.cut_top(40.0).centre(), heading);
    let advice = &tr!("levels-advice");
    let used = page.canvas.paragraph(advice, area, TextStyle::new(14.0, MIST).centred());
    area.cut_top(used + 12.0);
    page.canvas.paragraph(folder, area, TextStyle::new(13.0, CYAN).centred());
}

fn row(page: &mut Page<LevelsAction>, widget: Widget<LevelsAction>, entry: &LevelEntry) {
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
