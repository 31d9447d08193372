//! What a level is called in the profile and on the disk.

use crate::level::Source;
use std::borrow::Cow;

pub const SUSPENDED_FOLDER: &str = "suspended";
const FILE_PREFIX: &str = "file:";
const DAILY: &str = "daily";
/// The most letters of a level's name that go into a file's.
const LONGEST_STEM: usize = 40;

/// A built-in's name as it is. A player's level goes by its file's name without the folder, which
/// on iOS moves with each update.
pub fn key(level: &str) -> Cow<'_, str> {
    if !is_file(level) {
        return level.into();
    }
    format!("{FILE_PREFIX}{}", level.rsplit(['/', '\\']).next().unwrap_or(level)).into()
}

pub fn is_file(level: &str) -> bool {
    level.contains(['/', '\\', '.'])
}

/// Where the level's best flight is kept. All Daily courses share one place, as only today's is flown.
pub fn ghost_file(level: &str) -> String {
    let key = key(level);
    format!("bests/{}.recording", if key.starts_with(DAILY) { DAILY.into() } else { stem(&key) })
}

/// Where its best flight is kept once another course of the same name has been flown.
pub fn earlier_ghost_file(level: &Source) -> String {
    format!("bests/{}-{:08x}.recording", stem(&key(&level.name)), level.course())
}

/// Where the level's suspended run is kept. A player's level goes by its contents too: its run is
/// of no use once it has been edited, and two files of one name may be different levels.
pub fn suspended_file(level: &Source) -> String {
    let mut stem = stem(&key(&level.name));
    if is_file(&level.name) {
        let image = crc32fast::hash(level.image.as_deref().unwrap_or_default());
        stem = format!("{stem}-{:08x}", crc32fast::hash(level.text.as_bytes()) ^ image);
    }
    format!("{SUSPENDED_FOLDER}/{stem}.save")
}

/// A name that is safe on any file system, and that no other key has.
fn stem(key: &str) -> String {
    let is_plain = |letter: &char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
    let stem: String =
        key.trim_start_matches(FILE_PREFIX).chars().filter(is_plain).take(LONGEST_STEM).collect();
    if stem == key { stem } else { format!("{stem}-{:08x}", crc32fast::hash(key.as_bytes())) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_level_keeps_its_key_when_its_folder_moves_and_never_takes_a_built_ins() {
        assert_eq!(key("classic"), "classic");
        assert_eq!(key("/old/levels/île.toml"), key(r"C:\new\levels\île.toml"));
        assert_ne!(key("./classic"), "classic");
    }

    #[test]
    fn each_ghost_has_a_safe_file_of_its_own() {
        assert_eq!(ghost_file("classic"), "bests/classic.recording");
        assert_eq!(ghost_file("daily-20812"), ghost_file("daily-20813"));
        let long = "x".repeat(999);
        let levels =
            ["classic", "./classic", "daily", "daily.toml", "é.toml", "è.toml", "../..", &long];
        let files = std::collections::BTreeSet::from(levels.map(ghost_file));
        assert_eq!(files.len(), levels.len());
        for file in files {
            assert!(file.is_ascii() && file.len() < 80 && file.matches(['/', '.']).count() == 2);
        }
    }
}
