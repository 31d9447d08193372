//! The stack of open screens, and the transitions between them.

mod open_screen;

use crate::input::InputMethod;
use crate::platform::{PadButton, TextInput};
use crate::screens::{Context, Destination, KeyPress, Motion, Role, Screen, Shortcut, Transition};
use crate::sound::MenuCue;
use crate::ui::menu::{Appearance, MenuInput};
use crate::ui::{Canvas, Frame};
use open_screen::{OpenScreen, open, title};

/// The stack of open screens. The title screen is always at the bottom.
pub struct Stack {
    top: Box<dyn OpenScreen>,
    below: Vec<Box<dyn OpenScreen>>,
    /// The time since the top screen came to the top, in seconds.
    pub age: f32,
    /// The number of times that a screen has come to the top.
    pub changes: u64,
    /// Whether the widget list in the top screen's menu is up to date.
    is_laid_out: bool,
}

impl Stack {
    /// Makes a stack with the title screen, and opens `destination` above the title if one is
    /// given.
    pub fn new(destination: Option<Destination>, context: &mut Context) -> Self {
        let mut stack =
            Self { top: title(), below: Vec::new(), age: 0.0, changes: 0, is_laid_out: false };
        match destination {
            Some(destination) => stack.apply(Transition::Open(destination), context),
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

    /// Makes the top screen reload its contents, if it is a menu. Lower screens reload when they
    /// return to the top.
    pub fn refresh(&mut self, context: &mut Context) {
        if self.top().role() == Role::Menu {
            let transition = self.top_mut().enter(context);
            self.apply(transition, context);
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

    /// Sends input to the top screen's menu. Returns whether the input activated a widget.
    pub fn menu_input(&mut self, input: MenuInput, context: &mut Context) -> bool {
        let cues = context.feedback.queued_cue_count();
        let Some(transition) = self.top.menu_input(input, context) else { return false };
        self.invalidate_layout();
        self.apply_with_cue(transition, cues, context);
        true
    }

    pub fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) {
        let cues = context.feedback.queued_cue_count();
        let was_flying = self.is_flying();
        let transition = self.top_mut().shortcut(shortcut, context);
        match was_flying {
            true => self.apply(transition, context),
            false => self.apply_with_cue(transition, cues, context),
        }
    }

    /// Offers a key to the top screen. Returns whether the screen has used the key.
    pub fn key(&mut self, press: KeyPress, context: &mut Context) -> bool {
        let Some(transition) = self.top_mut().key(press, context) else { return false };
        self.invalidate_layout();
        self.apply(transition, context);
        true
    }

    /// Returns whether the next press of any key, button or finger must go only to `capture` or
    /// `capture_pad`.
    pub fn is_capturing(&self, context: &Context) -> bool {
        context.text_entry.is_typing() || self.top().is_capturing()
    }

    /// Sends a press to the open text field, or else to the top screen. `key` is `None` if the press was
    /// not on the keyboard.
    pub fn capture(&mut self, key: Option<&str>, context: &mut Context) {
        if !context.text_entry.is_typing() {
            self.top_mut().capture(key, context);
        } else if let Some(text) = context.text_entry.press(key) {
            self.top_mut().answer(text, context);
        }
        self.invalidate_layout();
    }

    pub fn capture_pad(&mut self, button: PadButton, context: &mut Context) {
        if context.text_entry.is_typing() {
            return self.capture(None, context);
        }
        self.top_mut().capture_pad(button, context);
        self.invalidate_layout();
    }

    pub fn text_input(&mut self, input: TextInput, context: &mut Context) {
        if let Some(text) = context.text_entry.input(input) {
            self.top_mut().answer(text, context);
        }
        self.invalidate_layout();
    }

    pub fn apply(&mut self, transition: Transition, context: &mut Context) {
        let was_flying = self.is_flying();
        match transition {
            Transition::Stay => return,
            Transition::Open(destination) => {
                let covered = std::mem::replace(&mut self.top, open(destination, context));
                if covered.screen().role() == Role::Menu || self.top().role() == Role::Menu {
                    self.below.push(covered);
                }
            }
            Transition::OpenFromTitle(destination) => {
                self.top_mut().leave(context);
                let top = std::mem::replace(&mut self.top, open(destination, context));
                self.below.push(top);
                self.below.truncate(1);
                context.store.sync();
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

    /// Saves any flight and closes every screen above the title. Then opens My levels, with
    /// `destination` on top.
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
        self.apply(Transition::Open(destination), context);
    }

    /// Applies a transition that the player asked for, and plays its default sound unless the
    /// screen has queued a sound itself. `cues` is the number of sounds that were queued before the
    /// screen acted.
    fn apply_with_cue(&mut self, transition: Transition, cues: usize, context: &mut Context) {
        let cue = match transition {
            Transition::Stay => None,
            Transition::Open(_) | Transition::OpenFromTitle(_) => Some(MenuCue::Confirm),
            Transition::Back | Transition::Quit => Some(MenuCue::Back),
        };
        self.apply(transition, context);
        if context.feedback.queued_cue_count() == cues
            && let Some(cue) = cue
        {
            context.feedback.play(cue);
        }
    }

    /// Prepares the screen that has just come to the top.
    fn enter(&mut self, was_flying: bool, context: &mut Context) {
        context.text_entry.close();
        let transition = self.top_mut().enter(context);
        if !matches!(transition, Transition::Stay) {
            return self.apply(transition, context);
        }
        if self.below.iter().chain([&self.top]).all(|open| open.screen().role() == Role::Menu) {
            context.activity.end_flight();
        }
        // Held input is released at a change of screen, unless input controls the ship on both
        // screens. A touch from the countdown therefore continues into the flight.
        if !(was_flying && self.is_flying()) {
            context.input.controls.release_all();
            context.read_key_labels();
        }
        self.top.reset_menu();
        self.age = 0.0;
        self.is_laid_out = false;
        self.changes += 1;
        context.feedback.request_redraw();
        context
            .host
            .platform
            .keep_screen_on(self.is_flying() || self.top().motion() == Motion::Replay);
        context.host.platform.lock_orientation(self.is_flying());
        context.host.platform.log(&format!("screen {}", self.top().name()));
    }

    /// The top screen's widgets and the focused action. Each action is given as its `Debug` text.
    #[cfg(test)]
    pub fn widgets(&self) -> (Vec<crate::ui::menu::Widget<String>>, Option<String>) {
        self.top.widgets()
    }
}
