//! What the keyboard and a gamepad do beyond flying: moving through menus, shortcuts and rebinding.

use super::game::Game;
use super::held::Button;
use super::screen::Screen;
use crate::input::{Key, PadButton, PadEvent};
use crate::sound::MenuCue;
use crate::ui::hud::Hands;
use crate::ui::menu::Action;
use glam::Vec2;

impl Game {
    pub(super) fn pad(&mut self, event: PadEvent) {
        match event {
            PadEvent::Button { button, down } => self.button(Button::Pad(button), down),
            PadEvent::Stick(position) => {
                if let Some(step) = self.held.move_stick(position) {
                    self.take_up(Hands::Pad);
                    self.navigate(step);
                }
                self.pass_on_held();
            }
            PadEvent::Connected => self.notices.mention("A gamepad was connected."),
            PadEvent::Disconnected => {
                self.notices.mention("A gamepad was disconnected.");
                if self.hands == Hands::Pad {
                    self.let_go();
                }
            }
        }
    }

    pub(super) fn button(&mut self, button: Button, down: bool) {
        let is_news = self.held.set(&button, down);
        self.pass_on_held();
        if !down {
            return;
        }
        self.take_up(if matches!(button, Button::Pad(_)) { Hands::Pad } else { Hands::Keys });
        if let Screen::Settings { rebinding: Some(control), .. } = *self.screen() {
            if is_news {
                self.rebind(control, &button);
            }
        } else if let Some(step) = self.step_of(&button) {
            self.navigate(step);
        } else if is_news {
            self.shortcut(&button);
        }
    }

    /// The arrows and the d-pad move through menus, and so do the keys that steer.
    fn step_of(&self, button: &Button) -> Option<Vec2> {
        let control = match button {
            Button::Key(name) if name == "Left" => Key::Left,
            Button::Key(name) if name == "Right" => Key::Right,
            Button::Key(name) if name == "Up" => Key::Up,
            Button::Key(name) if name == "Down" => Key::Down,
            Button::Key(name) if name == "Enter" => return None,
            _ => button.control(&self.settings().keys)?,
        };
        match control {
            Key::Left => Some(Vec2::NEG_X),
            Key::Right => Some(Vec2::X),
            Key::Up => Some(Vec2::NEG_Y),
            Key::Down => Some(Vec2::Y),
            Key::Climb | Key::Fire => None,
        }
    }

    fn navigate(&mut self, step: Vec2) {
        let before = self.menu.focus();
        if !self.is_deaf() {
            let action = self.menu.navigate(step);
            self.cues.extend((self.menu.focus() != before).then_some(MenuCue::Move));
            self.act_on(action);
        }
    }

    fn shortcut(&mut self, button: &Button) {
        let is_free = button.control(&self.settings().keys).is_none();
        let name = match button {
            Button::Key(name) => name.as_str(),
            Button::Pad(PadButton::Start) => "Pause",
            Button::Pad(PadButton::North) => "R",
            Button::Pad(_) if self.screen().is_aloft() => return,
            Button::Pad(PadButton::South) => "Enter",
            Button::Pad(PadButton::East) => "Escape",
            Button::Pad(PadButton::LeftShoulder) => "PageUp",
            Button::Pad(PadButton::RightShoulder) => "PageDown",
            Button::Pad(_) | Button::Mouse => return,
        };
        match (name, self.screen()) {
            ("F3", _) => self.store.profile.settings.show_figures ^= true,
            ("F11", _) => self.store.profile.settings.full_screen ^= true,
            _ if self.is_deaf() => {}
            ("Escape" | "P" | "Pause", Screen::Pause) => self.act(Action::Resume),
            ("Escape", _) => self.back(),
            ("P" | "Pause", _) if is_free => self.pause(),
            ("R", Screen::Pause | Screen::Result(_)) => self.act(Action::Restart),
            ("Enter" | "Space", _) => {
                let action = self.menu.confirm();
                self.act_on(action);
            }
            ("PageUp" | "PageDown", _) => self.act_on(self.menu.turn_page(name == "PageDown")),
            _ => {}
        }
    }

    fn rebind(&mut self, control: Key, button: &Button) {
        self.stop_rebinding();
        match button {
            Button::Key(name) if name == "F3" || name == "F11" => {
                self.refuse(format!("{name} has a use of its own, so choose another key."));
            }
            Button::Key(name) if name != "Escape" => {
                self.store.profile.settings.keys.bind(control, name);
                self.cues.push(MenuCue::Confirm);
            }
            _ => self.cues.push(MenuCue::Back),
        }
    }

    /// Says whether a key was being waited for.
    pub(super) fn stop_rebinding(&mut self) -> bool {
        match self.screen_mut() {
            Screen::Settings { rebinding, .. } => rebinding.take().is_some(),
            _ => false,
        }
    }
}
