//! Reads the messages in `assets/locales` that are shown outside the game, on the web page and in
//! the app stores.

use crate::paths;
use anyhow::{Result, anyhow};
use fluent_syntax::ast::{Entry, PatternElement};
use std::collections::BTreeMap;
use std::fs;

pub type Messages = BTreeMap<String, String>;

/// Returns the messages whose ids begin with `prefix`, keyed by language tag and then by the id
/// without the prefix.
pub fn messages(prefix: &str) -> Result<BTreeMap<String, Messages>> {
    let mut languages = BTreeMap::new();
    for file in paths::files(&paths::root().join("assets/locales"), "ftl")? {
        let text = fs::read_to_string(&file)?;
        let parsed = fluent_syntax::parser::parse(text.trim_start_matches('\u{feff}'));
        let entries = parsed.map_err(|(_, errors)| anyhow!("{}: {errors:?}", file.display()))?.body;
        let message = |entry: Entry<&str>| {
            let Entry::Message(message) = entry else { return None };
            let id = message.id.name.strip_prefix(prefix)?.to_owned();
            let pieces = message.value?.elements.into_iter().filter_map(|element| match element {
                PatternElement::TextElement { value } => Some(value),
                PatternElement::Placeable { .. } => None,
            });
            Some((id, pieces.collect()))
        };
        let tag = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        languages.insert(tag, entries.into_iter().filter_map(message).collect());
    }
    Ok(languages)
}
