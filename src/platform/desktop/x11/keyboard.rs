//! Reads X11 key events: each key's position, and the text that it types in the current layout.

use super::compose::Composer;
use crate::platform::host::{Failure, layout};
use crate::platform::keys::key_in_runs;
use crate::platform::{SystemEvent, TextInput};
use macroquad::miniquad::KeyCode::{self, *};
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::Event as X11Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _, MapPart, PerClientFlag};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt as _, EventMask, KeyButMask, Keycode, Window,
};
use x11rb::rust_connection::RustConnection;
use xkeysym::{Keysym, key};

/// The offset between a PC's scancodes and X11's key codes.
const FIRST_KEYCODE: u16 = 8;
/// The position of the two bits in a key event's state that hold the group, which is the index of
/// the active layout.
const GROUP_BIT: u16 = 13;

/// Runs of keys with consecutive keysyms, each with the keysym of its first key. Keys that are the
/// same in every layout are identified by meaning and not by position, so Caps Lock that is
/// remapped to Escape acts as Escape.
const KEYSYMS: &[(u32, &[KeyCode])] = &[
    (key::space, &[Space]),
    (key::ISO_Level3_Shift, &[RightAlt]),
    (key::BackSpace, &[Backspace, Tab]),
    (key::Return, &[Enter]),
    (key::Pause, &[Pause, ScrollLock]),
    (key::Escape, &[Escape]),
    (key::Home, &[Home, Left, Up, Right, Down, PageUp, PageDown, End]),
    (key::Print, &[PrintScreen]),
    (key::Insert, &[Insert]),
    (key::Menu, &[Menu]),
    (key::Mode_switch, &[RightAlt, NumLock]),
    (key::KP_Enter, &[KpEnter]),
    (key::KP_Home, &[Kp7, Kp4, Kp8, Kp6, Kp2, Kp9, Kp3, Kp1, Kp5, Kp0, KpDecimal]),
    (key::KP_Multiply, &[KpMultiply, KpAdd, KpDecimal, KpSubtract, KpDecimal, KpDivide]),
    (key::KP_Equal, &[KpEqual, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]),
    (key::F13, &[F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24, F25]),
    (key::Shift_L, &[LeftShift, RightShift, LeftControl, RightControl, CapsLock]),
    (key::Meta_L, &[LeftAlt, RightAlt, LeftAlt, RightAlt, LeftSuper, RightSuper]),
    (key::Delete, &[Delete]),
];

fn keyboard() -> xkb::DeviceSpec {
    xkb::ID::USE_CORE_KBD.into()
}

pub fn listen(connection: &RustConnection, window: Window) -> Result<(), Failure> {
    connection.xkb_use_extension(1, 0)?.reply()?;
    // Without this flag, X11 sends a release event before each repeat of a held key.
    let flag = PerClientFlag::DETECTABLE_AUTO_REPEAT;
    let none = xkb::BoolCtrl::default();
    connection.xkb_per_client_flags(keyboard(), flag, flag, none, none, none)?.reply()?;
    let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE;
    let attributes = ChangeWindowAttributesAux::new().event_mask(keys);
    Ok(connection.change_window_attributes(window, &attributes)?.check()?)
}

pub fn poll(
    connection: &RustConnection,
    composer: &mut Composer,
    events: &mut Vec<SystemEvent>,
) -> Result<(), Failure> {
    while let Some(event) = connection.poll_for_event()? {
        let (keycode, state, down) = match event {
            X11Event::KeyPress(key) => (key.detail, key.state, true),
            X11Event::KeyRelease(key) => (key.detail, key.state, false),
            _ => continue,
        };
        let key =
            by_position(keycode).or_else(|| key_in_runs(KEYSYMS, keysym(connection, keycode, 0)?));
        events.extend(key.and_then(|key| SystemEvent::key(key, down)));
        let is_shortcut = state.intersects(KeyButMask::CONTROL | KeyButMask::MOD4);
        if down
            && !is_shortcut
            && let Some(keysym) = keysym(connection, keycode, state.into())
        {
            let typed = |letter| SystemEvent::Text(TextInput::Typed(letter));
            events.extend(composer.text(keysym).chars().map(typed));
        }
    }
    Ok(())
}

pub fn character(connection: &RustConnection, scancode: u16) -> Option<char> {
    let group = connection.xkb_get_state(keyboard()).ok()?.reply().ok()?.group;
    let keycode = (scancode + FIRST_KEYCODE).try_into().ok()?;
    Keysym::new(keysym(connection, keycode, u16::from(group) << GROUP_BIT)?).key_char()
}

fn by_position(keycode: Keycode) -> Option<KeyCode> {
    layout::keys().find(|(code, _)| code + FIRST_KEYCODE == u16::from(keycode)).map(|(_, key)| key)
}

/// Returns the keysym that a key produces. `state` holds the modifiers and the group, which is the
/// index of the active layout.
fn keysym(connection: &RustConnection, keycode: Keycode, state: u16) -> Option<u32> {
    let request = xkb::GetMapRequest {
        device_spec: keyboard(),
        full: MapPart::KEY_TYPES,
        partial: MapPart::KEY_SYMS,
        first_key_sym: keycode,
        n_key_syms: 1,
        ..Default::default()
    };
    let reply = connection.send_trait_request_with_reply(request).ok()?.reply().ok()?;
    let map = reply.map.syms_rtrn?.pop()?;
    let width = usize::from(map.width);
    let group_count = map.syms.len().checked_div(width)?;
    // Wrap the group's index, because a key that is the same in every layout has only one group.
    let group = usize::from(state >> GROUP_BIT & 3).checked_rem(group_count)?;
    // The key's type maps each combination of modifiers to one of the key's shift levels.
    let types = reply.map.types_rtrn?;
    let kind = types.get(usize::from(map.kt_index[group]))?;
    let modifiers = state & u16::from(kind.mods_mask);
    let entry = kind.map.iter().find(|it| it.active && u16::from(it.mods_mask) == modifiers);
    map.syms.get(group * width + entry.map_or(0, |entry| usize::from(entry.level))).copied()
}
