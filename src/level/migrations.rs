//! The code that level files and saves from earlier releases need.
//!
//! A level in an old save has no `Source::uses_alpha`. That needs no code, because serde gives a
//! default to a missing field.

use super::doc::LevelDoc;
use super::{identity, limits};
use toml::de::{DeTable, DeValue};

/// Converts a document of any format to the newest format.
pub fn to_newest_format(mut doc: LevelDoc) -> LevelDoc {
    // Format 1 differs from format 2 only in its default rules.
    if doc.format == 1 {
        let rules = doc.rules.get_or_insert_default();
        rules.harmless_ground.get_or_insert(true);
        rules.plain_leashes.get_or_insert(true);
    }
    LevelDoc { format: limits::FORMAT.into(), ..doc }
}

/// Sets `above_ground` to false in a `[start]` table that has no `position`. Earlier releases did
/// not read the key in that case, so a player's level may have a value of any type there.
pub fn clear_unused_above_ground(root: &mut DeTable) {
    let is = |key: &str, name: &str| key.eq_ignore_ascii_case(name);
    if let Some((_, start)) = root.iter_mut().find(|(key, _)| is(key.get_ref(), "start"))
        && let DeValue::Table(start) = start.get_mut()
        && !start.keys().any(|key| is(key.get_ref(), "position"))
        && let Some((_, flag)) = start.iter_mut().find(|(key, _)| is(key.get_ref(), "above_ground"))
    {
        *flag.get_mut() = DeValue::Boolean(false);
    }
}

/// The checksum under which a profile of version 2 stored the records of a level with a heightmap.
/// Unlike the current checksum, it depended on the name of the heightmap's file.
pub fn former_identity(doc_as_written: LevelDoc, image: &[u8]) -> u32 {
    identity::with_file_name(doc_as_written, Some(image))
}
