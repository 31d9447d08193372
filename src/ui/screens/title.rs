//! The title: one big button to fly, and every other way in along the bottom.

use super::{grouped, main_button};
use crate::ui::menu::{Action, Emphasis, Mode, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, GOLD, INK, MIST, WHITE};
use crate::ui::{Icon, Paint, Rect, TextStyle, art};
use glam::vec2;

const DOCK_HEIGHT: f32 = 62.0;
const DOCK_WIDTH: f32 = 660.0;

pub struct TitleView<'a> {
    /// What the big button flies.
    pub level: &'a str,
    /// Whether that is a suspended run.
    pub continues: bool,
    /// The campaign's medals: earned, and in all.
    pub medals: (usize, usize),
    /// The best score in each of `Mode::ALL`.
    pub bests: [Option<u32>; 4],
    pub can_quit: bool,
}

pub fn title(page: &mut Page, view: &TitleView) {
    let (mut shade, clear) = (page.screen, INK.faded(0.0));
    let (top, bottom) = (shade.cut_top(shade.height() * 0.45), shade.cut_bottom(110.0));
    page.canvas.rect(top, Paint::down(top, INK.faded(0.5), clear));
    page.canvas.rect(bottom, Paint::down(bottom, clear, INK.faded(0.6)));

    page.arrive(0, |page| {
        let height = (page.area.width() / 12.0).min(page.screen.height() / 8.0);
        art::wordmark(
            page.canvas,
            page.screen.at(0.5, 0.0) + vec2(0.0, wordmark_level(page)),
            height,
        );
    });
    page.arrive(2, |page| play(page, view));
    page.arrive(3, |page| dock(page, view));
    page.arrive(4, |page| {
        let mut bar = page.area.cut_top(TOUCH_SIZE);
        page.icon_button(Widget::new(Action::OpenSettings, bar.cut_right(TOUCH_SIZE)), Icon::Gear);
        bar.cut_right(2.0);
        page.icon_button(Widget::new(Action::OpenCredits, bar.cut_right(TOUCH_SIZE)), Icon::Info);
        if view.can_quit {
            page.icon_button(Widget::new(Action::Quit, bar.cut_left(TOUCH_SIZE)), Icon::Close);
        }
    });
}

/// As high as it can go while clear of the corner buttons.
fn wordmark_level(page: &Page) -> f32 {
    (page.screen.height() * 0.23).max(page.area.min.y + TOUCH_SIZE + 34.0)
}

fn play(page: &mut Page, view: &TitleView) {
    let mut rect = main_button(page);
    let ink = page.plate(Widget::new(Action::Play, rect), Emphasis::Primary);
    let caption = rect.cut_bottom(20.0);
    let label = if view.continues { "Continue" } else { "Play" };
    rect.cut_top(5.0);
    page.labelled_icon(rect, Icon::Play, label, TextStyle::heading(24.0, ink));
    let style = TextStyle::caption(10.0, ink.faded(0.85)).centred();
    page.canvas.text_within(view.level, caption.at(0.49, 0.35), caption.width() - 24.0, style);
}

fn dock(page: &mut Page, view: &TitleView) {
    let mut area = page.area;
    let row = area.cut_bottom(DOCK_HEIGHT + 4.0);
    let row = Rect::centred(row.centre(), vec2((row.width() - 12.0).min(DOCK_WIDTH), DOCK_HEIGHT));
    let [missions, modes @ .., levels] = row.columns::<6>(6.0);

    let (earned, all) = view.medals;
    let medals = (earned > 0).then(|| format!("{earned} / {all}"));
    tile(page, Widget::new(Action::OpenMissions, missions), Icon::Route, "Missions", medals);
    for ((mode, rect), best) in Mode::ALL.into_iter().zip(modes).zip(view.bests) {
        let (icon, label) = match mode {
            Mode::Daily => (Icon::Calendar, "Daily"),
            Mode::Endless => (Icon::Endless, "Endless"),
            Mode::Swarm => (Icon::Swarm, "Swarm"),
            Mode::Classic => (Icon::Ring, "Classic"),
        };
        tile(page, Widget::new(Action::PlayMode(mode), rect), icon, label, best.map(grouped));
    }
    tile(page, Widget::new(Action::OpenLevels, levels), Icon::Folder, "My levels", None);
}

fn tile(page: &mut Page, widget: Widget, icon: Icon, label: &str, record: Option<String>) {
    page.plate(widget, Emphasis::Plain);
    let (rect, room) = (widget.rect, widget.rect.width() - 10.0);
    let (icon_level, label_level) = if record.is_some() { (0.27, 0.6) } else { (0.36, 0.74) };
    page.canvas.icon(icon, rect.at(0.52, icon_level), 20.0, CYAN.mix(MIST, 0.2));
    let style = TextStyle::heading(12.0, WHITE).centred();
    page.canvas.text_within(label, rect.at(0.49, label_level), room, style);
    if let Some(record) = record {
        page.canvas.text_within(
            &record,
            rect.at(0.46, 0.83),
            room,
            TextStyle::new(10.5, GOLD).centred(),
        );
    }
}
