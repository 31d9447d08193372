//! Converts the key bindings in a profile of version 1.
//!
//! Version 1 names a key by the letter that the key types. Later versions name a key by its
//! position, which is the letter that the key types on a US keyboard.

use crate::input::{Key, KeyBindings};
use crate::storage::profile::Profile;

/// The positions, other than A to Z, that type a letter in some keyboard layouts.
const PUNCTUATION_POSITIONS: [&str; 4] = ["Semicolon", "Comma", "Period", "Slash"];

impl Profile {
    /// Converts key bindings from letters to positions, unless they are converted already.
    /// `letter_at` returns the letter that the player's keyboard types at a position.
    pub fn migrate_keys(&mut self, letter_at: impl Fn(&str) -> Option<String>) {
        let keys = &mut self.settings.keys;
        if !keys.by_position {
            keys.by_position = true;
            convert_chosen_keys(keys, letter_at);
            keys.resolve_conflicts();
        }
    }
}

/// Converts the keys that the player chose. A default binding keeps its name.
fn convert_chosen_keys(keys: &mut KeyBindings, letter_at: impl Fn(&str) -> Option<String>) {
    let position_of = |letter: &String| {
        let mut positions =
            ('A'..='Z').map(String::from).chain(PUNCTUATION_POSITIONS.map(String::from));
        positions.find(|position| letter_at(position).as_ref() == Some(letter))
    };
    let defaults = KeyBindings::default();
    let stored = keys.clone();
    for key in Key::ALL {
        keys.names_mut(key).retain(|name| defaults.names(key).contains(name));
    }
    for key in Key::ALL {
        let chosen = stored.names(key).iter().filter(|name| !defaults.names(key).contains(name));
        for letter in chosen.rev() {
            let position = position_of(letter).unwrap_or_else(|| letter.clone());
            for other in Key::ALL {
                keys.names_mut(other).retain(|bound| *bound != position);
            }
            keys.names_mut(key).insert(0, position);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_were_bound_by_their_letters_stay_under_the_same_fingers() {
        let french = |position: &str| {
            let letter = match position {
                "Q" => "A",
                "A" => "Q",
                "W" => "Z",
                "Z" => "W",
                "Semicolon" => "M",
                "M" => ",",
                _ => return None,
            };
            Some(letter.into())
        };
        let stored = r#"{"left":["Q","A"],"up":["Z","W"],"climb":["M"],"fire":["F","Ctrl"]}"#;
        let mut profile = Profile::default();
        profile.settings.keys = serde_json::from_str(stored).unwrap();
        for _ in 0..2 {
            profile.migrate_keys(french);
            let names = Key::ALL.map(|key| profile.settings.keys.names(key).join("+"));
            assert_eq!(
                names,
                ["A", "Right+D", "W", "Down+S", "Semicolon", "F+Ctrl", "Shift", "C", "E"]
            );
        }
    }
}
