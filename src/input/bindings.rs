//! The key bindings. They are stored by field name, so no field may be renamed.

use super::Key;
use crate::platform::SECOND_FIRE_KEY;
use serde::{Deserialize, Serialize};

/// The letters that can be given to a control that has no key, starting with those nearest to the
/// left hand. P and R are left out, because they pause and restart.
const SPARE_LETTERS: &str = "CXZVEQGBTHYNUJMIKOL";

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
        rebind(&mut self.lists_mut(), key as usize, name.to_owned());
    }

    /// If several controls have the same key, only the first control keeps the key. Any control
    /// that has no key then gets a free letter. Conflicts arise when a player has bound a key that
    /// a later release uses as the default for a new control.
    pub fn resolve_conflicts(&mut self) {
        let mut taken = Vec::new();
        for names in self.lists_mut() {
            names.retain(|name| !taken.contains(name));
            taken.extend(names.clone());
        }
        let mut free = SPARE_LETTERS.chars().map(String::from).filter(|name| !taken.contains(name));
        for names in self.lists_mut().into_iter().filter(|names| names.is_empty()) {
            names.extend(free.next());
        }
    }

    pub fn names_mut(&mut self, key: Key) -> &mut Vec<String> {
        self.lists_mut()[key as usize]
    }

    fn lists_mut(&mut self) -> [&mut Vec<String>; Key::ALL.len()] {
        [
            &mut self.left,
            &mut self.right,
            &mut self.up,
            &mut self.down,
            &mut self.climb,
            &mut self.fire,
            &mut self.dash,
            &mut self.dive,
            &mut self.turn,
        ]
    }
}

/// Binds `input` to the control `lists[index]`, replacing that control's first binding. If `input`
/// was another control's only binding, that other control gets the replaced binding.
pub(super) fn rebind<T: PartialEq>(lists: &mut [&mut Vec<T>], index: usize, input: T) {
    let owner = lists.iter().position(|list| list.contains(&input));
    if let Some(owner) = owner {
        lists[owner].retain(|bound| *bound != input);
    }
    let list = &mut lists[index];
    let displaced = (owner != Some(index) && !list.is_empty()).then(|| list.remove(0));
    list.insert(0, input);
    if let Some(owner) = owner.filter(|&owner| lists[owner].is_empty()) {
        lists[owner].extend(displaced);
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
    fn stored_keys_are_kept_and_dive_and_u_turn_get_free_ones() {
        let stored = r#"{"climb":["C"],"fire":["E","X"],"by_position":true}"#;
        let mut keys: KeyBindings = serde_json::from_str(stored).unwrap();
        keys.resolve_conflicts();
        let names =
            [Key::Climb, Key::Fire, Key::Dive, Key::Turn].map(|key| keys.names(key).join("+"));
        assert_eq!(names, ["C", "E+X", "Z", "V"]);
    }

    #[test]
    fn taking_a_controls_only_key_swaps_the_two() {
        let mut keys = KeyBindings::default();
        keys.bind(Key::Fire, "Space");
        assert_eq!(keys.names(Key::Fire), ["Space", "Ctrl"]);
        assert_eq!(keys.names(Key::Climb), ["F"]);
    }
}
