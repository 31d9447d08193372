//! Matches a word in a level against the allowed words, in any letter case, and suggests
//! corrections.

use super::wording::fault_tr;
use crate::content::{Biome, PickupKind};
use serde::{Deserialize, Deserializer, Serializer, de};

/// A word counts as a typo of a known word if their edit distance is at most this number.
pub const TYPO_EDITS: usize = 2;

/// Returns the choice whose name is `word`. The error message lacks its subject: the caller puts
/// the key's name before it.
pub fn choose<T: Copy, E: de::Error>(
    word: &str,
    choices: impl Iterator<Item = T> + Clone,
    name: fn(T) -> &'static str,
) -> Result<T, E> {
    let word = word.trim();
    choices.clone().find(|&choice| name(choice).eq_ignore_ascii_case(word)).ok_or_else(|| {
        let word = excerpt(word);
        let advice = advice(&word, choices.map(name));
        E::custom(fault_tr!("fault-unknown-name", word, advice))
    })
}

/// A message that suggests the known word nearest to `word`, or lists all known words if none is
/// near.
pub fn advice(word: &str, known: impl Iterator<Item = &'static str> + Clone) -> String {
    let word = word.to_lowercase();
    match known.clone().map(|name| (strsim::osa_distance(&word, name), name)).min() {
        Some((..=TYPO_EDITS, name)) => fault_tr!("fault-did-you-mean", name),
        _ => {
            let names = format!("`{}`", known.collect::<Vec<&str>>().join("`, `"));
            fault_tr!("fault-use-one-of", names)
        }
    }
}

/// Shortens and escapes a word from the file, so that a one-line message can quote the word.
pub fn excerpt(word: &str) -> String {
    word.chars().take(40).flat_map(char::escape_debug).collect()
}

/// Deserializes a landscape (`Biome`) by its capitalised name, so that a suggestion for a typo
/// shows that name.
pub fn world<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Biome>, D::Error> {
    choose(&String::deserialize(input)?, Biome::ALL.into_iter(), Biome::name).map(Some)
}

/// Serializes and deserializes a pickup's kind as a single word, even if the pickup is a weapon.
pub mod pickup {
    use super::*;

    pub fn serialize<S: Serializer>(kind: &PickupKind, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(kind.id())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<PickupKind, D::Error> {
        choose(&String::deserialize(input)?, PickupKind::all(), PickupKind::id)
    }
}
