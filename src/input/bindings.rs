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
    dive: Vec<String>,
    turn: Vec<String>,
    /// Whether the names refer to physical key positions. Version 1 of the profile named each key
    /// by the letter that it typed, and `Profile::migrate_keys` converts those names.
    #[serde(default)]
    pub by_position: bool,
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
            dive: names(&["C"]),
            turn: names(&["E"]),
            by_position: true,
        }
    }
}

impl KeyBindings {
    pub fn names(&self, key: Key) -> &[String] {
        [
            &self.left,
            &self.right,
            &self.up,
            &self.down,
            &self.climb,
            &self.fire,
            &self.dash,
            &self.dive,
            &self.turn,
        ][key as usize]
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

    pub fn names_mut(&mut self, key: Key) -> &mut Vec<String> {
        match key {
            Key::Left => &mut self.left,
            Key::Right => &mut self.right,
            Key::Up => &mut self.up,
            Key::Down => &mut self.down,
            Key::Climb => &mut self.climb,
            Key::Fire => &mut self.fire,
            Key::Dash => &mut self.dash,
            Key::Dive => &mut self.dive,
            Key::Turn => &mut self.turn,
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
}
