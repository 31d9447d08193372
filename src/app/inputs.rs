//! Sends each input to the ship or to the menu, and follows the lifecycle.

use super::game::Game;
use super::held::{Button, Held};
use super::screen::Screen;
use crate::input::{Control, Key, Touch, TouchPhase};
use crate::platform::{Event, Haptic};
use crate::ui::hud::Hands;
use crate::ui::menu::Action;
use glam::Vec2;

/// The mouse's identity among the fingers.
const MOUSE: u64 = u64::MAX;
/// The result comes while thumbs are still flying, so it takes no presses for this many seconds.
const RESULT_DEAF_SECONDS: f32 = 0.4;

impl Game {
    pub fn input(&mut self, event: Event) {
        if let Event::Motion(reading) = event {
            if self.pilot.is_none() {
                self.controls.reading(reading);
            }
            return;
        }
        // One frame may bring many inputs, and each must meet the screen that the last one left.
        if !self.is_painted && !self.screen().is_aloft() {
            self.paint(&[]);
        }
        self.wake();
        self.platform_event(event);
    }

    /// Tells the controls what is held on the keyboard, the mouse and the pad.
    pub(super) fn pass_on_held(&mut self) {
        if self.pilot.is_none() {
            for control in Key::ALL {
                self.controls.key(control, self.held.works(control, &self.settings().keys));
            }
            self.controls.pad_stick(self.held.stick);
        }
    }

    fn platform_event(&mut self, event: Event) {
        match event {
            Event::Touch(touch) => self.touch(touch),
            Event::Pad(event) => self.pad(event),
            Event::Key { name, down } => self.button(Button::Key(name), down),
            Event::MouseMoved(at) => {
                self.mouse_idle = 0.0;
                self.controls.mouse(at);
                self.menu.hover(at);
                self.touch_menu(Touch { id: MOUSE, phase: TouchPhase::Move, at });
            }
            Event::MouseButton { at, down } => self.click(at, down),
            Event::Wheel { forward } => self.act_on(self.menu.turn_page(forward)),
            Event::FocusGained => self.in_front = true,
            Event::HeadphonesOut => self.pause(),
            Event::CloseRequested => {
                self.platform_event(Event::Suspend);
                self.platform.quit();
            }
            Event::Back if matches!(self.screen(), Screen::Title) => self.act(Action::Quit),
            Event::Back => self.back(),
            Event::FocusLost | Event::Suspend => {
                self.is_suspended |= event == Event::Suspend;
                self.in_front = false;
                self.let_go();
                self.store.save_profile();
            }
            Event::Resume => (self.is_suspended, self.in_front) = (false, true),
            Event::Motion(_) | Event::Redraw => {}
        }
    }

    /// Pauses, and forgets everything held, since its release may never be heard of.
    pub(super) fn let_go(&mut self) {
        self.held = Held::default();
        self.controls.release_all();
        self.menu.cancel_press();
        self.pause();
    }

    pub(super) fn back(&mut self) {
        if self.screen().is_aloft() {
            self.pause();
        } else if !self.stop_rebinding() && !matches!(self.screen(), Screen::Title) {
            self.act(Action::Back);
        }
    }

    pub(super) fn take_up(&mut self, hands: Hands) {
        (self.hands, self.in_front) = (hands, !self.is_suspended);
        self.menu.show_focus(hands != Hands::Touch);
    }

    fn touch(&mut self, touch: Touch) {
        if touch.phase == TouchPhase::Down {
            self.take_up(Hands::Touch);
        }
        if !self.screen().is_aloft() {
            if self.touch_menu(touch) && touch.phase == TouchPhase::Up {
                self.haptic(Haptic::Tick);
            }
            return;
        }
        let landed = match self.pilot {
            None => self.controls.touch(touch),
            Some(_) => self
                .controls
                .layout()
                .control_at(touch.at)
                .filter(|_| touch.phase == TouchPhase::Down),
        };
        if landed.is_some() {
            self.haptic(Haptic::Tick);
        }
        if landed == Some(Control::Pause) {
            self.pause();
        }
    }

    /// Says whether the touch did anything.
    fn touch_menu(&mut self, touch: Touch) -> bool {
        if touch.phase == TouchPhase::Down && (self.stop_rebinding() || self.is_deaf()) {
            return false;
        }
        let action = self.menu.touch(touch);
        self.act_on(action);
        action.is_some()
    }

    fn click(&mut self, at: Vec2, down: bool) {
        self.take_up(Hands::Keys);
        self.mouse_idle = 0.0;
        let is_aloft = self.screen().is_aloft();
        if is_aloft && down && self.controls.layout().control_at(at) == Some(Control::Pause) {
            return self.pause();
        }
        self.held.set(&Button::Mouse, down && is_aloft);
        self.pass_on_held();
        self.touch_menu(Touch {
            id: MOUSE,
            phase: if down { TouchPhase::Down } else { TouchPhase::Up },
            at,
        });
    }

    pub(super) fn is_deaf(&self) -> bool {
        matches!(self.screen(), Screen::Result(_)) && self.age < RESULT_DEAF_SECONDS
    }

    pub(super) fn act_on(&mut self, action: Option<Action>) {
        if let Some(action) = action {
            self.act(action);
        }
    }
}
