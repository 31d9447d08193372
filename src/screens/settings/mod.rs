//! The settings screen. Every tab is short enough to fit without scrolling.

mod action;
mod backup;
mod bindings;
pub mod button_editor;
pub mod diagnostics;
mod language;
mod layout;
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
use layout::{page_id, paint_page, paint_tab};
use table::Setting;

/// The key that shows or hides the frame statistics.
pub const FIGURES_KEY: &str = "F3";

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
