//! The bin (trash) screen, which lists removed levels, discarded unfinished courses, and flights
//! that were abandoned by a restart. Tapping an item restores it.

use crate::platform::Job;
use crate::screens::{Context, FrameTime, Screen, Transition, Widgets};
use crate::sound::MenuCue;
use crate::storage::{BinItem, Removed};
use crate::text::{grouped, minutes, tr};
use crate::ui::menu::{Emphasis, Page, Widget};
use crate::ui::theme::{CYAN, GOLD, MIST, WHITE};
use crate::ui::{Colour, Icon, Rect, TextStyle};
use glam::vec2;

const WIDTH: f32 = 680.0;
const ROW_HEIGHT: f32 = 54.0;
const ROW_GAP: f32 = 4.0;

#[derive(Default)]
pub struct BinScreen {
    page: usize,
    /// The bin's contents. `None` until the bin has been read for the first time.
    items: Option<Vec<BinItem>>,
    listing: Option<Job<Vec<BinItem>>>,
    /// The name of the item that is being restored, and the job that returns whether restoring
    /// succeeded.
    restoring: Option<(String, Job<bool>)>,
    /// Whether the screen is asking the player to confirm emptying the bin.
    is_confirming: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BinAction {
    Restore(usize),
    TurnToPage(usize),
    AskToEmpty,
    Cancel,
    Empty,
    Back,
}

impl Screen for BinScreen {
    fn name(&self) -> &'static str {
        "bin"
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        self.listing = Some(context.store.bin());
        Transition::Stay
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        if let Some(listing) = self.listing.take_if(Job::is_finished) {
            self.items = listing.wait();
            context.feedback.request_redraw();
        }
        let Some((name, job)) = self.restoring.take_if(|(_, job)| job.is_finished()) else {
            return Transition::Stay;
        };
        if job.wait() != Some(true) {
            return self.enter(context);
        }
        context.report(tr!("bin-restored", name = name));
        Transition::Back
    }
}

impl Widgets for BinScreen {
    type Action = BinAction;

    fn paint(&self, page: &mut Page<BinAction>, _context: &Context) {
        page.dim(0.88);
        let mut bar = page.header(BinAction::Back);
        let mut body = page.area.limited_to(vec2(WIDTH, page.area.height()));
        bar.max.x = body.max.x;
        match self.items.as_deref() {
            None => {}
            Some([]) => explanation(page, body, &tr!("bin-nothing"), CYAN),
            Some(_) if self.is_confirming => question(page, body),
            Some(items) => {
                let empty =
                    Widget::new(BinAction::AskToEmpty, bar.cut_right(136.0).shrunk(6.0, 0.0));
                page.button(empty, Emphasis::Plain, Icon::Bin, &tr!("bin-empty"));
                bar.cut_right(8.0);
                let rows = (((body.height() + ROW_GAP) / (ROW_HEIGHT + ROW_GAP)) as usize).max(1);
                let pages = items.len().div_ceil(rows);
                let shown = self.page.min(pages - 1);
                page.pager(&mut bar, shown, pages, BinAction::TurnToPage);
                page.prefer(BinAction::Restore(shown * rows));
                for (number, item) in items.iter().enumerate().skip(shown * rows).take(rows) {
                    let widget = Widget::new(BinAction::Restore(number), body.cut_top(ROW_HEIGHT));
                    page.arrive(1, |page| row(page, widget, item));
                    body.cut_top(ROW_GAP);
                }
            }
        }
        page.canvas.text_in(&tr!("bin-heading"), bar, 0.5, TextStyle::heading(24.0, WHITE));
    }

    fn act(&mut self, action: BinAction, context: &mut Context) -> Transition {
        let items = self.items.as_deref().unwrap_or_default();
        match action {
            BinAction::Restore(number) => {
                if let Some(item) = items.get(number).filter(|_| self.restoring.is_none()) {
                    self.restoring =
                        Some((item.title.clone(), context.store.restore(item.clone())));
                }
            }
            BinAction::TurnToPage(page) => self.page = page,
            BinAction::AskToEmpty => self.is_confirming = true,
            BinAction::Cancel => self.is_confirming = false,
            BinAction::Empty => {
                context.store.delete(items.to_vec());
                return Transition::Back;
            }
            BinAction::Back => return Transition::Back,
        }
        context.feedback.play(MenuCue::Move);
        Transition::Stay
    }
}

fn row(page: &mut Page<BinAction>, widget: Widget<BinAction>, item: &BinItem) {
    let (icon, detail) = match item.what {
        Removed::Level => (Icon::Folder, tr!("bin-level")),
        Removed::Run { seconds, score } => {
            let result = tr!("ghost-result", time = minutes(seconds), score = grouped(score));
            (Icon::Ship, format!("{} · {result}", tr!("bin-run")))
        }
    };
    page.slab(widget);
    let mut inside = widget.rect.shrunk(12.0, 0.0);
    page.canvas.icon(icon, inside.cut_left(40.0).at(0.4, 0.5), 20.0, MIST);
    let style = TextStyle::heading(14.0, CYAN);
    page.labelled_icon(inside.cut_right(160.0), Icon::Restart, &tr!("bin-restore"), style);
    let max_width = inside.width() - 8.0;
    page.canvas.text_within(
        &item.title,
        inside.at(0.0, 0.35),
        max_width,
        TextStyle::new(16.0, WHITE),
    );
    page.canvas.text_within(&detail, inside.at(0.0, 0.71), max_width, TextStyle::new(12.0, MIST));
}

fn explanation(page: &mut Page<BinAction>, body: Rect, words: &str, colour: Colour) {
    let mut area = body.limited_to(vec2(460.0, 140.0));
    page.canvas.icon(Icon::Bin, area.cut_top(52.0).at(0.5, 0.4), 36.0, colour);
    page.canvas.paragraph(words, area, TextStyle::new(15.0, WHITE).centred());
}

/// Paints the confirmation for emptying the bin. Neither answer is placed where the Empty button
/// was, so a double tap cannot delete anything.
fn question(page: &mut Page<BinAction>, body: Rect) {
    let mut area = body.limited_to(vec2(460.0, 200.0));
    let [delete, cancel] = area.cut_bottom(52.0).shrunk(6.0, 0.0).columns(12.0);
    explanation(page, area, &tr!("bin-empty.question"), GOLD);
    let delete = Widget::new(BinAction::Empty, delete);
    let cancel = Widget::new(BinAction::Cancel, cancel);
    page.button(delete, Emphasis::Plain, Icon::Bin, &tr!("bin-empty.delete"));
    page.button(cancel, Emphasis::Primary, Icon::Close, &tr!("cancel"));
}
