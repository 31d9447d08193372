//! The names of keys as shown on screen. Keys are bound by physical position, so their names depend
//! on the keyboard layout.

use super::catalogue::optional_message;
use crate::platform::Platform;
use std::collections::BTreeMap;

/// A cache of the characters that are printed on the player's keys. Asking the system in every
/// frame would be too slow.
#[derive(Clone, Debug, Default)]
pub struct KeyLabels(BTreeMap<String, String>);

impl KeyLabels {
    pub fn read<'a>(platform: &dyn Platform, names: impl Iterator<Item = &'a String>) -> Self {
        Self(names.filter_map(|name| Some((name.clone(), platform.key_label(name)?))).collect())
    }

    pub fn of(&self, name: &str) -> String {
        optional_message(&format!("key-name.{name}"), [])
            .or_else(|| self.0.get(name).cloned())
            .unwrap_or_else(|| name.to_owned())
    }
}
