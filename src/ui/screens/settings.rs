//! The settings, in tabs short enough never to scroll.

use super::setting::{self, Setting, Values};
use crate::input::{Feedback, Key};
use crate::settings::Settings;
use crate::ui::menu::{Action, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, CYAN_DEEP, GOLD, HAIRLINE, INK, MIST, SLANT, WHITE};
use crate::ui::{Icon, Paint, Rect, TextStyle};
use glam::{Vec2, vec2};

const WIDTH: f32 = 640.0;
const ROWS: f32 = 5.0;
const ROW_GAP: f32 = 4.0;
const TALLEST_ROW: f32 = 58.0;
const SEGMENT_WIDTH: f32 = 68.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Steering,
    /// Touch on a phone; keys and the mouse on a desktop.
    Controls,
    Sound,
    Display,
    Assists,
}

impl Tab {
    pub const ALL: [Self; 5] =
        [Self::Steering, Self::Controls, Self::Sound, Self::Display, Self::Assists];
}

pub struct SettingsView<'a> {
    pub settings: &'a Settings,
    pub tab: Tab,
    pub on_phone: bool,
    /// The control that waits for its new key.
    pub rebinding: Option<Key>,
    pub feedback: Feedback<'a>,
}

pub fn settings(page: &mut Page, view: &SettingsView) {
    page.dim(0.88);
    let bar = page.header();
    tabs(page, bar, view);
    let height = ((page.area.height() + ROW_GAP) / ROWS - ROW_GAP).min(TALLEST_ROW);
    let size = vec2(page.area.width().min(WIDTH), (height + ROW_GAP) * ROWS - ROW_GAP);
    let mut body = Rect::centred(page.area.centre(), size);
    if view.tab == Tab::Steering {
        let rect = body.cut_right(164.0);
        body.cut_right(8.0);
        page.arrive(2, |page| preview(page, rect, &view.feedback));
    }
    let mut rows = std::iter::repeat_with(|| body.cut_top(height + ROW_GAP))
        .map(|mut row| row.cut_top(height));
    let (listed, last) = match view.tab {
        Tab::Steering => (&setting::STEERING[..], None),
        Tab::Controls if view.on_phone => (&setting::TOUCH[..], None),
        Tab::Controls => (&[][..], Some(&setting::MOUSE_STEERING)),
        Tab::Sound => (&setting::SOUND[..], None),
        Tab::Display if view.on_phone => (&setting::DISPLAY[..], Some(&setting::FIGURES)),
        Tab::Display => (&setting::DISPLAY[..], Some(&setting::FULL_SCREEN)),
        Tab::Assists => (&setting::ASSISTS[..], None),
    };
    page.arrive(1, |page| {
        if view.tab == Tab::Controls && !view.on_phone {
            keys(page, &mut rows, view);
        }
        for (setting, rect) in listed.iter().chain(last).zip(rows) {
            row(page, rect, setting, setting.get(view.settings));
        }
    });
}

fn tabs(page: &mut Page, bar: Rect, view: &SettingsView) {
    let place = view.tab as usize;
    let neighbours = [place.checked_sub(1), Some(place + 1)];
    let steps = neighbours.map(|place| Some(Action::SelectTab(*Tab::ALL.get(place?)?)));
    page.set_pages(steps);
    page.prefer(Action::SelectTab(view.tab));
    let spare = ((bar.width() - WIDTH) / 2.0).max(0.0);
    let centred = bar.shrunk(spare, 0.0);
    let shift = Vec2::X * spare.min(bar.centre().x - page.area.centre().x);
    let bar = Rect { min: centred.min - shift, max: centred.max - shift };
    page.canvas.line(bar.at(0.0, 0.92), bar.at(1.0, 0.92), 1.0, HAIRLINE);
    for (tab, rect) in Tab::ALL.into_iter().zip(bar.columns::<5>(0.0)) {
        let shown = tab == view.tab;
        let lit = page.add(Widget {
            focusable: shown,
            steps,
            ..Widget::new(Action::SelectTab(tab), rect)
        });
        let label = match tab {
            Tab::Steering => "Steering",
            Tab::Controls if view.on_phone => "Touch",
            Tab::Controls => "Keys",
            Tab::Sound => "Sound",
            Tab::Display => "Display",
            Tab::Assists => "Assists",
        };
        if lit {
            let wash = Rect { max: rect.at(1.0, 0.92), ..rect };
            page.canvas.rect(wash, Paint::down(wash, CYAN_DEEP.faded(0.0), CYAN_DEEP.faded(0.35)));
        }
        if shown {
            page.canvas.line(rect.at(0.0, 0.92), rect.at(1.0, 0.92), 3.0, CYAN);
        }
        let style = TextStyle::heading(14.0, if shown || lit { WHITE } else { MIST }).centred();
        page.canvas.text_within(label, rect.at(0.5, 0.48), rect.width() - 8.0, style);
    }
}

/// A row with a label that leaves `reserved` dp free at the right.
fn labelled(page: &mut Page, widget: Widget, (label, hint): (&str, &str), reserved: f32) {
    page.slab(widget);
    let rect = widget.rect;
    let (left, room) = (rect.at(0.0, 0.5) + vec2(16.0, 0.0), rect.width() - reserved - 24.0);
    let rise = if hint.is_empty() { 0.0 } else { 8.0 };
    page.canvas.text_within(label, left - vec2(0.0, rise), room, TextStyle::new(15.0, WHITE));
    page.canvas.text_within(hint, left + vec2(0.0, 10.5), room, TextStyle::new(11.5, MIST));
}

fn row(page: &mut Page, rect: Rect, setting: &'static Setting, value: usize) {
    let mut widget = Widget::new(Action::Cycle(setting), rect);
    let mut inside = rect.shrunk(10.0, 0.0);
    let (control, reserved) = match setting.values {
        Values::Switch => (inside.cut_right(56.0), 66.0),
        Values::Choice(names) => {
            let width = names.len() as f32 * SEGMENT_WIDTH;
            (inside.cut_right(width), width + 10.0)
        }
        Values::Scale(_) => (inside.cut_right(rect.width() * 0.4), rect.width() * 0.4 + 50.0),
    };
    if !matches!(setting.values, Values::Switch) {
        let neighbours = [value.saturating_sub(1), (value + 1).min(setting.count() - 1)];
        widget.steps = neighbours.map(|value| Some(Action::Set(setting, value)));
        widget.track = Some((setting, control));
    }
    labelled(page, widget, (setting.label, setting.hint), reserved);
    match setting.values {
        Values::Switch => switch(page, control.centre(), value == 1),
        Values::Choice(names) => segments(page, control, names, value),
        Values::Scale(amounts) => bars(page, control, amounts, value),
    }
}

fn switch(page: &mut Page, centre: Vec2, on: bool) {
    let track = Rect::centred(centre, vec2(46.0, 26.0));
    page.canvas.rounded(track, 13.0, if on { CYAN_DEEP } else { INK.faded(0.7) });
    page.canvas.rounded_outline(track, 13.0, 1.0, if on { CYAN } else { HAIRLINE });
    let (side, colour) = if on { (10.0, WHITE) } else { (-10.0, MIST.faded(0.7)) };
    page.canvas.disc(centre + vec2(side, 0.0), 9.5, colour);
}

fn segments(page: &mut Page, control: Rect, names: &[&str], value: usize) {
    let mut strip = Rect::centred(control.centre(), vec2(control.width(), 30.0));
    page.canvas.slanted(strip.shrunk(-2.0, 0.0), SLANT, 0.0, INK.faded(0.7));
    for (n, name) in names.iter().enumerate() {
        let segment = strip.cut_left(SEGMENT_WIDTH);
        if n == value {
            page.canvas.slanted(
                segment.shrunk(-2.0, 0.0),
                SLANT,
                0.0,
                Paint::down(segment, CYAN, CYAN_DEEP),
            );
        }
        let style = TextStyle::new(13.0, if n == value { INK } else { MIST }).centred();
        page.canvas.text(name, segment.centre(), style);
    }
}

fn bars(page: &mut Page, control: Rect, amounts: &[f32], value: usize) {
    let percent = format!("{:.0}%", amounts[value] * 100.0);
    let style = TextStyle::new(13.0, CYAN).right().tabular();
    page.canvas.text(&percent, control.at(0.0, 0.5) - vec2(4.0, 0.0), style);
    let mut strip = Rect::centred(control.centre(), vec2(control.width(), 20.0));
    for n in 0..amounts.len() {
        let cell = strip.cut_left(control.width() / amounts.len() as f32);
        let (bar, colour) = match n.cmp(&value) {
            std::cmp::Ordering::Less => (cell.shrunk(0.0, 3.0), CYAN_DEEP),
            std::cmp::Ordering::Equal => (cell.shrunk(-1.0, -2.0), WHITE),
            std::cmp::Ordering::Greater => (cell.shrunk(0.0, 3.0), INK.faded(0.7)),
        };
        page.canvas.slanted(bar, SLANT, 0.0, colour);
    }
}

fn keys(page: &mut Page, rows: &mut impl Iterator<Item = Rect>, view: &SettingsView) {
    let labels = ["Steer left", "Steer right", "Faster", "Slower", "Climb", "Fire"];
    let cells = rows.by_ref().take(3).flat_map(|row| row.columns::<2>(ROW_GAP));
    for (rect, (key, label)) in cells.zip(Key::ALL.into_iter().zip(labels)) {
        labelled(page, Widget::new(Action::Rebind(key), rect), (label, ""), 140.0);
        let mut right = rect.at(1.0, 0.5) - vec2(12.0, 0.0);
        if view.rebinding == Some(key) {
            page.canvas.text("Press a key…", right, TextStyle::new(14.0, GOLD).right());
            continue;
        }
        for name in view.settings.keys.names(key).iter().take(2).rev() {
            let style = TextStyle::new(12.5, WHITE).centred();
            let width = (page.canvas.measure(name, style) + 16.0).clamp(28.0, 68.0);
            let cap = Rect::centred(right - vec2(width / 2.0, 0.0), vec2(width, 28.0));
            page.canvas.rounded(cap, 5.0, INK.faded(0.7));
            page.canvas.rounded_outline(cap, 5.0, 1.0, HAIRLINE);
            page.canvas.text_within(name, cap.centre(), width - 6.0, style);
            right.x -= width + 5.0;
        }
    }
    if let Some(rect) = rows.next() {
        labelled(
            page,
            Widget::new(Action::ResetKeys, rect),
            ("Reset keys", "Arrows or WASD, Space and F"),
            50.0,
        );
        page.canvas.icon(Icon::Restart, rect.at(1.0, 0.5) - vec2(38.0, 0.0), 20.0, CYAN);
    }
}

/// A dot that shows what the ship would be told right now.
fn preview(page: &mut Page, mut rect: Rect, feedback: &Feedback) {
    page.panel(rect);
    let caption = TextStyle::caption(10.5, MIST).centred();
    page.canvas.text("Try it", rect.cut_top(36.0).centre(), caption);
    let footer = rect.cut_bottom(TOUCH_SIZE + 16.0).shrunk(8.0, 8.0);
    let pad = Rect::centred(rect.centre(), Vec2::splat(rect.size().min_element() - 28.0));
    page.canvas.rounded(pad, 10.0, INK.faded(0.6));
    page.canvas.rounded_outline(pad, 10.0, 1.0, HAIRLINE);
    page.canvas.line(pad.at(0.5, 0.14), pad.at(0.5, 0.86), 1.0, HAIRLINE);
    page.canvas.line(pad.at(0.0, 0.5), pad.at(1.0, 0.5), 1.0, HAIRLINE);
    for (label, down) in [("Faster", 0.075), ("Slower", 0.925)] {
        page.canvas.text(label, pad.at(0.5, down), TextStyle::caption(9.0, MIST).centred());
    }
    let dot = pad.centre() + feedback.deflection * vec2(1.0, -1.0) * (pad.width() / 2.0 - 10.0);
    page.canvas.line(pad.centre(), dot, 2.0, CYAN_DEEP);
    page.canvas.glow(dot, 22.0, CYAN.faded(0.6));
    page.canvas.disc(dot, 7.0, WHITE);

    if feedback.is_virtual {
        page.canvas.paragraph(
            "Follows the steering keys or a stick",
            footer.shrunk(0.0, 4.0),
            TextStyle::new(11.5, MIST).centred(),
        );
    } else {
        page.slab(Widget::new(Action::Recentre, footer));
        page.labelled_icon(footer, Icon::Recentre, "Recentre", TextStyle::heading(14.0, WHITE));
    }
}
