//! A level's identity: a checksum of everything that affects a flight. Displayed text, medals and
//! the formatting of the file do not affect the identity.
//!
//! Records, ghosts and share codes depend on this number, so the method must never change. The
//! number is the CRC-32 of a canonical text followed by the heightmap's bytes. Only this file
//! defines that text: the order of `LevelDoc`'s fields and the `toml` crate's writer have no
//! effect.

use crate::level::doc::LevelDoc;
use std::fmt::Write;
use toml::{Table, Value};

/// Pairs of a table's path and the canonical order of that table's keys. A key that is not listed,
/// such as `rules`, is written after the listed keys in alphabetical order. Never add to this list.
const KEY_ORDER: [(&str, &str); 17] = [
    (
        "",
        "format world hour weather half_size ceiling climb_speed sink_speed terrain start objective \
         rings enemies pickups objectives solids hazards triggers scenery vehicles boss",
    ),
    ("terrain", "kind seed height file flood peaks valleys"),
    ("terrain.peaks", "centre radius height crater"),
    ("terrain.valleys", "points width floor"),
    ("start", "position above_ground yaw weapon power ship shield"),
    ("objective", OBJECTIVE_KEYS),
    ("objectives", OBJECTIVE_KEYS),
    (
        "rings",
        "position trail circle radius from clockwise worth objective count above_ground rides",
    ),
    (
        "enemies",
        "kind position above_ground leash sight speed count spread rise target wave per_wave name \
         anchor objective respawn held_by rides raids formation yaw length",
    ),
    ("pickups", "kind position above_ground respawn"),
    (
        "solids",
        "kind name position above_ground size yaw pitch roll material colour gap gap_at count step \
         health target objective ward armoured rides mover",
    ),
    (
        "solids.mover",
        "kind seconds axis pivot angle offset rest points speed repeats head_start stagger",
    ),
    (
        "hazards",
        "kind name position above_ground to radius height speed every seconds head_start range rides",
    ),
    (
        "triggers",
        "zone radius above_ground time rings kills destroyed objective start stop open hour weather \
         checkpoint next_objective",
    ),
    ("scenery", "kind position above_ground"),
    (
        "vehicles",
        "name route circuit above_ground jointed speed slowest lead head_start surge rival",
    ),
    ("boss", "name vehicle objective"),
];
const OBJECTIVE_KEYS: &str =
    "kind count in_order seconds time_limit wave_seconds upgrade_every vehicle lead place to";

/// Computes a level's identity: the checksum of everything that affects a flight. The name of the
/// heightmap's file has no effect on the result.
pub fn of(mut doc: LevelDoc, image: Option<&[u8]>) -> u32 {
    if let Some((terrain, image)) = doc.terrain.as_mut().zip(image) {
        terrain.file = Some(format!("heightmap-{:08x}.png", crc32fast::hash(image)));
    }
    with_file_name(doc, image)
}

/// Computes the checksum of a document as `of` does, except that the name of the heightmap's file
/// affects the result.
pub fn with_file_name(doc: LevelDoc, image: Option<&[u8]>) -> u32 {
    let mut text = String::new();
    if let Ok(root) = Table::try_from(without_presentation(doc)) {
        write_table(&mut text, "", &root);
    }
    of_text(&text, image)
}

/// The CRC-32 of a text followed by a heightmap's bytes.
pub fn of_text(text: &str, image: Option<&[u8]>) -> u32 {
    let mut hash = crc32fast::Hasher::new();
    hash.update(text.as_bytes());
    hash.update(image.unwrap_or_default());
    hash.finalize()
}

/// Removes the parts of a document that do not affect a flight.
fn without_presentation(mut doc: LevelDoc) -> LevelDoc {
    doc.name = None;
    doc.brief = None;
    doc.maker = None;
    doc.based_on = None;
    doc.proved = None;
    doc.medals = None;
    doc.teach.clear();
    doc.challenges.clear();
    for trigger in &mut doc.triggers {
        trigger.say = None;
    }
    if let Some(boss) = &mut doc.boss {
        boss.name.clear();
    }
    doc
}

/// Writes a table as canonical text: a line for each plain value, and then each inner table after a
/// blank line and a header.
fn write_table(text: &mut String, path: &str, table: &Table) {
    let order = KEY_ORDER.iter().find(|(name, _)| *name == path).map_or("", |(_, keys)| keys);
    let mut entries = Vec::from_iter(table);
    entries.sort_by_cached_key(|&(key, _)| {
        (order.split(' ').position(|known| known == key).unwrap_or(usize::MAX), key)
    });
    let (inner, plain): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|(_, value)| !tables_in(value).is_empty());
    for (key, value) in plain {
        text.extend([key, " = "]);
        write_value(text, value);
        text.push('\n');
    }
    for (key, value) in inner {
        let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
        let (open, close) = if value.is_array() { ("\n[[", "]]\n") } else { ("\n[", "]\n") };
        for table in tables_in(value) {
            text.extend([open, &path, close]);
            write_table(text, &path, table);
        }
    }
}

fn tables_in(value: &Value) -> Vec<&Table> {
    match value {
        Value::Table(table) => vec![table],
        Value::Array(items) => items.iter().filter_map(Value::as_table).collect(),
        _ => Vec::new(),
    }
}

fn write_value(text: &mut String, value: &Value) {
    // Writing to a `String` cannot fail.
    let _ = match value {
        Value::Boolean(flag) => write!(text, "{flag}"),
        Value::Integer(whole) => write!(text, "{whole}"),
        // Every decimal number in a level is an `f32`, so print the number as an `f32`.
        Value::Float(number) if number.fract() == 0.0 => write!(text, "{}.0", *number as f32),
        Value::Float(number) => write!(text, "{}", *number as f32),
        Value::String(words) => write!(text, "{0}{words}{0}", quotes_for(words)),
        Value::Array(items) => {
            text.push('[');
            for (index, item) in items.iter().enumerate() {
                if index > 0 {
                    text.push_str(", ");
                }
                write_value(text, item);
            }
            write!(text, "]")
        }
        // Levels contain no dates, and `write_table` writes the tables itself.
        Value::Datetime(_) | Value::Table(_) => Ok(()),
    };
}

/// The first of TOML's four kinds of quotes that can enclose `words` without escapes.
fn quotes_for(words: &str) -> &'static str {
    if !words.contains(['"', '\\']) {
        "\""
    } else if !words.contains('\'') {
        "'"
    } else if !words.contains('\\') && !words.contains("\"\"\"") {
        "\"\"\""
    } else {
        "'''"
    }
}

#[cfg(test)]
mod tests {
    use crate::level::{Source, find};
    use crate::storage::read_level;
    use std::collections::BTreeSet;
    use std::path::Path;

    fn fixture(name: &str) -> Source {
        read_level(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
            .unwrap()
    }

    /// Players' records are stored under these checksums. If this test fails, fix the code and do
    /// not change the numbers.
    #[test]
    fn identities_match_the_numbers_in_released_saves() {
        let levels = ["level-1.toml", "level-2.toml", "level-every-key.toml"].map(fixture);
        assert_eq!(levels.map(|level| level.identity()), [0x7d13_962e, 0xd728_3249, 0x1788_fbb0]);
        assert_eq!(find("classic").unwrap().identity(), 0x9796_a7aa);
        let mapped = fixture("level-1-image.toml");
        assert_eq!((mapped.former_identity(), mapped.identity()), (Some(0x5428_02af), 0x26c7_82d9));
    }

    #[test]
    fn the_rules_are_part_of_the_identity() {
        let rules = ["", "[rules]", "rules.harmless_ground = true", "rules.plain_leashes = true"];
        let mut identities = BTreeSet::new();
        for format in [1, 2] {
            for rule in rules {
                let text = format!("format = {format}\n{rule}");
                assert!(identities.insert(Source::new("", &text).identity()), "{text}");
            }
        }
    }

    #[test]
    fn text_formatting_and_the_heightmaps_name_do_not_change_the_identity() {
        let identity_of = |text: &str| Source::new("", text).identity();
        let plain = identity_of("format = 2\nstart.yaw = 10\nceiling = 90");
        assert_eq!(
            identity_of("CEILING = 9e1 # Low\nname = 'A'\nformat = 2\n[start]\nyaw = 10.0"),
            plain
        );
        assert_ne!(identity_of("format = 2\nstart.yaw = 10.5\nceiling = 90"), plain);

        let mapped = fixture("level-1-image.toml");
        let renamed = mapped.with_image_named_by_content();
        assert!(renamed.text != mapped.text && renamed.identity() == mapped.identity());
        let repainted = Source { image: Some(vec![0].into()), ..mapped.clone() };
        assert_ne!(repainted.identity(), mapped.identity());
    }
}
