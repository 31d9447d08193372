//! The names of keys, both as they are stored in the settings and as they are shown to the player.

use macroquad::miniquad::KeyCode;

/// The key that toggles full screen. On macOS, the system reserves F11.
pub const FULL_SCREEN_KEY: &str = if cfg!(target_os = "macos") { "F10" } else { "F11" };
/// The second default key for firing. On macOS, the system reserves Ctrl with an arrow key.
pub const SECOND_FIRE_KEY: &str = if cfg!(target_os = "macos") { "Alt" } else { "Ctrl" };
/// The keys that paste when V is pressed with them.
pub const PASTE_MODIFIERS: [&str; 3] = ["Ctrl", "LeftSuper", "RightSuper"];

/// Returns the name under which a key is stored in the settings, or `None` if the key cannot be
/// bound.
pub fn key_name(key: KeyCode) -> Option<String> {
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

/// Returns the label for a key that types this character, which is usually its capital. Returns
/// `None` for whitespace and control characters.
#[cfg(not(target_os = "android"))]
pub fn key_label(typed: char) -> Option<String> {
    if typed.is_whitespace() || typed.is_control() {
        return None;
    }
    // Use the capital only if it converts back to the same letter. The capital of ς (final sigma)
    // belongs to another key, and the capital of ß is two letters.
    let capital = typed.to_uppercase().to_string();
    let converts_back = capital.to_lowercase().chars().eq([typed]);
    Some(if converts_back { capital } else { typed.into() })
}

/// Returns the key for a system's key code. Each item of `runs` is a list of keys with consecutive
/// codes, together with the code of the first key.
#[cfg(any(phone, target_os = "linux"))]
pub fn key_in_runs(runs: &[(u32, &[KeyCode])], code: u32) -> Option<KeyCode> {
    runs.iter().find_map(|(first, keys)| keys.get(code.checked_sub(*first)? as usize).copied())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Most stored names are the engine's own spellings, so an engine upgrade that changed them
    /// would break the player's key bindings.
    #[test]
    fn stored_key_names_stay_the_same() {
        use KeyCode::*;
        let keys = [Left, W, Space, RightControl, Key7, Kp4, Escape, F11, PageDown, Semicolon];
        let names =
            ["Left", "W", "Space", "Ctrl", "7", "Num 4", "Escape", "F11", "PageDown", "Semicolon"];
        assert_eq!(keys.map(|key| key_name(key).unwrap()), names);
    }

    #[test]
    fn a_key_is_labelled_with_its_capital_only_if_that_converts_back() {
        let labels = "zцςß; \t".chars().map(|typed| key_label(typed).unwrap_or_default());
        assert_eq!(labels.collect::<Vec<_>>(), ["Z", "Ц", "ς", "ß", ";", "", ""]);
    }
}
