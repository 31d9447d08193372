//! Hardware keyboards. UIKit identifies a key by its position, with a USB HID usage code.

use super::post;
use crate::platform::SystemEvent;
use crate::platform::keys::{key_in_runs, key_label};
use macroquad::miniquad::KeyCode::{self, *};
use objc2::MainThreadMarker;
use objc2_foundation::NSSet;
use objc2_ui_kit::{UIKeyModifierFlags, UIPress};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Runs of keys with consecutive USB HID usage codes, each with the code of its first key.
#[rustfmt::skip]
const USAGES: [(u32, &[KeyCode]); 10] = [
    (0x04, &[A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]),
    (0x1e, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0]),
    (0x28, &[Enter, Escape, Backspace, Tab, Space, Minus, Equal, LeftBracket, RightBracket]),
    (0x31, &[Backslash, Backslash, Semicolon, Apostrophe, GraveAccent, Comma, Period, Slash]),
    (0x39, &[CapsLock, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, PrintScreen, ScrollLock]),
    (0x48, &[Pause, Insert, Home, PageUp, Delete, End, PageDown, Right, Left, Down, Up]),
    (0x53, &[NumLock, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter]),
    (0x59, &[Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9, Kp0, KpDecimal, World1]),
    (0xe0, &[LeftControl, LeftShift, LeftAlt, LeftSuper]),
    (0xe4, &[RightControl, RightShift, RightAlt, RightSuper]),
];
/// Keys with this usage code or a higher code are the same in every keyboard layout.
const FIRST_FIXED_USAGE: isize = 0x39;

thread_local! {
    /// The character that each key typed when it was last pressed, by the key's name. iOS cannot
    /// tell a key's character before the key is pressed.
    static LABELS: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn report(main: MainThreadMarker, presses: &NSSet<UIPress>, down: bool) {
    for key in presses.iter().filter_map(|press| press.key(main)) {
        let usage = key.keyCode().0;
        let Some(event) = position(usage).and_then(|code| SystemEvent::key(code, down)) else {
            continue;
        };
        let is_plain = key.modifierFlags() == UIKeyModifierFlags::empty();
        if let SystemEvent::Key { name, .. } = &event
            && is_plain
            && usage < FIRST_FIXED_USAGE
            && let Ok(typed) = key.charactersIgnoringModifiers().to_string().parse()
            && let Some(label) = key_label(typed)
        {
            LABELS.with_borrow_mut(|labels| labels.insert(name.clone(), label));
        }
        post(event);
    }
}

pub fn label(name: &str) -> Option<String> {
    LABELS.with_borrow(|labels| labels.get(name).cloned())
}

fn position(usage: isize) -> Option<KeyCode> {
    key_in_runs(&USAGES, u32::try_from(usage).ok()?)
}
