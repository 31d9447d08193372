//! The screens that are open, and moving between them.

use crate::input::InputMethod;
use crate::screens::countdown::CountdownScreen;
use crate::screens::credits::CreditsScreen;
use crate::screens::diagnostics::DiagnosticsScreen;
use crate::screens::ending::EndingScreen;
use crate::screens::flight::FlightScreen;
use crate::screens::guide::GuideScreen;
use crate::screens::hangar::HangarScreen;
use crate::screens::level_card::LevelCardScreen;
use crate::screens::levels::LevelsScreen;
use crate::screens::loading::LoadingScreen;
use crate::screens::maker::pause::MakerPauseScreen;
use crate::screens::maker::setup::SetupScreen;
use crate::screens::maker::trial::TrialScreen;
use crate::screens::missions::MissionsScreen;
use crate::screens::mode::ModeScreen;
use crate::screens::pause::PauseScreen;
use crate::screens::replay::ReplayScreen;
use crate::screens::result::ResultScreen;
use crate::screens::settings::SettingsScreen;
use crate::screens::share::ShareScreen;
use crate::screens::title::TitleScreen;
use crate::screens::upgrade::UpgradeScreen;
use crate::screens::{Context, Destination, Motion, Role, Screen, Shortcut, Transition, Widgets};
use crate::sound::MenuCue;
use crate::ui::menu::{Appearance, Menu, MenuInput, Page};
use crate::ui::{Canvas, Frame};

fn open(route: Destination, context: &mut Context) -> Box<dyn OpenScreen> {
    match route {
        Destination::Missions => with_menu(MissionsScreen::new(context)),
        Destination::Mode(mode) => with_menu(ModeScreen::new(mode)),
        Destination::Hangar => with_menu(HangarScreen::default()),
        Destination::Guide => with_menu(GuideScreen::default()),
        Destination::Levels => with_menu(LevelsScreen::default()),
        Destination::LevelCard { level, is_new } => with_menu(LevelCardScreen::new(level, is_new)),
        Destination::Share(level) => with_menu(ShareScreen::new(level, context)),
        Destination::MakerSetup => with_menu(SetupScreen::new(context)),
        Destination::MakerPause => with_menu(MakerPauseScreen::default()),
        Destination::MakerTrial => with_menu(TrialScreen::default()),
        Destination::Settings => with_menu(SettingsScreen::default()),
        Destination::Credits => with_menu(CreditsScreen::default()),
        Destination::Diagnostics => with_menu(DiagnosticsScreen::default()),
        Destination::Loading(level, entry) => with_menu(LoadingScreen::new(level, entry, context)),
        Destination::Countdown { is_start } => with_menu(CountdownScreen::new(is_start)),
        Destination::Flight => with_menu(FlightScreen),
        Destination::Pause => with_menu(PauseScreen),
        Destination::Upgrade => with_menu(UpgradeScreen),
        Destination::Replay(level) => with_menu(ReplayScreen::new(level, context)),
        Destination::Ending(debrief) => with_menu(EndingScreen::new(debrief)),
        Destination::Result(debrief) => with_menu(ResultScreen::new(debrief)),
    }
}

/// The title is always at the bottom.
pub struct Stack {
    top: Box<dyn OpenScreen>,
    below: Vec<Box<dyn OpenScreen>>,
    /// Seconds since the top screen came to the top.
    pub age: f32,
    /// Whether the top screen's menu lists its widgets as they now are.
    is_laid_out: bool,
}

impl Stack {
    /// Starts at the title, or above it in `route`.
    pub fn new(route: Option<Destination>, context: &mut Context) -> Self {
        let top = with_menu(TitleScreen::default());
        let mut stack = Self { top, below: Vec::new(), age: 0.0, is_laid_out: false };
        match route {
            Some(route) => stack.follow(Transition::Open(route), context),
            None => stack.enter(false, context),
        }
        stack
    }

    pub fn top(&self) -> &dyn Screen {
        self.top.screen()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.top.screen_mut()
    }

    pub fn is_aloft(&self) -> bool {
        self.top().role() == Role::Aloft
    }

    pub fn ignores_input(&self) -> bool {
        self.age < self.top().input_delay()
    }

    pub fn is_laid_out(&self) -> bool {
        self.is_laid_out
    }

    pub fn invalidate_layout(&mut self) {
        self.is_laid_out = false;
    }

    /// Has a menu read its words again. Those under it will as they come to the top.
    pub fn refresh(&mut self, context: &mut Context) {
        if self.top().role() == Role::Menu {
            let transition = self.top_mut().enter(context);
            self.follow(transition, context);
        }
        self.invalidate_layout();
        context.request_redraw();
    }

    pub fn appearance(&self, context: &Context) -> Appearance {
        Appearance {
            age: self.age,
            motion: !context.settings().reduced_motion,
            shows_focus: context.input_method != InputMethod::Touch,
        }
    }

    pub fn paint(&mut self, canvas: &mut Canvas, frame: &Frame, context: &Context) {
        self.top.paint(canvas, frame, self.appearance(context), context);
        self.is_laid_out = true;
    }

    /// Says whether it worked a widget.
    pub fn menu_input(&mut self, input: MenuInput, context: &mut Context) -> bool {
        let cues = context.cues.len();
        let Some(transition) = self.top.menu_input(input, context) else { return false };
        self.invalidate_layout();
        self.follow_aloud(transition, cues, context);
        true
    }

    pub fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) {
        let (cues, was_aloft) = (context.cues.len(), self.is_aloft());
        let transition = self.top_mut().shortcut(shortcut, context);
        match was_aloft {
            true => self.follow(transition, context),
            false => self.follow_aloud(transition, cues, context),
        }
    }

    pub fn follow(&mut self, transition: Transition, context: &mut Context) {
        let was_aloft = self.is_aloft();
        match transition {
            Transition::Stay => return,
            Transition::Open(route) => {
                let covered = std::mem::replace(&mut self.top, open(route, context));
                if covered.screen().role() == Role::Menu || self.top().role() == Role::Menu {
                    self.below.push(covered);
                }
            }
            Transition::Back => {
                let Some(screen) = self.below.pop() else { return };
                self.top = screen;
                context.store.save_profile();
            }
            Transition::Quit => {
                context.store.save_profile();
                context.store.flush();
                return context.platform.quit();
            }
        }
        self.enter(was_aloft, context);
    }

    /// Leaves whatever is open, saving any flight, for a screen that lies over My levels.
    pub fn interrupt(&mut self, route: Destination, context: &mut Context) {
        if self.is_aloft() {
            self.shortcut(Shortcut::Pause, context);
        }
        context.session.iter_mut().for_each(|session| session.suspend(&mut context.store));
        context.playback = None;
        let top = std::mem::replace(&mut self.top, open(Destination::Levels, context));
        self.below.push(top);
        self.below.truncate(1);
        self.follow(Transition::Open(route), context);
    }

    /// Follows what the player asked for, with a sound unless there are more than `cues` already.
    fn follow_aloud(&mut self, transition: Transition, cues: usize, context: &mut Context) {
        let cue = match transition {
            Transition::Stay => None,
            Transition::Open(_) => Some(MenuCue::Confirm),
            Transition::Back | Transition::Quit => Some(MenuCue::Back),
        };
        self.follow(transition, context);
        if context.cues.len() == cues {
            context.cues.extend(cue);
        }
    }

    /// Readies whatever has just come to the top.
    fn enter(&mut self, was_aloft: bool, context: &mut Context) {
        let transition = self.top_mut().enter(context);
        if !matches!(transition, Transition::Stay) {
            return self.follow(transition, context);
        }
        if self.below.iter().chain([&self.top]).all(|open| open.screen().role() == Role::Menu) {
            (context.session, context.maker) = (None, None);
        }
        // A thumb that landed in the countdown goes on into the flight.
        if !(was_aloft && self.is_aloft()) {
            context.controls.release_all();
            context.read_key_labels();
        }
        self.top.reset_menu();
        (self.age, self.is_laid_out) = (0.0, false);
        context.request_redraw();
        context.platform.keep_screen_on(self.is_aloft() || self.top().motion() == Motion::Replay);
        context.platform.lock_orientation(self.is_aloft());
        context.platform.log(&format!("screen {}", self.top().name()));
    }

    /// The top screen's widgets and its focus, with each action spelt as in the source.
    #[cfg(test)]
    pub fn widgets(&self) -> (Vec<crate::ui::menu::Widget<String>>, Option<String>) {
        self.top.widgets()
    }
}

/// A screen with its menu, whatever its type of action.
trait OpenScreen {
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
    /// None unless the input worked a widget.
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
            context.cues.push(MenuCue::Move);
        }
        Some(self.screen.act(action?, context))
    }

    #[cfg(test)]
    fn widgets(&self) -> (Vec<crate::ui::menu::Widget<String>>, Option<String>) {
        self.menu.spelt()
    }
}
