//! The settings screen. Every tab is short enough to fit without scrolling.

mod action;
mod backup;
mod bindings;
pub mod button_editor;
pub mod diagnostics;
mod language;
mod preview;
mod rows;
mod table;

pub use super::screen::SettingsPage;
pub use action::{SettingsAction, Tab};

use super::{Context, Destination, Motion, Screen, Transition, Widgets};
use crate::input::{Key, KeyBindings, PadBindings};
use crate::platform::{FULL_SCREEN_KEY, Haptic, PadButton};
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::Page;
use crate::ui::theme::WHITE;
use crate::ui::{Rect, TextStyle};
use glam::{Vec2, vec2};
use preview::preview;
use rows::{ROW_GAP, link, row};
use table::Setting;

/// The key that shows or hides the frame statistics.
pub const FIGURES_KEY: &str = "F3";

const WIDTH: f32 = 640.0;
const ROWS: f32 = 5.0;
const TALLEST_ROW: f32 = 58.0;

#[derive(Default)]
pub struct SettingsScreen {
    tab: Tab,
    /// The page that is shown instead of the tabs, if any.
    page: Option<SettingsPage>,
    /// The control that is waiting for the player to press its new key or button.
    rebinding: Option<Key>,
}

impl SettingsScreen {
    pub fn on_page(page: SettingsPage) -> Self {
        Self { tab: Tab::Controls, page: Some(page), rebinding: None }
    }

    fn is_on_gamepad_page(&self) -> bool {
        self.page == Some(SettingsPage::Gamepad)
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        self.page.map_or("settings", page_id)
    }

    fn motion(&self) -> Motion {
        if self.tab == Tab::Steering { Motion::Interface } else { Motion::Still }
    }

    /// Polls the controls, so that the steering preview shows the current input.
    fn tick(&mut self, context: &mut Context) -> Transition {
        context.input.controls.command();
        Transition::Stay
    }

    fn is_capturing(&self) -> bool {
        self.rebinding.is_some()
    }

    fn capture(&mut self, key: Option<&str>, context: &mut Context) {
        let key = key.filter(|_| !self.is_on_gamepad_page());
        match self.rebinding.take().zip(key) {
            Some((_, name @ (FIGURES_KEY | FULL_SCREEN_KEY))) => {
                context.feedback.refuse(tr!("keys-reserved", key = name));
            }
            Some((control, name)) if name != "Escape" => {
                context.settings_mut().keys.bind(control, name);
                context.read_key_labels();
                context.feedback.play(MenuCue::Confirm);
            }
            _ => context.feedback.play(MenuCue::Back),
        }
    }

    fn capture_pad(&mut self, button: PadButton, context: &mut Context) {
        match self.rebinding.take().filter(|_| self.is_on_gamepad_page()) {
            Some(control) if PadBindings::can_bind(button) => {
                context.settings_mut().pad.bind(control, button);
                context.feedback.play(MenuCue::Confirm);
            }
            _ => context.feedback.play(MenuCue::Back),
        }
    }
}

impl Widgets for SettingsScreen {
    type Action = SettingsAction;

    fn paint(&self, page: &mut Page<SettingsAction>, context: &Context) {
        page.dim(0.88);
        let bar = page.header(SettingsAction::Back);
        match self.page {
            Some(shown) => paint_page(page, bar, shown, self.rebinding, context),
            None => paint_tab(page, bar, self.tab, context),
        }
    }

    fn act(&mut self, action: SettingsAction, context: &mut Context) -> Transition {
        // The touch stick cannot be turned off on a phone that gives no tilt readings.
        if action == SettingsAction::Cycle(&table::TOUCH_STICK)
            && let Some(reason) = context.host.no_tilt_message()
        {
            context.feedback.refuse(reason);
            return Transition::Stay;
        }
        let value = |setting: &Setting| setting.get(context.settings());
        match action {
            SettingsAction::OpenDiagnostics => return Transition::Open(Destination::Diagnostics),
            SettingsAction::OpenPage(page) => {
                return Transition::Open(Destination::SettingsPage(page));
            }
            SettingsAction::OpenButtonEditor => return Transition::Open(Destination::ButtonEditor),
            SettingsAction::Back => return Transition::Back,
            SettingsAction::Set(setting, wanted) if value(setting) == wanted => {
                return Transition::Stay;
            }
            SettingsAction::Set(setting, wanted) => setting.set(context.settings_mut(), wanted),
            SettingsAction::Cycle(setting) => {
                let next = value(setting) + 1;
                setting.set(context.settings_mut(), next);
                if *setting == table::RUMBLE && context.settings().rumble {
                    context.host.platform.rumble(Haptic::Thud);
                }
            }
            SettingsAction::SelectTab(tab) => self.tab = tab,
            SettingsAction::SetLanguage(language) => context.choose_language(language),
            SettingsAction::Rebind(control) => self.rebinding = Some(control),
            SettingsAction::ResetBindings if self.is_on_gamepad_page() => {
                context.settings_mut().pad = PadBindings::default();
            }
            SettingsAction::ResetBindings => context.settings_mut().keys = KeyBindings::default(),
            SettingsAction::Export => context.store.export(context.host.platform.today()),
            SettingsAction::Import => {
                backup::import(&mut context.host, &mut context.inbox, &mut context.feedback)
            }
            SettingsAction::Recentre => context.input.controls.calibrate(),
        }
        context.apply_settings();
        let is_step = matches!(
            action,
            SettingsAction::Set(..) | SettingsAction::Cycle(_) | SettingsAction::SelectTab(_)
        );
        context.feedback.play(if is_step { MenuCue::Move } else { MenuCue::Confirm });
        Transition::Stay
    }
}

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
fn page_id(page: SettingsPage) -> &'static str {
    match page {
        SettingsPage::Height => "settings-height",
        SettingsPage::Keyboard => "settings-keyboard",
        SettingsPage::Gamepad => "settings-gamepad",
    }
}

fn paint_page(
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

fn paint_tab(page: &mut Page<SettingsAction>, bar: Rect, tab: Tab, context: &Context) {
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
