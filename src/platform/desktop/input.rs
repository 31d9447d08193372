//! Reads keyboard, mouse and window focus events from the engine.

use super::native::NativeWindow;
use crate::platform::{SystemEvent, TextInput, Touch, TouchPhase};
use glam::vec2;
use macroquad::input::{
    get_dropped_files, is_quit_requested, prevent_quit, simulate_mouse_with_touch, utils,
};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

pub struct WindowInput {
    subscription: usize,
    events: Vec<SystemEvent>,
    pub mouse_is_a_finger: bool,
}

impl WindowInput {
    pub fn subscribe() -> Self {
        simulate_mouse_with_touch(false);
        prevent_quit();
        let subscription = utils::register_input_subscriber();
        Self { subscription, events: Vec::new(), mouse_is_a_finger: false }
    }

    /// Appends the window's new events to `events`. The engine reads the system's event queue only
    /// between frames.
    pub fn poll(&mut self, native: &mut dyn NativeWindow, events: &mut Vec<SystemEvent>) {
        utils::repeat_all_miniquad_input(self, self.subscription);
        // Add the key events before the window's other events. If one of those is a loss of focus,
        // it then releases the keys just pressed, whose release events will never arrive.
        if native.poll_keys(events) {
            self.events.retain(|it| !matches!(it, SystemEvent::Key { .. } | SystemEvent::Text(_)));
        }
        self.events.retain(|event| *event != SystemEvent::FocusLost || !native.keeps_focus());
        events.append(&mut self.events);
        let dropped = get_dropped_files().into_iter().filter_map(|file| file.bytes);
        events.extend(dropped.map(|bytes| SystemEvent::Received(Ok(bytes))));
        if is_quit_requested() {
            events.push(SystemEvent::CloseRequested);
        }
    }

    pub fn receive(&mut self, received: Result<Vec<u8>, String>) {
        self.events.push(SystemEvent::Received(received));
    }

    fn mouse(&mut self, phase: TouchPhase, x: f32, y: f32) {
        let at = vec2(x, y);
        self.events.push(match phase {
            _ if self.mouse_is_a_finger => SystemEvent::Touch(Touch { id: 0, phase, at }),
            TouchPhase::Move => SystemEvent::MouseMoved(at),
            _ => SystemEvent::MouseButton { at, down: phase == TouchPhase::Down },
        });
    }
}

impl EventHandler for WindowInput {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse(TouchPhase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.mouse(TouchPhase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.mouse(TouchPhase::Up, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _across: f32, up: f32) {
        if up != 0.0 {
            self.events.push(SystemEvent::Wheel { forward: up < 0.0 });
        }
    }

    fn key_down_event(&mut self, key: KeyCode, _modifiers: KeyMods, _repeat: bool) {
        self.events.extend(SystemEvent::key(key, true));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        // Windows reports AltGr as Ctrl with Alt.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        if !is_shortcut {
            self.events.push(SystemEvent::Text(TextInput::Typed(character)));
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.events.extend(SystemEvent::key(key, false));
    }

    /// Reports a loss of focus. The engine calls this when the window loses the focus, as well as
    /// when it is minimised.
    fn window_minimized_event(&mut self) {
        self.events.push(SystemEvent::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.events.push(SystemEvent::FocusGained);
    }
}
