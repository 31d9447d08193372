//! Looking messages up in the Fluent catalogue.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::sync::LazyLock;

pub(super) const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // The typeface has no glyphs for the marks that would set each variable's direction apart.
    bundle.set_use_isolating(false);
    // A test sees that it parses. If a line did not, the rest would still serve.
    let resource = FluentResource::try_new(ENGLISH.into()).unwrap_or_else(|(rest, _)| rest);
    bundle.add_resource_overriding(resource);
    bundle
});

/// A message that is missing fails a test, and shows a player its id.
pub fn message<const N: usize>(id: &str, variables: [(&str, FluentValue); N]) -> String {
    let found = format(id, &variables.into_iter().collect());
    debug_assert!(found.is_some(), "the catalogue has no message {id}");
    found.unwrap_or_else(|| id.to_owned())
}

/// For a message that only some rows of a table have.
pub fn optional_message<const N: usize>(
    id: &str,
    variables: [(&str, FluentValue); N],
) -> Option<String> {
    format(id, &variables.into_iter().collect())
}

fn format(id: &str, variables: &FluentArgs) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => CATALOGUE.get_message(id)?.get_attribute(attribute)?.value(),
        None => CATALOGUE.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let text = CATALOGUE.format_pattern(pattern, Some(variables), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text.into_owned())
}
