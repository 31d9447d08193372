//! Routes each input event to the ship's controls, to the top screen's menu, or to the screen
//! itself.

use super::double_tap::DoubleTap;
use super::held::{Button, HeldKeys};
use super::stack::Stack;
use crate::input::{Control, InputMethod, Key};
use crate::platform::{
    FULL_SCREEN_KEY, Haptic, PASTE_MODIFIERS, PadButton, PadEvent, SystemEvent, TextInput, Touch,
    TouchPhase,
};
use crate::screens::settings::FIGURES_KEY;
use crate::screens::{Context, KeyPress, PasteTarget, Shortcut};
use crate::text::tr;
use crate::ui::menu::MenuInput;
use glam::Vec2;

/// The touch id that is used when the mouse acts as a finger in a menu.
const MOUSE: u64 = u64::MAX;
/// The most characters that one paste types into a text field. No field accepts more.
const LONGEST_PASTE: usize = 200;
/// The pause between wheel events that ends a scroll gesture, in seconds. A touchpad sends many
/// wheel events for one gesture.
const WHEEL_GAP: f32 = 0.25;

#[derive(Default)]
pub struct Router {
    held: HeldKeys,
    pub double_tap: DoubleTap,
    /// The time since the mouse was last used, in seconds.
    pub mouse_idle: f32,
    /// The scroll gesture in progress, if any.
    wheel: Option<WheelGesture>,
    /// Whether the system has moved the game to the background.
    pub is_suspended: bool,
}

struct WheelGesture {
    is_forward: bool,
    /// The time since the gesture's last wheel event, in seconds.
    idle_seconds: f32,
}

impl Router {
    /// Handles one event. `dp` is the number of pixels in one density-independent pixel.
    pub fn route(&mut self, event: SystemEvent, dp: f32, stack: &mut Stack, context: &mut Context) {
        Dispatch { router: self, dp, stack, context }.event(event);
        self.send_held_to_controls(context);
        context.input.is_shift_down = self.held.has_key("Shift");
    }

    pub fn advance(&mut self, seconds: f32) {
        self.mouse_idle += seconds;
        self.double_tap.advance(seconds);
        if let Some(gesture) = &mut self.wheel {
            gesture.idle_seconds += seconds;
            if gesture.idle_seconds > WHEEL_GAP {
                self.wheel = None;
            }
        }
    }

    /// Sends the held keys, mouse button and gamepad state to the ship's controls.
    pub fn send_held_to_controls(&self, context: &mut Context) {
        if !context.is_piloted() {
            for control in Key::ALL {
                let is_down = self.held.is_active(control, context.settings());
                context.input.controls.set_held(control, is_down);
            }
            context.input.controls.pad_stick(self.held.stick);
        }
    }
}

/// The borrowed state that is needed to route one event.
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
            SystemEvent::Wheel { forward } if self.stack.top_mut().wheel(forward, self.context) => {
            }
            SystemEvent::Wheel { forward } => {
                let gesture = WheelGesture { is_forward: forward, idle_seconds: 0.0 };
                let previous = self.router.wheel.replace(gesture);
                if previous.is_none_or(|previous| previous.is_forward != forward) {
                    self.menu(MenuInput::TurnPage { forward });
                }
            }
            SystemEvent::Back if self.stack.is_capturing(self.context) => {
                self.stack.capture(None, self.context)
            }
            SystemEvent::Back => self.stack.shortcut(Shortcut::Back, self.context),
            SystemEvent::HeadphonesOut => self.pause(),
            SystemEvent::FocusLost => self.lose_focus(),
            SystemEvent::FocusGained => {
                self.context.input.has_focus = true;
                self.context.host.read_preferences();
                // The player may have been using another open copy of the game, so read whatever
                // that copy has saved.
                self.context.store.sync();
                self.stack.refresh(self.context);
            }
            SystemEvent::Suspend => {
                self.router.is_suspended = true;
                self.lose_focus();
                // Saves must finish now, because the system may end the process after this frame.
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
            SystemEvent::Text(input) => self.stack.text_input(input, self.context),
            SystemEvent::Received(Ok(bytes))
                if self.context.host.finish_paste(PasteTarget::GameTextField) =>
            {
                for letter in String::from_utf8_lossy(&bytes).chars().take(LONGEST_PASTE) {
                    self.stack.text_input(TextInput::Typed(letter), self.context);
                }
            }
            SystemEvent::Received(received) => self.context.receive(received),
            SystemEvent::FileSaved(result) => self.context.report_saved_file(result),
            SystemEvent::Clipboard(event) => self.context.handle_clipboard_event(event),
            SystemEvent::ShareRefused => self.context.feedback.refuse(tr!("share-refused")),
            SystemEvent::Redraw => {}
        }
    }

    fn menu(&mut self, input: MenuInput) -> bool {
        self.stack.menu_input(input, self.context)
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

    /// Pauses the flight and releases all held input, because the real release events may never
    /// arrive.
    fn release_and_pause(&mut self) {
        self.router.held = HeldKeys::default();
        self.context.input.controls.release_all();
        self.menu(MenuInput::Cancel);
        self.pause();
    }

    /// Records which input method the player is using. A press also proves that the game has the
    /// focus, unless the game is suspended.
    fn record_press(&mut self, method: InputMethod) {
        self.context.input.method = method;
        self.context.input.has_focus = !self.router.is_suspended;
    }

    fn touch(&mut self, touch: Touch) {
        if touch.phase == TouchPhase::Down {
            self.record_press(InputMethod::Touch);
        }
        if !self.stack.is_flying() {
            if self.touch_menu(touch) && touch.phase == TouchPhase::Up {
                self.context.haptic(Haptic::Tick);
            }
            return;
        }
        let is_stray = touch.phase == TouchPhase::Down && self.is_stray(touch.at);
        let slide = self.context.input.controls.slide();
        let touched_control = if !self.context.is_piloted() {
            self.context.input.controls.touch(touch)
        } else if touch.phase == TouchPhase::Down {
            self.context.input.controls.layout().control_at(touch.at)
        } else {
            None
        };
        // The phone also vibrates briefly when a finger's slide starts or ends a climb or a dive,
        // because the finger hides the feedback on the screen.
        let has_slid =
            touch.phase == TouchPhase::Move && slide != self.context.input.controls.slide();
        if touched_control.is_some() || has_slid {
            self.context.haptic(Haptic::Tick);
        }
        if touched_control == Some(Control::Pause) && !is_stray {
            self.pause();
        }
    }

    fn is_stray(&mut self, at: Vec2) -> bool {
        self.router.double_tap.is_stray(at / self.dp, self.stack.changes)
    }

    /// Sends a touch to the top screen's menu. Returns whether the touch activated a widget.
    fn touch_menu(&mut self, touch: Touch) -> bool {
        if touch.phase == TouchPhase::Down {
            if self.stack.is_capturing(self.context) {
                self.stack.capture(None, self.context);
                return false;
            }
            if self.is_stray(touch.at) || self.stack.ignores_input() {
                return false;
            }
        }
        self.stack.top_mut().pointer(touch, self.context);
        let was_activated = self.menu(MenuInput::Touch(touch));
        if was_activated {
            self.router.double_tap.record_release();
        }
        was_activated
    }

    fn click(&mut self, at: Vec2, down: bool) {
        self.record_press(InputMethod::Keys);
        self.router.mouse_idle = 0.0;
        let controls_ship = down && self.stack.is_flying();
        if controls_ship
            && self.context.input.controls.layout().control_at(at) == Some(Control::Pause)
        {
            if !self.is_stray(at) {
                self.pause();
            }
            return;
        }
        if self.router.held.set(&Button::Mouse, controls_ship) && controls_ship {
            self.press_control(&Button::Mouse);
        }
        let phase = if down { TouchPhase::Down } else { TouchPhase::Up };
        self.touch_menu(Touch { id: MOUSE, phase, at });
    }

    fn pad(&mut self, event: PadEvent) {
        match event {
            // Gamepad events reach every program, so they are ignored while another program has the
            // focus.
            PadEvent::Button { .. } | PadEvent::Stick(_) if !self.context.input.has_focus => {}
            PadEvent::Button { button, down } => self.button(Button::Pad(button), down),
            PadEvent::Stick(position) => {
                if let Some(step) = self.router.held.move_stick(position) {
                    self.record_press(InputMethod::Pad);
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
        self.record_press(if button.key().is_some() {
            InputMethod::Keys
        } else {
            InputMethod::Pad
        });
        if self.stack.is_capturing(self.context) {
            let is_erasing =
                self.context.text_entry.is_typing() && button.key() == Some("Backspace");
            if is_new_press && self.is_paste(&button) {
                self.context.host.paste_into_field();
            } else if is_new_press || is_erasing {
                match button {
                    Button::Pad(button) => self.stack.capture_pad(button, self.context),
                    _ => self.stack.capture(button.key(), self.context),
                }
            }
            return;
        }
        if is_new_press {
            self.press_control(&button);
        }
        if button.key().is_some_and(|name| self.offer_key(name, !is_new_press)) {
            return;
        }
        if let Some(step) = button.menu_step(self.context.settings()) {
            self.navigate(step);
        } else if is_new_press {
            self.shortcut(&button);
        }
    }

    /// Tells the ship's controls about a new press in flight, so that the press counts even if it
    /// ends before the next tick.
    fn press_control(&mut self, button: &Button) {
        if self.stack.is_flying()
            && !self.context.is_piloted()
            && let Some(control) = button.control(self.context.settings())
        {
            self.context.input.controls.key(control, true);
        }
    }

    /// Offers a key to the top screen. Returns whether the screen has used the key.
    fn offer_key(&mut self, name: &str, is_repeat: bool) -> bool {
        let is_command = self.is_command_held();
        let label = is_command.then(|| self.context.host.platform.key_label(name)).flatten();
        let letter = label.as_deref().filter(|label| label.is_ascii()).unwrap_or(name);
        self.stack.key(KeyPress { name, letter, is_command, is_repeat }, self.context)
    }

    fn is_command_held(&self) -> bool {
        PASTE_MODIFIERS.iter().any(|key| self.router.held.has_key(key))
    }

    /// Returns whether this press is the paste shortcut. The V key is recognised by its position,
    /// or by its letter in the player's keyboard layout.
    fn is_paste(&self, button: &Button) -> bool {
        let is_v =
            |name| name == "V" || self.context.host.platform.key_label(name) == Some("V".into());
        self.is_command_held() && button.key().is_some_and(is_v)
    }

    fn navigate(&mut self, step: Vec2) {
        if !self.stack.ignores_input() {
            self.menu(MenuInput::Step(step));
        }
    }

    fn shortcut(&mut self, button: &Button) {
        let settings = self.context.settings_mut();
        // In flight, every gamepad button except Start counts as a ship control, even if it is
        // bound to nothing. Otherwise an unbound button could act as Escape.
        let is_for_flight = match *button {
            Button::Pad(button) => button != PadButton::Start,
            _ => button.control(settings).is_some(),
        };
        let controls_ship = self.stack.is_flying() && is_for_flight;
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
            FIGURES_KEY => settings.show_figures = !settings.show_figures,
            FULL_SCREEN_KEY => settings.full_screen = !settings.full_screen,
            _ if controls_ship || self.stack.ignores_input() => {}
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
