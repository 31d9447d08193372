//! Gathers a frame's inputs: keys and the mouse from the engine, and the rest from the platform.

use crate::app::inputs::Input;
use crate::input::{Touch, TouchPhase};
use crate::platform::{Event, Platform};
use glam::vec2;
use macroquad::input::{simulate_mouse_with_touch, utils};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use std::time::{Duration, Instant};

const MOUSE_RESTS_AFTER: Duration = Duration::from_millis(1500);

pub struct Events {
    subscription: usize,
    inputs: Vec<Input>,
    from_platform: Vec<Event>,
    mouse_is_a_finger: bool,
    mouse_moved: Instant,
}

impl Events {
    pub fn subscribe(mouse_is_a_finger: bool) -> Self {
        simulate_mouse_with_touch(false);
        Self {
            subscription: utils::register_input_subscriber(),
            inputs: Vec::new(),
            from_platform: Vec::new(),
            mouse_is_a_finger,
            mouse_moved: Instant::now(),
        }
    }

    /// Says whether anything is waiting.
    pub fn collect_from_engine(&mut self) -> bool {
        utils::repeat_all_miniquad_input(self, self.subscription);
        !self.inputs.is_empty()
    }

    /// Says whether anything came that needs a frame. The sensor's stream does not.
    pub fn collect_from(&mut self, platform: &mut dyn Platform) -> bool {
        platform.poll(&mut self.from_platform);
        let is_news = self.from_platform.iter().any(|event| !matches!(event, Event::Motion(_)));
        self.inputs.extend(self.from_platform.drain(..).map(Input::Platform));
        is_news
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Input> {
        self.inputs.drain(..)
    }

    pub fn mouse_is_resting(&self) -> bool {
        self.mouse_moved.elapsed() > MOUSE_RESTS_AFTER
    }

    fn mouse(&mut self, phase: TouchPhase, x: f32, y: f32) {
        let at = vec2(x, y);
        self.mouse_moved = Instant::now();
        self.inputs.push(match phase {
            _ if self.mouse_is_a_finger => {
                Input::Platform(Event::Touch(Touch { id: 0, phase, at }))
            }
            TouchPhase::Move => Input::MouseMoved(at),
            _ => Input::MouseButton { at, down: phase == TouchPhase::Down },
        });
    }

    fn key(&mut self, key: KeyCode, down: bool) {
        self.inputs.extend(key_name(key).map(|name| Input::Key { name, down }));
    }
}

impl EventHandler for Events {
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
        // A trackpad sends a flood of these, of which one a frame is plenty.
        let wheel = Input::Wheel { forward: up < 0.0 };
        if up != 0.0 && self.inputs.last() != Some(&wheel) {
            self.inputs.push(wheel);
        }
    }

    fn key_down_event(&mut self, key: KeyCode, _modifiers: KeyMods, _repeat: bool) {
        self.key(key, true);
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.key(key, false);
    }

    /// The engine reports a loss of focus this way too.
    fn window_minimized_event(&mut self) {
        self.inputs.push(Input::Platform(Event::FocusLost));
    }

    fn window_restored_event(&mut self) {
        self.inputs.push(Input::FocusGained);
    }
}

/// The name by which a key is shown and stored.
fn key_name(key: KeyCode) -> Option<String> {
    let name = match key {
        KeyCode::Unknown | KeyCode::Back => return None,
        KeyCode::LeftControl | KeyCode::RightControl => "Ctrl",
        KeyCode::LeftShift | KeyCode::RightShift => "Shift",
        KeyCode::LeftAlt | KeyCode::RightAlt => "Alt",
        KeyCode::KpEnter => "Enter",
        _ => return Some(format!("{key:?}").replace("Key", "").replace("Kp", "Num ")),
    };
    Some(name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Most of these are the engine's own spellings, so an upgrade that changed them would unbind keys.
    #[test]
    fn stored_key_names_stay_the_same() {
        use KeyCode::*;
        let keys = [Left, W, Space, RightControl, Key7, Kp4, Escape, F11, PageDown, Semicolon];
        let names =
            ["Left", "W", "Space", "Ctrl", "7", "Num 4", "Escape", "F11", "PageDown", "Semicolon"];
        assert_eq!(keys.map(|key| key_name(key).unwrap()), names);
    }
}
