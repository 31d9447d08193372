//! Arranges the rows on each tab and each sub-page of the settings.

use super::action::{SettingsAction, Tab};
use super::preview::preview;
use super::rows::{ROW_GAP, link, row};
use super::{backup, bindings, language, table};
use crate::input::Key;
use crate::screens::Context;
use crate::screens::screen::SettingsPage;
use crate::text::tr;
use crate::ui::menu::Page;
use crate::ui::theme::WHITE;
use crate::ui::{Rect, TextStyle};
use glam::{Vec2, vec2};

const WIDTH: f32 = 640.0;
const ROWS: f32 = 5.0;
const TALLEST_ROW: f32 = 58.0;

/// The area for the rows, centred below the header.
fn body(area: Rect) -> Rect {
    let tallest = (TALLEST_ROW + ROW_GAP) * ROWS - ROW_GAP;
    Rect::centred(area.centre(), area.size().min(vec2(WIDTH, tallest)))
}

fn rows_of(mut body: Rect) -> impl Iterator<Item = Rect> {
    let height = (body.height() + ROW_GAP) / ROWS - ROW_GAP;
    std::iter::repeat_with(move || body.cut_top(height + ROW_GAP).cut_top(height))
}

/// The page's name in the log, which is also the translation id of the page's title.
pub fn page_id(page: SettingsPage) -> &'static str {
    match page {
        SettingsPage::Height => "settings-height",
        SettingsPage::Keyboard => "settings-keyboard",
        SettingsPage::Gamepad => "settings-gamepad",
    }
}

pub fn paint_page(
    page: &mut Page<SettingsAction>,
    bar: Rect,
    shown: SettingsPage,
    rebinding: Option<Key>,
    context: &Context,
) {
    let (settings, host) = (context.settings(), &context.host);
    page.canvas.text_in(&tr!(page_id(shown)), bar, 0.5, TextStyle::heading(20.0, WHITE));
    let mut rows = rows_of(body(page.area));
    page.arrive(1, |page| match shown {
        SettingsPage::Height => {
            let count = table::HEIGHT.len() - usize::from(!host.is_phone());
            for (setting, rect) in table::HEIGHT.iter().take(count).zip(rows) {
                row(page, rect, setting, settings, host);
            }
            page.prefer(SettingsAction::Cycle(&table::HEIGHT[0]));
        }
        SettingsPage::Keyboard => {
            bindings::keys(page, &mut rows, rebinding, &settings.keys, context.input.key_labels());
            page.prefer(SettingsAction::Rebind(Key::Left));
        }
        SettingsPage::Gamepad => {
            bindings::pad(page, &mut rows, rebinding, &settings.pad);
            page.prefer(SettingsAction::Rebind(Key::Climb));
            if let Some(rect) = rows.next().filter(|_| host.platform.abilities().rumble) {
                row(page, rect, &table::RUMBLE, settings, host);
            }
        }
    });
}

/// Paints the rows of the controls tab that open other screens.
fn control_links(
    page: &mut Page<SettingsAction>,
    mut rows: impl Iterator<Item = Rect>,
    on_phone: bool,
) {
    let mut next_row = || rows.next().unwrap_or_default();
    let opens = |page: &mut Page<SettingsAction>, rect, opened| {
        link(page, rect, SettingsAction::OpenPage(opened), page_id(opened));
    };
    opens(page, next_row(), SettingsPage::Height);
    if on_phone {
        let [left, right] = next_row().columns(ROW_GAP);
        link(page, left, SettingsAction::OpenButtonEditor, "buttons-move");
        opens(page, right, SettingsPage::Gamepad);
    } else {
        opens(page, next_row(), SettingsPage::Keyboard);
        opens(page, next_row(), SettingsPage::Gamepad);
    }
}

pub fn paint_tab(page: &mut Page<SettingsAction>, bar: Rect, tab: Tab, context: &Context) {
    let settings = context.settings();
    let host = &context.host;
    let on_phone = host.is_phone();
    tabs(page, bar, tab, on_phone);
    let mut body = body(page.area);
    if tab == Tab::Steering {
        let rect = body.cut_right(164.0);
        body.cut_right(8.0);
        page.arrive(2, |page| preview(page, rect, &context.input.controls.feedback()));
    }
    let mut rows = rows_of(body);
    let (listed, last) = match tab {
        Tab::Steering => (&table::STEERING[..], None),
        Tab::Controls if on_phone => (&table::TOUCH[..], None),
        Tab::Controls => (&[][..], Some(&table::MOUSE_STEERING)),
        Tab::Sound => (&table::SOUND[..], None),
        Tab::Display if on_phone => (&table::DISPLAY[..], Some(&table::FIGURES)),
        Tab::Display => (&table::DISPLAY[..], Some(&table::FULL_SCREEN)),
        Tab::Backup => (&[][..], None),
        Tab::Language => (&[][..], Some(&table::TEXT_SIZE)),
        Tab::Assists => (&table::ASSISTS[..], Some(&table::AUTO_FIRE)),
    };
    page.arrive(1, |page| {
        match tab {
            Tab::Controls => {
                let above = listed.iter().chain(last).count();
                control_links(page, rows_of(body).skip(above), on_phone);
            }
            Tab::Language => {
                let area = rows.by_ref().take(language::ROWS).reduce(Rect::joined);
                language::paint(page, area.unwrap_or_default(), context.chosen_language());
            }
            Tab::Backup => backup::paint(page, &mut rows, host),
            _ => {}
        }
        for (setting, mut rect) in listed.iter().chain(last).zip(rows) {
            if matches!(tab, Tab::Display | Tab::Assists) && Some(setting) == last {
                let right;
                [rect, right] = rect.columns(ROW_GAP);
                match tab {
                    Tab::Display => {
                        link(page, right, SettingsAction::OpenDiagnostics, "diagnostics-heading")
                    }
                    _ => row(page, right, &table::GHOST, settings, host),
                }
            }
            row(page, rect, setting, settings, host);
        }
    });
}

fn tabs(page: &mut Page<SettingsAction>, bar: Rect, selected: Tab, on_phone: bool) {
    let spare = ((bar.width() - WIDTH) / 2.0).max(0.0);
    let centred = bar.shrunk(spare, 0.0);
    let shift = Vec2::X * spare.min(bar.centre().x - page.area.centre().x);
    let label = |tab| match tab {
        Tab::Steering => tr!("tab-steering"),
        Tab::Controls if on_phone => tr!("tab-touch"),
        Tab::Controls => tr!("tab-keys"),
        Tab::Sound => tr!("tab-sound"),
        Tab::Display => tr!("tab-display"),
        Tab::Assists => tr!("tab-assists"),
        Tab::Backup => tr!("tab-backup"),
        Tab::Language => String::new(),
    };
    let tabs = Tab::ALL.map(|tab| (SettingsAction::SelectTab(tab), label(tab)));
    page.tabs(
        Rect { min: centred.min - shift, max: centred.max - shift },
        &tabs,
        selected as usize,
    );
}
