use super::{Language, catalogue, tr};
use crate::content::expedition::{Kit, RankRule, SectorKind};
use crate::content::ships::{ShipPaint, Trail};
use crate::content::{Biome, EnemyKind, Feat, Lesson, PickupKind, ShipKind, Upgrade, WeaponKind};
use crate::session::Mode;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The prefixes of message ids that the game builds at run time from the ids of its weapons,
/// enemies and other data. Other tests check these messages against that data.
const TABLE_PREFIXES: [&str; 22] = [
    "feat-", "world-", "weapon-", "pickup-", "boss-", "lesson-", "setting-", "key-", "enemy-",
    "ship-", "paint-", "trail-", "upgrade-", "mode-", "item-", "mission-", "kit-", "rank-",
    "sector-", "piece-", "field-", "option-",
];

/// The prefixes of messages that only `build.rs` and `cargo xtask` read.
const BUILD_PREFIXES: [&str; 3] = ["language-name", "page-", "store-"];

type Variables = BTreeSet<String>;

/// Returns every message and attribute of a language, as `id` or `id.attribute`, with the variables
/// that it uses.
fn patterns(language: Language) -> BTreeMap<String, Variables> {
    let file = format!("{}/assets/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.tag());
    let text = std::fs::read_to_string(&file).unwrap();
    let parsed = fluent_syntax::parser::parse(text.trim_start_matches('\u{feff}'));
    let mut patterns = BTreeMap::new();
    for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{file}: {errors:?}")).body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes =
            message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
        for (id, pattern) in
            message.value.iter().map(|value| (id.to_owned(), value)).chain(attributes)
        {
            assert!(
                patterns.insert(id.clone(), variables(pattern)).is_none(),
                "{file} has {id} twice"
            );
        }
    }
    patterns
}

fn variables(pattern: &Pattern<&str>) -> Variables {
    let named = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        InlineExpression::StringLiteral { .. } => None,
        other => panic!("{other:?} is not a variable: has it lost its $?"),
    };
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(it) } => {
            Vec::from_iter(named(it))
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|it| variables(&it.value)).chain(named(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn ids() -> Vec<&'static str> {
    let ids = patterns(Language::ENGLISH).into_keys().filter(|id| is_in_the_game(id));
    let ids = BTreeSet::from_iter(ids.filter_map(|id| Some(id.split('.').next()?.to_owned())));
    ids.into_iter().map(|id| &*id.leak()).collect()
}

fn is_in_the_game(id: &str) -> bool {
    !BUILD_PREFIXES.iter().any(|prefix| id.starts_with(prefix))
}

/// Formats every message of the game in the current language, with `number` as the value of every
/// variable.
pub fn every_message(number: u32) -> BTreeMap<String, String> {
    let patterns = patterns(Language::current()).into_iter().filter(|(id, _)| is_in_the_game(id));
    let format = |(id, variables): (String, Variables)| {
        let text =
            catalogue::format(&id, &variables.into_iter().map(|name| (name, number)).collect());
        (id.clone(), text.unwrap_or_else(|| panic!("{id} was not packed")))
    };
    patterns.map(format).collect()
}

fn source_under(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => source_under(path),
        false => std::fs::read_to_string(path).unwrap(),
    };
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.file_stem().unwrap() != "tests").map(|path| read(&path)).collect()
}

#[test]
fn every_language_has_just_the_messages_and_the_variables_that_english_has() {
    let english = patterns(Language::ENGLISH);
    for language in Language::all() {
        let own = patterns(language);
        let tag = language.tag();
        for id in english.keys().chain(own.keys()) {
            assert_eq!(
                own.get(id),
                english.get(id),
                "{tag}: {id} differs from English, which is on the right"
            );
        }
        for number in [0, 1, 2, 5, 21] {
            assert!(
                language.during(|| every_message(number)).values().all(|text| !text.is_empty())
            );
        }
    }
}

#[test]
fn a_system_locale_maps_to_the_nearest_language() {
    let found = |tag| Language::nearest(tag).map(Language::tag);
    let tags = ["de", "en-GB", "pt_PT.UTF-8", "zh-Hans-CN", "ZH-cn", "JA", "fil", "C", ""];
    let wanted = ["de", "en", "pt-BR", "zh-Hans", "zh-Hans", "ja", "", "", ""];
    assert_eq!(tags.map(|tag| found(tag).unwrap_or_default()), wanted);
}

#[test]
fn no_message_is_missing_or_unused() {
    let source =
        source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).replace("str!(", "");
    let calls = source.split("tr!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"'));
    let asked: Vec<_> = calls.filter_map(|call| call.split(['"', '.']).next()).collect();
    assert!(asked.len() > 50);
    let ids = ids();
    for id in asked {
        assert!(ids.contains(&id), "{id} is missing");
    }
    for id in
        ids.into_iter().filter(|id| !TABLE_PREFIXES.iter().any(|prefix| id.starts_with(prefix)))
    {
        let is_used = ['"', '.'].iter().any(|end| source.contains(&format!("\"{id}{end}")));
        assert!(is_used, "{id} is unused");
    }
}

#[test]
fn content_tables_and_their_messages_match_exactly() {
    let bosses = EnemyKind::ALL.into_iter().filter(|kind| kind.spec().is_boss);
    let boosts = PickupKind::all().filter(|kind| !matches!(kind, PickupKind::Weapon(_)));
    let of_editor = crate::level::editing::tests::messages();
    let of_editor = |prefix| of_editor.iter().filter_map(|id| id.strip_prefix(prefix)).collect();
    let tables = [
        ("item-", of_editor("item-")),
        ("piece-", of_editor("piece-")),
        ("field-", of_editor("field-")),
        ("option-", of_editor("option-")),
        ("world-", Biome::ALL.map(Biome::id).to_vec()),
        ("weapon-", WeaponKind::ALL.map(WeaponKind::id).to_vec()),
        ("pickup-", boosts.map(PickupKind::id).chain(["weapon"]).collect()),
        ("boss-", bosses.map(EnemyKind::id).collect()),
        ("feat-", Feat::ALL.map(Feat::id).to_vec()),
        ("enemy-", EnemyKind::ALL.map(EnemyKind::id).to_vec()),
        ("ship-", ShipKind::ALL.map(ShipKind::id).to_vec()),
        ("paint-", ShipPaint::ALL.map(ShipPaint::id).to_vec()),
        ("trail-", Trail::ALL.map(Trail::id).to_vec()),
        ("upgrade-", Upgrade::ALL.map(Upgrade::id).to_vec()),
        ("kit-", Kit::ALL.map(Kit::id).to_vec()),
        ("rank-", RankRule::ALL.map(RankRule::id).to_vec()),
        ("sector-", SectorKind::ALL.map(SectorKind::id).to_vec()),
        ("mode-", Mode::ALL.map(Mode::id).to_vec()),
        ("lesson-", Lesson::ALL.map(Lesson::id).to_vec()),
    ];
    for (prefix, rows) in tables {
        let worded: BTreeSet<_> =
            ids().into_iter().filter_map(|id| id.strip_prefix(prefix)).collect();
        assert_eq!(worded, BTreeSet::from_iter(rows), "the messages that begin {prefix}");
    }
    for hazard in crate::content::HazardKind::ALL {
        assert!(ids().contains(&hazard.spec().loss_message), "{hazard:?}");
    }
}

#[test]
fn counts_use_plurals_and_variables_are_not_parsed_as_fluent() {
    let hits = [0, 1, 2].map(|count| tr!("result-hits", count = count));
    assert_eq!(hits, ["no hits", "1 hit", "2 hits"]);
    assert_eq!(tr!("levels-reloaded", name = "{ $name }"), "{ $name } was reloaded.");
}
