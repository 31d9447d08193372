//! Converts Android's codes for keys, buttons and axes into the game's events.

use crate::platform::keys::key_in_runs;
use crate::platform::{PadButton, PadEvent, SystemEvent};
use glam::Vec2;
use macroquad::miniquad::KeyCode::{self, *};

/// The fraction of its travel past which a trigger or the d-pad's axis counts as a pressed button.
const PRESSED: f32 = 0.5;

/// Runs of keys with consecutive scan codes, each with the scan code of its first key. Linux scan
/// codes are used because they identify a key's position, while Android's key codes depend on the
/// keyboard layout.
#[rustfmt::skip]
const KEYBOARD: [(u32, &[KeyCode]); 5] = [
    (1, &[
        Escape, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal, Backspace,
        Tab, Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket, Enter,
        LeftControl, A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent,
        LeftShift, Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash, RightShift,
        KpMultiply, LeftAlt, Space, CapsLock, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10,
        NumLock, ScrollLock, Kp7, Kp8, Kp9, KpSubtract, Kp4, Kp5, Kp6, KpAdd, Kp1, Kp2, Kp3, Kp0, KpDecimal,
    ]),
    (87, &[F11, F12]),
    (96, &[KpEnter, RightControl, KpDivide]),
    (100, &[RightAlt]),
    (102, &[Home, Up, PageUp, Left, Right, End, Down, PageDown, Insert, Delete]),
];

/// Returns the event for a key or a pad button, or `None` if the game does not know it.
pub fn key_event(key_code: i32, scan_code: i32, from_pad: bool, down: bool) -> Option<SystemEvent> {
    let key = u32::try_from(scan_code).ok().and_then(|code| key_in_runs(&KEYBOARD, code));
    match key.filter(|_| !from_pad) {
        Some(key) => SystemEvent::key(key, down),
        None => Some(SystemEvent::Pad(PadEvent::Button { button: button(key_code)?, down })),
    }
}

/// Converts the value of one of Android's `KeyEvent.KEYCODE_` constants into a pad button.
fn button(key_code: i32) -> Option<PadButton> {
    Some(match key_code {
        19 => PadButton::Up,
        20 => PadButton::Down,
        21 => PadButton::Left,
        22 => PadButton::Right,
        // Code 23 is the centre button of a remote control's d-pad, and 96 is a pad's A button.
        23 | 96 => PadButton::South,
        97 => PadButton::East,
        99 => PadButton::West,
        100 => PadButton::North,
        102 => PadButton::LeftShoulder,
        103 => PadButton::RightShoulder,
        104 => PadButton::LeftTrigger,
        105 => PadButton::RightTrigger,
        108 => PadButton::Start,
        _ => return None,
    })
}

/// The positions of a pad's axes. Android sends all of them whenever any axis moves. Positive y is
/// towards the player.
#[derive(Clone, Copy)]
pub struct PadAxes {
    pub stick: Vec2,
    /// The hat switch's axes. Most pads report their d-pad this way.
    pub hat: Vec2,
    /// How far the left and right triggers are pressed, from 0 to 1.
    pub triggers: [f32; 2],
}

impl PadAxes {
    pub const AT_REST: Self = Self { stick: Vec2::ZERO, hat: Vec2::ZERO, triggers: [0.0; 2] };

    pub fn changes_from(self, before: Self) -> impl Iterator<Item = PadEvent> {
        let stick = (self.stick != before.stick).then(|| self.stick * Vec2::new(1.0, -1.0));
        let buttons = self.buttons().into_iter().zip(before.buttons());
        let changed = buttons.filter(|(now, before)| now != before);
        let pressed = changed.map(|((button, down), _)| PadEvent::Button { button, down });
        stick.map(PadEvent::Stick).into_iter().chain(pressed)
    }

    fn buttons(self) -> [(PadButton, bool); 6] {
        [
            (PadButton::Left, -self.hat.x),
            (PadButton::Right, self.hat.x),
            (PadButton::Up, -self.hat.y),
            (PadButton::Down, self.hat.y),
            (PadButton::LeftTrigger, self.triggers[0]),
            (PadButton::RightTrigger, self.triggers[1]),
        ]
        .map(|(button, travel)| (button, travel > PRESSED))
    }
}
