//! Looks up messages in the current language's Fluent catalogue.

use super::language::{Language, PACKED};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::sync::OnceLock;

type Catalogue = FluentBundle<FluentResource>;

fn catalogue(language: Language) -> &'static Catalogue {
    static CATALOGUES: [OnceLock<Catalogue>; PACKED.len()] = [const { OnceLock::new() }; _];
    CATALOGUES[language.0].get_or_init(|| {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
        // Turn off Fluent's Unicode isolation marks, because they would also appear in logs and in
        // shared text.
        bundle.set_use_isolating(false);
        // A test checks that every catalogue parses. After a parse error, the valid messages are
        // still used.
        bundle.add_resource_overriding(
            FluentResource::try_new(language.source()).unwrap_or_else(|(rest, _)| rest),
        );
        bundle
    })
}

/// Returns a message in the current language. For a missing message, a debug build panics and a
/// release build returns the id.
pub fn message<const N: usize>(id: &str, variables: [(&str, FluentValue); N]) -> String {
    let found = optional_message(id, variables);
    debug_assert!(found.is_some(), "the catalogue has no message {id}");
    found.unwrap_or_else(|| id.to_owned())
}

/// Returns a translated message, or `None` if the current language has no message with this id. Use
/// this for optional text, which only some entries of a game data table have.
pub fn optional_message<const N: usize>(
    id: &str,
    variables: [(&str, FluentValue); N],
) -> Option<String> {
    format(id, &variables.into_iter().collect())
}

pub(super) fn format(id: &str, variables: &FluentArgs) -> Option<String> {
    let catalogue = catalogue(Language::current());
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => catalogue.get_message(id)?.get_attribute(attribute)?.value(),
        None => catalogue.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let text = catalogue.format_pattern(pattern, Some(variables), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text.into_owned())
}
