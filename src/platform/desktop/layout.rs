//! The positions of the keys whose meaning depends on the keyboard layout. Keys are named as on a
//! US keyboard.

use crate::platform::SystemEvent;
use macroquad::miniquad::KeyCode::{self, *};

/// The engine's name for the extra key beside the left Shift, which US keyboards lack.
const EXTRA: KeyCode = if cfg!(windows) { World2 } else { World1 };

/// Runs of keys with consecutive PC scancodes, each with the scancode of its first key.
#[cfg(not(target_os = "macos"))]
const CODES: &[(u16, &[KeyCode])] = &[
    (0x02, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
    (0x10, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
    (0x1e, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
    (0x2b, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
    (0x56, &[EXTRA]),
];

/// Runs of keys with consecutive Mac virtual key codes, each with the code of its first key.
#[cfg(target_os = "macos")]
const CODES: &[(u16, &[KeyCode])] = &[
    (0x00, &[A, S, D, F, H, G, Z, X, C, V, EXTRA, B, Q, W, E, R, Y, T]),
    (0x12, &[Key1, Key2, Key3, Key4, Key6, Key5, Equal, Key9, Key7, Minus, Key8, Key0]),
    (0x1e, &[RightBracket, O, U, LeftBracket, I, P]),
    (0x25, &[L, J, Apostrophe, K, Semicolon, Backslash, Comma, Slash, N, M, Period]),
    (0x32, &[GraveAccent]),
];

/// Lists every layout-dependent key with the system's code for its position.
pub fn keys() -> impl Iterator<Item = (u16, KeyCode)> {
    CODES.iter().flat_map(|&(first, keys)| (first..).zip(keys.iter().copied()))
}

/// Returns the system's code for the key whose stored name is `name`.
pub fn code_of(name: &str) -> Option<u16> {
    let pressed = Some(SystemEvent::Key { name: name.into(), down: true });
    keys().find(|&(_, key)| SystemEvent::key(key, true) == pressed).map(|(code, _)| code)
}
