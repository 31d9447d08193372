//! Creates the screen for each destination, and pairs the screen with its menu state.

use crate::screens::editor::form::FormScreen;
use crate::screens::editor::missions::CopyMissionScreen;
use crate::screens::editor::palette::PaletteScreen;
use crate::screens::editor::proof::ProofScreen;
use crate::screens::editor::setup::SetupScreen;
use crate::screens::editor::workbench::EditorScreen;
use crate::screens::flight::countdown::CountdownScreen;
use crate::screens::flight::ending::EndingScreen;
use crate::screens::flight::flying::FlightScreen;
use crate::screens::flight::loading::LoadingScreen;
use crate::screens::flight::pause::PauseScreen;
use crate::screens::flight::photo::PhotoScreen;
use crate::screens::flight::replay::ReplayScreen;
use crate::screens::flight::result::ResultScreen;
use crate::screens::flight::result::expedition::ExpeditionResultScreen;
use crate::screens::flight::upgrade::UpgradeScreen;
use crate::screens::library::bin::BinScreen;
use crate::screens::library::level_card::LevelCardScreen;
use crate::screens::library::levels::LevelsScreen;
use crate::screens::library::share::ShareScreen;
use crate::screens::library::standings::StandingsScreen;
use crate::screens::menus::credits::CreditsScreen;
use crate::screens::menus::expedition::ExpeditionScreen;
use crate::screens::menus::free_flight::FreeFlightScreen;
use crate::screens::menus::guide::GuideScreen;
use crate::screens::menus::hangar::HangarScreen;
use crate::screens::menus::missions::MissionsScreen;
use crate::screens::menus::mode::ModeScreen;
use crate::screens::menus::modes::ModesScreen;
use crate::screens::menus::title::TitleScreen;
use crate::screens::settings::SettingsScreen;
use crate::screens::settings::button_editor::ButtonEditorScreen;
use crate::screens::settings::diagnostics::DiagnosticsScreen;
use crate::screens::{Context, Destination, Screen, Transition, Widgets};
use crate::sound::MenuCue;
use crate::ui::menu::{Appearance, Menu, MenuInput, Page};
use crate::ui::{Canvas, Frame};

pub fn title() -> Box<dyn OpenScreen> {
    with_menu(TitleScreen::default())
}

pub fn open(destination: Destination, context: &mut Context) -> Box<dyn OpenScreen> {
    // Remove the error message about one level when another level opens.
    if matches!(
        destination,
        Destination::Loading(..)
            | Destination::LevelCard(_)
            | Destination::Received(..)
            | Destination::Replay(_)
    ) {
        context.feedback.clear_warning();
    }
    match destination {
        Destination::Missions => with_menu(MissionsScreen::new(&context.store.profile)),
        Destination::Briefing(mission) => with_menu(MissionsScreen::at(mission)),
        Destination::Mode(mode) => with_menu(ModeScreen::new(mode, context.host.platform.today())),
        Destination::Modes => with_menu(ModesScreen::default()),
        Destination::Expedition => with_menu(ExpeditionScreen::new(context)),
        Destination::FreeFlight => with_menu(FreeFlightScreen::new(context.biome())),
        Destination::Hangar => with_menu(HangarScreen::default()),
        Destination::Guide => with_menu(GuideScreen::new(context)),
        Destination::Levels => with_menu(LevelsScreen::default()),
        Destination::Bin => with_menu(BinScreen::default()),
        Destination::LevelCard(level) => with_menu(LevelCardScreen::new(level, None)),
        Destination::Received(level, dare) => with_menu(LevelCardScreen::new(level, dare)),
        Destination::Standings(level) => with_menu(StandingsScreen::new(level)),
        Destination::Photo => with_menu(PhotoScreen::default()),
        Destination::Share(level) => with_menu(ShareScreen::new(level, context)),
        Destination::MakerSetup => with_menu(SetupScreen::new(context)),
        Destination::CopyMission => with_menu(CopyMissionScreen::new(context)),
        Destination::Edit(level) => with_menu(EditorScreen::opening(level)),
        Destination::Editor => with_menu(EditorScreen::default()),
        Destination::EditorPalette => with_menu(PaletteScreen::new(context)),
        Destination::EditorForm(subject) => with_menu(FormScreen::new(subject)),
        Destination::EditorProof => with_menu(ProofScreen),
        Destination::Settings => with_menu(SettingsScreen::default()),
        Destination::SettingsPage(page) => with_menu(SettingsScreen::on_page(page)),
        Destination::ButtonEditor => with_menu(ButtonEditorScreen::default()),
        Destination::Credits => with_menu(CreditsScreen::default()),
        Destination::Diagnostics => with_menu(DiagnosticsScreen::default()),
        Destination::Loading(level, resume_mode) => {
            with_menu(LoadingScreen::new(level, resume_mode, context))
        }
        Destination::Countdown { is_start } => with_menu(CountdownScreen::new(is_start, context)),
        Destination::Flight => with_menu(FlightScreen),
        Destination::Pause => with_menu(PauseScreen),
        Destination::Upgrade => with_menu(UpgradeScreen),
        Destination::Replay(level) => with_menu(ReplayScreen::new(level, context)),
        Destination::Ending(debrief) => with_menu(EndingScreen::new(debrief)),
        Destination::ExpeditionResult(debrief) => with_menu(ExpeditionResultScreen::new(debrief)),
        Destination::Result(debrief) => with_menu(ResultScreen::new(debrief)),
    }
}

/// A screen together with its menu state. The trait hides the screen's action type, so that the
/// stack can hold any screen.
pub trait OpenScreen {
    fn screen(&self) -> &dyn Screen;
    fn screen_mut(&mut self) -> &mut dyn Screen;
    fn reset_menu(&mut self);
    fn paint(
        &mut self,
        canvas: &mut Canvas,
        frame: &Frame,
        appearance: Appearance,
        context: &Context,
    );
    /// Sends input to the menu. Returns the screen's transition if the input activated a widget.
    fn menu_input(&mut self, input: MenuInput, context: &mut Context) -> Option<Transition>;
    #[cfg(test)]
    fn widgets(&self) -> (Vec<crate::ui::menu::Widget<String>>, Option<String>);
}

struct WithMenu<S: Widgets> {
    screen: S,
    menu: Menu<S::Action>,
}

fn with_menu(screen: impl Screen + Widgets + 'static) -> Box<dyn OpenScreen> {
    Box::new(WithMenu { screen, menu: Menu::default() })
}

impl<S: Screen + Widgets> OpenScreen for WithMenu<S> {
    fn screen(&self) -> &dyn Screen {
        &self.screen
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        &mut self.screen
    }

    fn reset_menu(&mut self) {
        self.menu = Menu::default();
    }

    fn paint(
        &mut self,
        canvas: &mut Canvas,
        frame: &Frame,
        appearance: Appearance,
        context: &Context,
    ) {
        Page::paint(canvas, &mut self.menu, frame, appearance, |page| {
            self.screen.paint(page, context)
        });
    }

    fn menu_input(&mut self, input: MenuInput, context: &mut Context) -> Option<Transition> {
        let focus = self.menu.focus();
        let action = self.menu.input(input);
        if matches!(input, MenuInput::Step(_)) && self.menu.focus() != focus {
            context.feedback.play(MenuCue::Move);
        }
        Some(self.screen.act(action?, context))
    }

    #[cfg(test)]
    fn widgets(&self) -> (Vec<crate::ui::menu::Widget<String>>, Option<String>) {
        self.menu.spelt()
    }
}
