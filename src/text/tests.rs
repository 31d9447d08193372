use super::catalogue::ENGLISH;
use super::tr;
use crate::content::ships::{ShipPaint, Trail};
use crate::content::{Biome, EnemyKind, Feat, Lesson, PickupKind, ShipKind, Upgrade, WeaponKind};
use crate::session::Mode;
use std::collections::BTreeSet;
use std::path::Path;

/// Messages with these starts are looked up by a table's ids, and each table's test sees to them.
const BY_ID: [&str; 15] = [
    "feat-", "world-", "weapon-", "pickup-", "boss-", "lesson-", "setting-", "key-", "enemy-",
    "ship-", "paint-", "trail-", "upgrade-", "mode-", "item-",
];

fn ids() -> Vec<&'static str> {
    let starts = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    starts.filter_map(|line| line.split(' ').next()).collect()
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
fn the_catalogue_parses_and_has_each_id_once() {
    assert!(fluent_bundle::FluentResource::try_new(ENGLISH.into()).is_ok());
    assert_eq!(ids().len(), BTreeSet::from_iter(ids()).len());
}

#[test]
fn no_message_is_missing_or_unused() {
    let source =
        source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).replace("str!(", "");
    let calls = source.split("tr!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"'));
    let asked: Vec<_> = calls.filter_map(|call| call.split(['"', '.']).next()).collect();
    assert!(asked.len() > 50);
    for id in asked {
        assert!(ids().contains(&id), "{id} is missing");
    }
    for id in ids().into_iter().filter(|id| !BY_ID.iter().any(|start| id.starts_with(start))) {
        assert!(source.contains(&format!("\"{id}\"")), "{id} is unused");
    }
}

#[test]
fn each_row_of_content_has_its_words_and_there_are_no_others() {
    let bosses = EnemyKind::ALL.into_iter().filter(|kind| kind.spec().is_boss);
    let boosts = PickupKind::all().filter(|kind| !matches!(kind, PickupKind::Weapon(_)));
    let items = crate::level::draft::Item::ALL.map(|item| item.id());
    let tables = [
        ("item-", items.iter().map(String::as_str).collect()),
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
        ("mode-", Mode::ALL.map(Mode::id).to_vec()),
        ("lesson-", Lesson::ALL.map(Lesson::id).to_vec()),
    ];
    for (start, rows) in tables {
        let worded: BTreeSet<_> =
            ids().into_iter().filter_map(|id| id.strip_prefix(start)).collect();
        assert_eq!(worded, BTreeSet::from_iter(rows), "the messages that begin {start}");
    }
}

#[test]
fn counts_take_their_plural_and_a_players_text_stays_text() {
    let hits = [0, 1, 2].map(|count| tr!("result-hits", count = count));
    assert_eq!(hits, ["untouched", "1 hit", "2 hits"]);
    assert_eq!(tr!("levels-reloaded", name = "{ $name }"), "{ $name } was reloaded.");
}
