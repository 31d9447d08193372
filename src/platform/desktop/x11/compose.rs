//! Dead keys and the Compose key, through libxkbcommon, which the engine has already loaded.

use std::ffi::CString;
use std::ptr::NonNull;
use xkbcommon_dl::{
    XkbCommonCompose, xkb_compose_compile_flags, xkb_compose_feed_result, xkb_compose_state,
    xkb_compose_state_flags, xkb_compose_status, xkb_context_flags, xkbcommon_compose_option,
    xkbcommon_option,
};
use xkeysym::{Keysym, key};

/// Turns keysyms into text.
#[derive(Default)]
pub struct Composer {
    /// The compose state. Loading its table takes about one frame, so it is created at the first
    /// key that needs it.
    sequence: Option<Sequence>,
}

/// libxkbcommon's state for a sequence of keys that types one character. It is never freed.
struct Sequence {
    library: &'static XkbCommonCompose,
    state: NonNull<xkb_compose_state>,
}

impl Composer {
    /// Returns the text that a key press types. A key that starts or continues an unfinished
    /// sequence types nothing.
    pub fn text(&mut self, keysym: u32) -> String {
        let begins_sequence =
            keysym == key::Multi_key || (key::dead_grave..=key::dead_greek).contains(&keysym);
        if begins_sequence && self.sequence.is_none() {
            let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(std::env::var);
            // Compose tables differ little, so a locale that has no table falls back to the "C"
            // locale's table.
            let mut locales = locale.filter(|name| !name.is_empty()).take(1).chain(["C".into()]);
            self.sequence = locales.find_map(Sequence::in_locale);
        }
        let composed = self.sequence.as_mut().and_then(|sequence| sequence.feed(keysym));
        composed.unwrap_or_else(|| String::from_iter(Keysym::new(keysym).key_char()))
    }
}

impl Sequence {
    fn in_locale(locale: String) -> Option<Self> {
        let base = xkbcommon_option()?;
        let library = xkbcommon_compose_option()?;
        let locale = CString::new(locale).ok()?;
        // SAFETY: each pointer is checked before it is used. A state keeps its table alive, and a
        // table keeps its context alive.
        unsafe {
            let context = (base.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_FLAGS);
            let context = NonNull::new(context)?.as_ptr();
            let flags = xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
            let table =
                (library.xkb_compose_table_new_from_locale)(context, locale.as_ptr(), flags);
            (base.xkb_context_unref)(context);
            let table = NonNull::new(table)?.as_ptr();
            let flags = xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
            let state = (library.xkb_compose_state_new)(table, flags);
            (library.xkb_compose_table_unref)(table);
            Some(Self { library, state: NonNull::new(state)? })
        }
    }

    /// Adds a key to the sequence, and returns the text that it types. Returns `None` if the key is
    /// not part of a sequence.
    fn feed(&mut self, keysym: u32) -> Option<String> {
        let library = self.library;
        let state = self.state.as_ptr();
        let mut text = [0_u8; 64];
        // SAFETY: the state is alive, and the library writes no more than the buffer's length.
        let length = unsafe {
            let fed = (library.xkb_compose_state_feed)(state, keysym);
            if matches!(fed, xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED) {
                return None;
            }
            match (library.xkb_compose_state_get_status)(state) {
                xkb_compose_status::XKB_COMPOSE_COMPOSING => 0,
                xkb_compose_status::XKB_COMPOSE_COMPOSED => (library.xkb_compose_state_get_utf8)(
                    state,
                    text.as_mut_ptr().cast(),
                    text.len(),
                ),
                _ => return None,
            }
        };
        Some(String::from_utf8_lossy(text.get(..usize::try_from(length).ok()?)?).into())
    }
}
