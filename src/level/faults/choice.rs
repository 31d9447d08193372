//! Matches a word of a level, in any letter case, to those that may stand there.

use super::wording::fault_tr;
use crate::content::{Biome, PickupKind};
use serde::{Deserialize, Deserializer, Serializer, de};

/// The most edits between a word and one that it may be a typo of.
pub const TYPO_EDITS: usize = 2;

/// The choice that `word` names. The error ends a sentence that begins with the word's key.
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

/// Suggests the nearest of the known words, or else lists them all.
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

/// As much of a word from the file as is fit to quote in one line.
pub fn excerpt(word: &str) -> String {
    word.chars().take(40).flat_map(char::escape_debug).collect()
}

/// Worlds are suggested by their names, which have capitals.
pub fn world<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Biome>, D::Error> {
    choose(&String::deserialize(input)?, Biome::ALL.into_iter(), Biome::name).map(Some)
}

/// A pickup is one word, whether it is a weapon or not.
pub mod pickup {
    use super::*;

    pub fn serialize<S: Serializer>(kind: &PickupKind, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(kind.id())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<PickupKind, D::Error> {
        choose(&String::deserialize(input)?, PickupKind::all(), PickupKind::id)
    }
}
