//! What a level is called in the profile and on the disk.

use crate::content::Difficulty;
use crate::level::{Source, daily};
use std::borrow::Cow;

pub const SUSPENDED_FOLDER: &str = "suspended";
pub const GHOST_FOLDER: &str = "bests";
const FILE_PREFIX: &str = "file:";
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

/// Whether two levels go by one key, whatever their courses.
pub fn have_same_key(a: &Source, b: &Source) -> bool {
    key(&a.name) == key(&b.name)
}

fn is_file(level: &str) -> bool {
    level.contains(['/', '\\', '.'])
}

/// What its medals and challenges go by. A player's level has them for each course that it has been.
pub fn award_key(level: &str, course: u32) -> String {
    award_key_of(&key(level), course)
}

/// The same, from its key.
pub fn award_key_of(key: &str, course: u32) -> String {
    if key.starts_with(FILE_PREFIX) { format!("{key}/{course:08x}") } else { key.into() }
}

/// Where the level's best flight is kept. A Daily takes the place of the one a week before it.
pub fn ghost_file(level: &str, difficulty: Difficulty) -> String {
    let stem = match daily::date_of(level) {
        Some(date) => format!("{}-{}", daily::NAME, date.weekday().to_monday_one_offset()),
        None => stem(&key(level)),
    };
    format!("{GHOST_FOLDER}/{stem}{}.recording", suffix(difficulty))
}

/// Where its best flight is kept once another course of the same name has been flown.
pub fn earlier_ghost_file(level: &Source, difficulty: Difficulty) -> String {
    let (stem, suffix) = (stem(&key(&level.name)), suffix(difficulty));
    format!("{GHOST_FOLDER}/{stem}-{:08x}{suffix}.recording", level.course())
}

/// Where a friend's flight is kept. It goes by the course alone, whatever each player calls that.
pub fn friend_ghost_file(level: &Source) -> String {
    format!("friends/{:08x}.ghost", level.course())
}

fn suffix(difficulty: Difficulty) -> String {
    if difficulty == Difficulty::default() {
        String::new()
    } else {
        format!("_{}", difficulty.id())
    }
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
        assert_eq!(ghost_file("classic", Difficulty::Ace), "bests/classic_ace.recording");
        let ghost_file = |level| ghost_file(level, Difficulty::Pilot);
        assert_eq!(ghost_file("classic"), "bests/classic.recording");
        assert_eq!(ghost_file("daily-2027-01-01"), ghost_file("daily-2027-01-08"));
        assert_ne!(ghost_file("daily-2027-01-01"), ghost_file("daily-2027-01-07"));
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
