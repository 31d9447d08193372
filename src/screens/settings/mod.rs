//! The settings screen. Every tab is short enough to fit without scrolling.

mod action;
mod backup;
pub mod diagnostics;
mod keys;
mod language;
mod preview;
mod rows;
mod table;

pub use action::{SettingsAction, Tab};

use super::{Context, Destination, Motion, Screen, Transition, Widgets};
use crate::input::{Key, KeyBindings};
use crate::platform::FULL_SCREEN_KEY;
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::Rect;
use crate::ui::menu::Page;
use glam::{Vec2, vec2};
use keys::keys;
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
    /// The control that is waiting for the player to press its new key.
    rebinding: Option<Key>,
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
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
}

impl Widgets for SettingsScreen {
    type Action = SettingsAction;

    fn paint(&self, page: &mut Page<SettingsAction>, context: &Context) {
        settings(page, self, context);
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
            SettingsAction::Back => return Transition::Back,
            SettingsAction::Set(setting, wanted) if value(setting) == wanted => {
                return Transition::Stay;
            }
            SettingsAction::Set(setting, wanted) => setting.set(context.settings_mut(), wanted),
            SettingsAction::Cycle(setting) => {
                let next = value(setting) + 1;
                setting.set(context.settings_mut(), next);
            }
            SettingsAction::SelectTab(tab) => *self = Self { tab, rebinding: None },
            SettingsAction::SetLanguage(language) => context.choose_language(language),
            SettingsAction::Rebind(control) => self.rebinding = Some(control),
            SettingsAction::ResetKeys => context.settings_mut().keys = KeyBindings::default(),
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

fn settings(page: &mut Page<SettingsAction>, view: &SettingsScreen, context: &Context) {
    let settings = context.settings();
    let host = &context.host;
    let on_phone = host.is_phone();
    page.dim(0.88);
    let bar = page.header(SettingsAction::Back);
    tabs(page, bar, view.tab, on_phone);
    let height = ((page.area.height() + ROW_GAP) / ROWS - ROW_GAP).min(TALLEST_ROW);
    let size = vec2(page.area.width().min(WIDTH), (height + ROW_GAP) * ROWS - ROW_GAP);
    let mut body = Rect::centred(page.area.centre(), size);
    if view.tab == Tab::Steering {
        let rect = body.cut_right(164.0);
        body.cut_right(8.0);
        page.arrive(2, |page| preview(page, rect, &context.input.controls.feedback()));
    }
    let mut rows = std::iter::repeat_with(|| body.cut_top(height + ROW_GAP))
        .map(|mut row| row.cut_top(height));
    let (listed, last) = match view.tab {
        Tab::Steering => (&table::STEERING[..], None),
        Tab::Controls if on_phone => (&table::TOUCH[..], Some(&table::HAPTICS)),
        Tab::Controls => (&[][..], Some(&table::MOUSE_STEERING)),
        Tab::Sound => (&table::SOUND[..], None),
        Tab::Display if on_phone => (&table::DISPLAY[..], Some(&table::FIGURES)),
        Tab::Display => (&table::DISPLAY[..], Some(&table::FULL_SCREEN)),
        Tab::Backup => (&[][..], None),
        Tab::Language => (&[][..], Some(&table::TEXT_SIZE)),
        Tab::Assists => (&table::ASSISTS[..], Some(&table::AUTO_FIRE)),
    };
    page.arrive(1, |page| {
        match view.tab {
            Tab::Controls if !on_phone => {
                keys(page, &mut rows, view.rebinding, &settings.keys, context.input.key_labels())
            }
            Tab::Language => {
                let area = rows.by_ref().take(language::ROWS).reduce(Rect::joined);
                language::paint(page, area.unwrap_or_default(), context.chosen_language());
            }
            Tab::Backup => backup::paint(page, &mut rows, host),
            _ => {}
        }
        for (setting, mut rect) in listed.iter().chain(last).zip(rows) {
            if matches!(view.tab, Tab::Display | Tab::Assists) && Some(setting) == last {
                let right;
                [rect, right] = rect.columns(ROW_GAP);
                match view.tab {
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
