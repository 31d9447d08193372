//! Sends each event to the ship, to the top screen's menu or to the screen itself.

use super::double_tap::DoubleTap;
use super::held::{Button, Held};
use super::stack::Stack;
use crate::input::{Control, InputMethod, Key};
use crate::platform::{
    FULL_SCREEN_KEY, Haptic, PASTE_MODIFIERS, PadButton, PadEvent, SystemEvent, TextInput, Touch,
    TouchPhase,
};
use crate::screens::settings::FIGURES_KEY;
use crate::screens::{Context, PasteTarget, Shortcut};
use crate::text::tr;
use crate::ui::menu::MenuInput;
use glam::Vec2;

/// The mouse's identity among the fingers.
const MOUSE: u64 = u64::MAX;
/// No text field takes more letters than this.
const LONGEST_PASTE: usize = 200;
/// A touchpad sends many wheel events for one gesture. A gap of this many seconds ends the gesture.
const WHEEL_GAP: f32 = 0.25;

#[derive(Default)]
pub struct Router {
    held: Held,
    pub double_tap: DoubleTap,
    /// Seconds since the mouse was last used.
    pub mouse_idle: f32,
    /// The direction of the wheel's present gesture, and the seconds since its last event.
    wheel: Option<(bool, f32)>,
    /// Whether the system has put the game away.
    pub is_suspended: bool,
}

impl Router {
    /// `dp` is how many pixels one dp has.
    pub fn route(&mut self, event: SystemEvent, dp: f32, stack: &mut Stack, context: &mut Context) {
        Dispatch { router: self, dp, stack, context }.event(event);
        self.pass_on_held(context);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.mouse_idle += seconds;
        self.double_tap.advance(seconds);
        self.wheel = self.wheel.map(|(forward, idle)| (forward, idle + seconds));
        self.wheel.take_if(|(_, idle)| *idle > WHEEL_GAP);
    }

    /// Tells the controls what is held on the keyboard, the mouse and the pad.
    pub fn pass_on_held(&self, context: &mut Context) {
        if !context.is_piloted() {
            for control in Key::ALL {
                let is_down = self.held.works(control, &context.settings().keys);
                context.input.controls.key(control, is_down);
            }
            context.input.controls.pad_stick(self.held.stick);
        }
    }
}

/// One event on its way.
struct Dispatch<'a> {
    router: &'a mut Router,
    dp: f32,
    stack: &'a mut Stack,
    context: &'a mut Context,
}

impl Dispatch<'_> {
    fn event(&mut self, event: SystemEvent) {
        match event {
            SystemEvent::Motion(reading) => {
                self.context.host.readouts.motion_samples += 1;
                if !self.context.is_piloted() {
                    self.context.input.controls.reading(reading);
                }
            }
            SystemEvent::Touch(touch) => self.touch(touch),
            SystemEvent::Pad(event) => self.pad(event),
            SystemEvent::Key { name, down } => self.button(Button::Key(name), down),
            SystemEvent::MouseMoved(at) => {
                self.router.mouse_idle = 0.0;
                self.context.input.controls.mouse(at);
                self.menu(MenuInput::Hover(at));
                self.touch_menu(Touch { id: MOUSE, phase: TouchPhase::Move, at });
            }
            SystemEvent::MouseButton { at, down } => self.click(at, down),
            SystemEvent::Wheel { forward } => {
                if self.router.wheel.replace((forward, 0.0)).is_none_or(|(was, _)| was != forward) {
                    self.menu(MenuInput::TurnPage { forward });
                }
            }
            SystemEvent::Back if self.stack.top().is_capturing() => self.capture(None),
            SystemEvent::Back => self.stack.shortcut(Shortcut::Back, self.context),
            SystemEvent::HeadphonesOut => self.pause(),
            SystemEvent::FocusLost => self.lose_focus(),
            SystemEvent::FocusGained => {
                self.context.input.has_focus = true;
                self.context.host.read_preferences();
                // The player may be coming from another open copy of the game.
                self.context.store.sync();
                self.stack.refresh(self.context);
            }
            SystemEvent::Suspend => {
                self.router.is_suspended = true;
                self.lose_focus();
                // The system may end the process as soon as this frame does.
                self.context.store.flush();
            }
            SystemEvent::Resume => {
                self.router.is_suspended = false;
                self.event(SystemEvent::FocusGained);
            }
            SystemEvent::CloseRequested => {
                self.event(SystemEvent::Suspend);
                self.context.host.platform.quit();
            }
            SystemEvent::Text(TextInput::Answer(text))
                if self.context.host.finish_paste(PasteTarget::SystemTextBox) =>
            {
                self.context.receive(Ok(text.into()));
            }
            SystemEvent::Text(input) => self.stack.top_mut().text_input(input, self.context),
            SystemEvent::Received(Ok(bytes))
                if self.context.host.finish_paste(PasteTarget::GameTextField) =>
            {
                for letter in String::from_utf8_lossy(&bytes).chars().take(LONGEST_PASTE) {
                    self.stack.top_mut().text_input(TextInput::Typed(letter), self.context);
                }
            }
            SystemEvent::Received(received) => self.context.receive(received),
            SystemEvent::FileSaved(result) => self.context.report_saved_file(result),
            SystemEvent::Clipboard(event) => self.context.host.handle_clipboard_event(event),
            SystemEvent::ShareRefused => self.context.feedback.refuse(tr!("share-refused")),
            SystemEvent::Redraw => {}
        }
    }

    fn menu(&mut self, input: MenuInput) -> bool {
        self.stack.menu_input(input, self.context)
    }

    fn capture(&mut self, key: Option<&str>) {
        self.stack.top_mut().capture(key, self.context);
    }

    fn pause(&mut self) {
        if self.stack.is_flying() {
            self.stack.shortcut(Shortcut::Pause, self.context);
        }
    }

    fn lose_focus(&mut self) {
        self.context.input.has_focus = false;
        self.release_and_pause();
        self.context.store.sync();
    }

    /// Pauses, and forgets everything held, since its release may never be heard of.
    fn release_and_pause(&mut self) {
        self.router.held = Held::default();
        self.context.input.controls.release_all();
        self.menu(MenuInput::Cancel);
        self.pause();
    }

    /// A press shows what the player is using, and that the game has the focus.
    fn note_press(&mut self, method: InputMethod) {
        self.context.input.method = method;
        self.context.input.has_focus = !self.router.is_suspended;
    }

    fn touch(&mut self, touch: Touch) {
        if touch.phase == TouchPhase::Down {
            self.note_press(InputMethod::Touch);
        }
        if !self.stack.is_flying() {
            if self.touch_menu(touch) && touch.phase == TouchPhase::Up {
                self.context.haptic(Haptic::Tick);
            }
            return;
        }
        let is_stray = touch.phase == TouchPhase::Down && self.is_stray(touch.at);
        let landed = if !self.context.is_piloted() {
            self.context.input.controls.touch(touch)
        } else if touch.phase == TouchPhase::Down {
            self.context.input.controls.layout().control_at(touch.at)
        } else {
            None
        };
        if landed.is_some() {
            self.context.haptic(Haptic::Tick);
        }
        if landed == Some(Control::Pause) && !is_stray {
            self.pause();
        }
    }

    fn is_stray(&mut self, at: Vec2) -> bool {
        self.router.double_tap.is_stray(at / self.dp, self.stack.changes)
    }

    /// Says whether the touch worked a widget.
    fn touch_menu(&mut self, touch: Touch) -> bool {
        if touch.phase == TouchPhase::Down {
            if self.stack.top().is_capturing() {
                self.capture(None);
                return false;
            }
            if self.is_stray(touch.at) || self.stack.ignores_input() {
                return false;
            }
        }
        let has_worked = self.menu(MenuInput::Touch(touch));
        if has_worked {
            self.router.double_tap.note_release();
        }
        has_worked
    }

    fn click(&mut self, at: Vec2, down: bool) {
        self.note_press(InputMethod::Keys);
        self.router.mouse_idle = 0.0;
        let works_ship = down && self.stack.is_flying();
        if works_ship && self.context.input.controls.layout().control_at(at) == Some(Control::Pause)
        {
            if !self.is_stray(at) {
                self.pause();
            }
            return;
        }
        self.router.held.set(&Button::Mouse, works_ship);
        let phase = if down { TouchPhase::Down } else { TouchPhase::Up };
        self.touch_menu(Touch { id: MOUSE, phase, at });
    }

    fn pad(&mut self, event: PadEvent) {
        match event {
            // A pad reaches every program, and the player is using another one.
            PadEvent::Button { .. } | PadEvent::Stick(_) if !self.context.input.has_focus => {}
            PadEvent::Button { button, down } => self.button(Button::Pad(button), down),
            PadEvent::Stick(position) => {
                if let Some(step) = self.router.held.move_stick(position) {
                    self.note_press(InputMethod::Pad);
                    self.navigate(step);
                }
            }
            PadEvent::Connected => self.context.feedback.inform(tr!("pad-connected")),
            PadEvent::Disconnected => {
                self.context.feedback.inform(tr!("pad-disconnected"));
                if self.context.input.method == InputMethod::Pad {
                    self.release_and_pause();
                }
            }
        }
    }

    fn button(&mut self, button: Button, down: bool) {
        let is_new_press = self.router.held.set(&button, down);
        if !down {
            return;
        }
        self.note_press(if button.key().is_some() { InputMethod::Keys } else { InputMethod::Pad });
        if self.stack.top().is_capturing() {
            if is_new_press && self.is_paste(&button) {
                self.context.host.paste_into_field();
            } else if is_new_press {
                self.capture(button.key());
            }
        } else if let Some(step) = button.menu_step(&self.context.settings().keys) {
            self.navigate(step);
        } else if is_new_press {
            self.shortcut(&button);
        }
    }

    /// V is found by its place, or by its letter in the player's layout.
    fn is_paste(&self, button: &Button) -> bool {
        let is_v =
            |name| name == "V" || self.context.host.platform.key_label(name) == Some("V".into());
        PASTE_MODIFIERS.iter().any(|key| self.router.held.has_key(key))
            && button.key().is_some_and(is_v)
    }

    fn navigate(&mut self, step: Vec2) {
        if !self.stack.ignores_input() {
            self.menu(MenuInput::Step(step));
        }
    }

    fn shortcut(&mut self, button: &Button) {
        let settings = self.context.settings_mut();
        let works_ship = self.stack.is_flying() && button.control(&settings.keys).is_some();
        let name = match button {
            Button::Key(name) => name.as_str(),
            Button::Pad(PadButton::Start) => "Pause",
            Button::Pad(PadButton::North) => "R",
            Button::Pad(PadButton::South) => "Enter",
            Button::Pad(PadButton::East) => "Escape",
            Button::Pad(PadButton::LeftShoulder) => "PageUp",
            Button::Pad(PadButton::RightShoulder) => "PageDown",
            Button::Pad(_) | Button::Mouse => return,
        };
        match name {
            FIGURES_KEY => settings.show_figures ^= true,
            FULL_SCREEN_KEY => settings.full_screen ^= true,
            _ if works_ship || self.stack.ignores_input() => {}
            "Escape" => self.stack.shortcut(Shortcut::Escape, self.context),
            "P" | "Pause" => self.stack.shortcut(Shortcut::Pause, self.context),
            "R" => self.stack.shortcut(Shortcut::Restart, self.context),
            "Enter" | "Space" => _ = self.menu(MenuInput::Confirm),
            "PageUp" | "PageDown" => {
                _ = self.menu(MenuInput::TurnPage { forward: name == "PageDown" })
            }
            _ => {}
        }
    }
}
