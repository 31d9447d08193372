//! The key bindings. They are stored by field name, so no field may be renamed.

use super::Key;
use crate::platform::SECOND_FIRE_KEY;
use serde::{Deserialize, Serialize};

/// The names of the keyboard keys that are bound to each control. The player's own choice is first
/// in each list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeyBindings {
    left: Vec<String>,
    right: Vec<String>,
    up: Vec<String>,
    down: Vec<String>,
    climb: Vec<String>,
    fire: Vec<String>,
    dash: Vec<String>,
    /// Whether the names refer to physical key positions. Version 1 of the profile named each key
    /// by the letter that it typed.
    #[serde(default)]
    by_position: bool,
}

impl Default for KeyBindings {
    fn default() -> Self {
        let names = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
        Self {
            left: names(&["Left", "A"]),
            right: names(&["Right", "D"]),
            up: names(&["Up", "W"]),
            down: names(&["Down", "S"]),
            climb: names(&["Space"]),
            fire: names(&["F", SECOND_FIRE_KEY]),
            dash: names(&["Shift"]),
            by_position: true,
        }
    }
}

impl KeyBindings {
    pub fn names(&self, key: Key) -> &[String] {
        [&self.left, &self.right, &self.up, &self.down, &self.climb, &self.fire, &self.dash]
            [key as usize]
    }

    /// The name of every key that is bound.
    pub fn all_names(&self) -> impl Iterator<Item = &String> {
        Key::ALL.into_iter().flat_map(|key| self.names(key))
    }

    pub fn key_named(&self, name: &str) -> Option<Key> {
        Key::ALL.into_iter().find(|&key| self.names(key).iter().any(|bound| bound == name))
    }

    /// Binds the key `name` to a control, replacing that control's first key. If `name` was the
    /// only key of another control, that control gets the replaced key, so that every control keeps
    /// a key.
    pub fn bind(&mut self, key: Key, name: &str) {
        let owner = self.key_named(name);
        if let Some(owner) = owner {
            self.names_mut(owner).retain(|bound| bound != name);
        }
        let names = self.names_mut(key);
        let displaced = (owner != Some(key) && !names.is_empty()).then(|| names.remove(0));
        names.insert(0, name.to_owned());
        if let Some(owner) = owner.filter(|&owner| self.names(owner).is_empty()) {
            self.names_mut(owner).extend(displaced);
        }
    }

    /// Converts bindings that were stored as letters to physical key positions. `label` returns the
    /// letter that the key at a position types.
    pub fn convert_to_positions(&mut self, label: impl Fn(&str) -> Option<String>) {
        if self.by_position {
            return;
        }
        self.by_position = true;
        let positions = ('A'..='Z')
            .map(String::from)
            .chain(["Semicolon", "Comma", "Period", "Slash"].map(String::from));
        let labelled: Vec<_> = positions.filter_map(|name| Some((label(&name)?, name))).collect();
        let defaults = Self::default();
        let before = self.clone();
        for key in Key::ALL {
            self.names_mut(key).retain(|name| defaults.names(key).contains(name));
        }
        for key in Key::ALL {
            for letter in
                before.names(key).iter().rev().filter(|name| !defaults.names(key).contains(name))
            {
                let name = labelled
                    .iter()
                    .find(|(label, _)| label == letter)
                    .map_or(letter, |(_, name)| name);
                for other in Key::ALL {
                    self.names_mut(other).retain(|bound| bound != name);
                }
                self.names_mut(key).insert(0, name.clone());
            }
        }
        // Version 1 of the profile had no Dash, so the player may have bound Shift to another
        // control.
        if self.dash.is_empty() {
            let free = ('C'..='Z').map(String::from).find(|name| self.key_named(name).is_none());
            self.dash.extend(free);
        }
    }

    fn names_mut(&mut self, key: Key) -> &mut Vec<String> {
        match key {
            Key::Left => &mut self.left,
            Key::Right => &mut self.right,
            Key::Up => &mut self.up,
            Key::Down => &mut self.down,
            Key::Climb => &mut self.climb,
            Key::Fire => &mut self.fire,
            Key::Dash => &mut self.dash,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_key_replaces_the_first_and_keeps_the_second() {
        let mut keys = KeyBindings::default();
        keys.bind(Key::Left, "J");
        assert_eq!(keys.names(Key::Left), ["J", "A"]);
        keys.bind(Key::Left, "A");
        assert_eq!(keys.names(Key::Left), ["A", "J"]);
        assert_eq!(keys.key_named("Left"), None);
    }

    #[test]
    fn taking_a_controls_only_key_swaps_the_two() {
        let mut keys = KeyBindings::default();
        keys.bind(Key::Fire, "Space");
        assert_eq!(keys.names(Key::Fire), ["Space", "Ctrl"]);
        assert_eq!(keys.names(Key::Climb), ["F"]);
    }

    #[test]
    fn keys_that_were_bound_by_their_letters_stay_under_the_same_fingers() {
        let french = |name: &str| {
            let swapped =
                [("Q", "A"), ("A", "Q"), ("W", "Z"), ("Z", "W"), ("Semicolon", "M"), ("M", ",")];
            swapped
                .into_iter()
                .find(|(position, _)| *position == name)
                .map(|(_, letter)| letter.into())
        };
        let stored = r#"{"left":["Q","A"],"up":["Z","W"],"climb":["M"],"fire":["F","Ctrl"]}"#;
        let mut keys: KeyBindings = serde_json::from_str(stored).unwrap();
        for _ in 0..2 {
            keys.convert_to_positions(french);
            let names = Key::ALL.map(|key| keys.names(key).join("+"));
            assert_eq!(names, ["A", "Right+D", "W", "Down+S", "Semicolon", "F+Ctrl", "Shift"]);
        }
    }
}
