//! The screens that are open, and moving between them.

mod open_screen;

use crate::input::InputMethod;
use crate::screens::{Context, Destination, Motion, Role, Screen, Shortcut, Transition};
use crate::sound::MenuCue;
use crate::ui::menu::{Appearance, MenuInput};
use crate::ui::{Canvas, Frame};
use open_screen::{OpenScreen, open, title};

/// The title is always at the bottom.
pub struct Stack {
    top: Box<dyn OpenScreen>,
    below: Vec<Box<dyn OpenScreen>>,
    /// Seconds since the top screen came to the top.
    pub age: f32,
    /// How many times a screen has come to the top.
    pub changes: u64,
    /// Whether the top screen's menu lists its widgets as they now are.
    is_laid_out: bool,
}

impl Stack {
    /// Starts at the title, or above it at `destination`.
    pub fn new(destination: Option<Destination>, context: &mut Context) -> Self {
        let mut stack =
            Self { top: title(), below: Vec::new(), age: 0.0, changes: 0, is_laid_out: false };
        match destination {
            Some(destination) => stack.follow(Transition::Open(destination), context),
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

    pub fn is_flying(&self) -> bool {
        self.top().role() == Role::Flying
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
        context.feedback.request_redraw();
    }

    pub fn appearance(&self, context: &Context) -> Appearance {
        Appearance {
            age: self.age,
            motion: !context.settings().reduced_motion,
            shows_focus: context.input.method != InputMethod::Touch,
        }
    }

    pub fn paint(&mut self, canvas: &mut Canvas, frame: &Frame, context: &Context) {
        self.top.paint(canvas, frame, self.appearance(context), context);
        self.is_laid_out = true;
    }

    /// Says whether it worked a widget.
    pub fn menu_input(&mut self, input: MenuInput, context: &mut Context) -> bool {
        let cues = context.feedback.queued_cue_count();
        let Some(transition) = self.top.menu_input(input, context) else { return false };
        self.invalidate_layout();
        self.follow_with_cue(transition, cues, context);
        true
    }

    pub fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) {
        let (cues, was_flying) = (context.feedback.queued_cue_count(), self.is_flying());
        let transition = self.top_mut().shortcut(shortcut, context);
        match was_flying {
            true => self.follow(transition, context),
            false => self.follow_with_cue(transition, cues, context),
        }
    }

    pub fn follow(&mut self, transition: Transition, context: &mut Context) {
        let was_flying = self.is_flying();
        match transition {
            Transition::Stay => return,
            Transition::Open(destination) => {
                let covered = std::mem::replace(&mut self.top, open(destination, context));
                if covered.screen().role() == Role::Menu || self.top().role() == Role::Menu {
                    self.below.push(covered);
                }
            }
            Transition::Back => {
                let Some(screen) = self.below.pop() else { return };
                self.top_mut().leave(context);
                self.top = screen;
                context.store.sync();
            }
            Transition::Quit => {
                context.store.sync();
                context.store.flush();
                return context.host.platform.quit();
            }
        }
        self.enter(was_flying, context);
    }

    /// Leaves whatever is open, saving any flight, for a screen that lies over My levels.
    pub fn interrupt(&mut self, destination: Destination, context: &mut Context) {
        if self.is_flying() {
            self.shortcut(Shortcut::Pause, context);
        }
        context.activity.uncover();
        if let Some(session) = context.activity.session_mut() {
            session.suspend(&mut context.store);
        }
        let top = std::mem::replace(&mut self.top, open(Destination::Levels, context));
        self.below.push(top);
        self.below.truncate(1);
        self.follow(Transition::Open(destination), context);
    }

    /// Follows what the player asked for, with a sound unless the screen has made its own.
    /// `cues` is how many were waiting before the screen acted.
    fn follow_with_cue(&mut self, transition: Transition, cues: usize, context: &mut Context) {
        let cue = match transition {
            Transition::Stay => None,
            Transition::Open(_) => Some(MenuCue::Confirm),
            Transition::Back | Transition::Quit => Some(MenuCue::Back),
        };
        self.follow(transition, context);
        if context.feedback.queued_cue_count() == cues
            && let Some(cue) = cue
        {
            context.feedback.play(cue);
        }
    }

    /// Readies whatever has just come to the top.
    fn enter(&mut self, was_flying: bool, context: &mut Context) {
        let transition = self.top_mut().enter(context);
        if !matches!(transition, Transition::Stay) {
            return self.follow(transition, context);
        }
        if self.below.iter().chain([&self.top]).all(|open| open.screen().role() == Role::Menu) {
            context.activity.end_flight();
        }
        // A thumb that landed in the countdown goes on into the flight.
        if !(was_flying && self.is_flying()) {
            context.input.controls.release_all();
            context.read_key_labels();
        }
        self.top.reset_menu();
        (self.age, self.is_laid_out) = (0.0, false);
        self.changes += 1;
        context.feedback.request_redraw();
        context
            .host
            .platform
            .keep_screen_on(self.is_flying() || self.top().motion() == Motion::Replay);
        context.host.platform.lock_orientation(self.is_flying());
        context.host.platform.log(&format!("screen {}", self.top().name()));
    }

    /// The top screen's widgets and its focus, with each action spelt as in the source.
    #[cfg(test)]
    pub fn widgets(&self) -> (Vec<crate::ui::menu::Widget<String>>, Option<String>) {
        self.top.widgets()
    }
}
