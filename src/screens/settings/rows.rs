//! Paints a setting's row: its label, and a switch, a list of choices or a scale.

use super::action::SettingsAction;
use super::table::{HAPTICS, Setting, TOUCH_STICK, Values};
use crate::screens::Host;
use crate::settings::Settings;
use crate::text::{optional_message, tr};
use crate::ui::menu::{Page, Widget};
use crate::ui::theme::{CYAN, CYAN_DEEP, HAIRLINE, INK, MIST, SLANT, WHITE};
use crate::ui::{Icon, Paint, Rect, TextStyle};
use glam::{Vec2, vec2};

pub const ROW_GAP: f32 = 4.0;
const SEGMENT_WIDTH: f32 = 68.0;

/// Paints a row with a label and a hint. The text leaves `reserved` dp free at the right.
pub fn labelled(
    page: &mut Page<SettingsAction>,
    widget: Widget<SettingsAction>,
    (label, hint): (&str, &str),
    reserved: f32,
) {
    page.slab(widget);
    let rect = widget.rect;
    let left = rect.at(0.0, 0.5) + vec2(16.0, 0.0);
    let max_width = rect.width() - reserved - 24.0;
    let rise = if hint.is_empty() { 0.0 } else { 8.0 };
    page.canvas.text_within(label, left - vec2(0.0, rise), max_width, TextStyle::new(15.0, WHITE));
    page.canvas.text_within(hint, left + vec2(0.0, 10.5), max_width, TextStyle::new(11.5, MIST));
}

/// Paints a row that acts as a button. The label is the translated message `id`, and the hint is
/// that message's `hint` attribute, if there is one.
pub fn link(page: &mut Page<SettingsAction>, rect: Rect, action: SettingsAction, id: &str) {
    let hint = optional_message(&format!("{id}.hint"), []).unwrap_or_default();
    labelled(page, Widget::new(action, rect), (&tr!(id), &hint), 36.0);
    page.canvas.icon(Icon::Right, rect.at(1.0, 0.5) - vec2(24.0, 0.0), 18.0, CYAN);
}

pub fn row(
    page: &mut Page<SettingsAction>,
    rect: Rect,
    setting: &'static Setting,
    settings: &Settings,
    host: &Host,
) {
    let explains_no_tilt = *setting == TOUCH_STICK && host.no_tilt_message().is_some();
    let (value, hint) = if explains_no_tilt {
        (1, tr!("setting-touch-stick.no-tilt"))
    } else if *setting == HAPTICS && host.platform.facts().haptics_are_off {
        (setting.get(settings), tr!("setting-haptics.system-off"))
    } else {
        (setting.get(settings), setting.hint())
    };
    let mut widget = Widget::new(SettingsAction::Cycle(setting), rect);
    let mut inside = rect.shrunk(10.0, 0.0);
    let (control, reserved) = match setting.values {
        Values::Switch => (inside.cut_right(56.0), 66.0),
        Values::Choice(names) => {
            let width = names.len() as f32 * SEGMENT_WIDTH;
            (inside.cut_right(width), width + 10.0)
        }
        Values::Scale(_) => (inside.cut_right(rect.width() * 0.4), rect.width() * 0.4 + 50.0),
    };
    // A press on the label must not change the value, because players tap a label to learn more.
    if !matches!(setting.values, Values::Switch) {
        page.limit_presses(widget.action, control);
    } else if !explains_no_tilt {
        page.limit_presses(widget.action, Rect { max: rect.max, ..control.shrunk(-10.0, 0.0) });
    }
    if !matches!(setting.values, Values::Switch) {
        let neighbours = [value.saturating_sub(1), (value + 1).min(setting.count() - 1)];
        widget.steps = neighbours.map(|value| Some(SettingsAction::Set(setting, value)));
        let stops = (0..setting.count()).map(|value| SettingsAction::Set(setting, value));
        page.add_track(widget.action, control, stops.collect());
    }
    labelled(page, widget, (&setting.label(), &hint), reserved);
    match setting.values {
        Values::Switch => switch(page, control.centre(), value == 1),
        Values::Choice(names) => {
            segments(page, control, names.iter().map(|name| setting.name_of(name)), value)
        }
        Values::Scale(amounts) => bars(page, control, amounts, value),
    }
}

fn switch(page: &mut Page<SettingsAction>, centre: Vec2, on: bool) {
    let track = Rect::centred(centre, vec2(46.0, 26.0));
    page.canvas.rounded(track, 13.0, if on { CYAN_DEEP } else { INK.faded(0.7) });
    page.canvas.rounded_outline(track, 13.0, 1.0, if on { CYAN } else { HAIRLINE });
    let (side, colour) = if on { (10.0, WHITE) } else { (-10.0, MIST.faded(0.7)) };
    page.canvas.disc(centre + vec2(side, 0.0), 9.5, colour);
}

fn segments(
    page: &mut Page<SettingsAction>,
    control: Rect,
    names: impl Iterator<Item = String>,
    value: usize,
) {
    let mut strip = Rect::centred(control.centre(), vec2(control.width(), 30.0));
    page.canvas.slanted(strip.shrunk(-2.0, 0.0), SLANT, 0.0, INK.faded(0.7));
    for (n, name) in names.enumerate() {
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
        page.canvas.text_within(&name, segment.centre(), SEGMENT_WIDTH - 4.0, style);
    }
}

fn bars(page: &mut Page<SettingsAction>, control: Rect, amounts: &[f32], value: usize) {
    let percent = tr!("percent", number = (amounts[value] * 100.0).round());
    let style = TextStyle::new(13.0, CYAN).right().tabular();
    page.canvas.text_within(&percent, control.at(0.0, 0.5) - vec2(4.0, 0.0), 40.0, style);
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
