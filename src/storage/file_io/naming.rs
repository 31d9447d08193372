//! Makes the keys under which the player's profile stores each level's records, and the names of
//! the files in the folder of saves.

use crate::content::expedition::Plan;
use crate::content::table::table;
use crate::content::{Difficulty, UpgradeSet};
use crate::level::{Png, Source};
use std::borrow::Cow;

table! {
    /// Every kind of file in the folder of saves. A kind's id is its file name, or the name of its
    /// subfolder if there are many such files.
    pub enum SaveKind {
        Profile = "profile.save",
        /// Only earlier releases wrote this kind, and `RemovedDraft`.
        Draft = "draft.save",
        Run = "suspended",
        Ghost = "bests",
        FriendGhost = "friends",
        Heightmap = "heightmaps",
        RemovedDraft = "bin/drafts",
        RemovedRun = "bin/runs",
    }
}

/// The path of a file within the folder of saves. Every current file is named through a `SaveKind`,
/// so that the export cannot miss a kind of file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveFile(String);

impl SaveKind {
    /// Returns the extension of this kind's files, or `None` if the kind has only one file.
    pub fn extension(self) -> Option<&'static str> {
        match self {
            Self::Profile | Self::Draft => None,
            Self::Run | Self::RemovedDraft | Self::RemovedRun => Some("save"),
            Self::Ghost => Some("recording"),
            Self::FriendGhost => Some("ghost"),
            Self::Heightmap => Some("png"),
        }
    }

    /// Returns the file of this kind that has the given stem. A kind that has only one file ignores
    /// `stem`.
    pub fn file(self, stem: &str) -> SaveFile {
        SaveFile(match self.extension() {
            Some(extension) => format!("{}/{stem}.{extension}", self.id()),
            None => self.id().into(),
        })
    }
}

impl SaveFile {
    /// Names a file that only an earlier release wrote, by its path within the folder of saves.
    pub fn from_old_release(path: &str) -> Self {
        Self(path.into())
    }

    /// Returns the file's path within the folder of saves.
    pub fn path(&self) -> &str {
        &self.0
    }

    /// Returns the file's name, without the subfolder and the extension.
    pub fn stem(&self) -> &str {
        let name = self.0.rsplit('/').next().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }
}

pub fn profile_file() -> SaveFile {
    SaveKind::Profile.file("")
}

/// The prefix of the profile key of a player's own level. The prefix keeps that key different from
/// every built-in level's name.
const FILE_PREFIX: &str = "file:";
/// The greatest number of characters from a level's name that are used in a file name.
const MAX_STEM_LENGTH: usize = 40;

/// Returns the key under which the profile stores a level's records. A built-in level's key is its
/// name. The key of a player's level has the file name without the folder, because on iOS the
/// folder moves with each update.
pub fn key(level: &str) -> Cow<'_, str> {
    if !is_file(level) {
        return level.into();
    }
    format!("{FILE_PREFIX}{}", without_folders(level)).into()
}

pub fn without_folders(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Returns a copy of the level that contains no file paths, for storing or recording. The copy
/// keeps the level's records, because its profile key and its checksum do not change.
pub fn without_paths(level: &Source) -> Source {
    let name = match without_folders(&level.name) {
        // A file named `classic` must keep a `./`, or it would be taken for the built-in level.
        name if is_file(&level.name) && !is_file(name) => format!("./{name}"),
        name => name.into(),
    };
    Source { name, ..level.with_image_named_by_content() }
}

/// Returns the hash-based file name of the heightmap that a stored level needs, if the heightmap is
/// stored in a separate file.
pub fn separate_heightmap_name(level: &Source) -> Option<String> {
    let may_lack = level.image.is_none() && Png::may_be_named_in(&level.text);
    may_lack.then(|| level.image_file())?.filter(|name| Png::is_content_name(name))
}

/// Whether two levels have the same built-in name, or the same file name in any folder. Their
/// contents are not compared.
pub fn have_same_key(a: &Source, b: &Source) -> bool {
    key(&a.name) == key(&b.name)
}

/// Whether a level's name is a file path, rather than the name of a built-in level.
pub fn is_file(level: &str) -> bool {
    level.contains(['/', '\\', '.'])
}

/// Returns the key under which the profile stores a level's medals and challenges. For a player's
/// level the key includes the level's identity, so each edited version has its own medals.
pub fn award_key(level: &str, identity: u32) -> String {
    award_key_of(&key(level), identity)
}

/// Like `award_key`, but takes the level's profile key instead of its name.
pub fn award_key_of(key: &str, identity: u32) -> String {
    if key.starts_with(FILE_PREFIX) { format!("{key}/{identity:08x}") } else { key.into() }
}

/// Returns the two files that can hold the ghost of a level. The first version of the level that is
/// flown uses the first file. Any other version uses the second file, whose name includes that
/// version's checksum.
///
/// An Expedition's recording is large, so all Expeditions share two files: one for the runs that have
/// every upgrade in their pool, such as the weekly run, and one for the others.
pub fn ghost_files(level: &Source, difficulty: Difficulty) -> [SaveFile; 2] {
    if let Some(plan) = Plan::named(&level.name) {
        let stem = if plan.pool == UpgradeSet::ALL { "expedition-full" } else { "expedition" };
        return [stem; 2].map(|stem| SaveKind::Ghost.file(stem));
    }
    let stem = stem(&key(&level.name));
    let suffix = difficulty_suffix(difficulty);
    [format!("{stem}{suffix}"), format!("{stem}-{:08x}{suffix}", level.identity())]
        .map(|stem| SaveKind::Ghost.file(&stem))
}

/// Returns the file of a table of friends. `key` is from `FriendTable::key`.
pub fn friend_table_file(key: u32) -> SaveFile {
    SaveKind::FriendGhost.file(&format!("{key:08x}"))
}

fn difficulty_suffix(difficulty: Difficulty) -> String {
    if difficulty == Difficulty::default() {
        String::new()
    } else {
        format!("_{}", difficulty.id())
    }
}

/// Returns the file of a level's suspended run. For a player's level the name includes a hash of
/// the text, because an edit makes the run useless, and because two different levels can have the
/// same file name.
pub fn suspended_file(level: &Source) -> SaveFile {
    let mut stem = stem(&key(&level.name));
    if is_file(&level.name) {
        let text = level.with_image_named_by_content().text;
        stem = format!("{stem}-{:08x}", crc32fast::hash(text.as_bytes()));
    }
    SaveKind::Run.file(&stem)
}

/// Returns the file of a built-in level's suspended run.
pub fn built_in_suspended_file(level: &str) -> SaveFile {
    SaveKind::Run.file(&stem(&key(level)))
}

/// Returns a file stem that is safe on any file system and different for each key.
fn stem(key: &str) -> String {
    let is_plain = |letter: &char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
    let stem: String = key
        .trim_start_matches(FILE_PREFIX)
        .chars()
        .filter(is_plain)
        .take(MAX_STEM_LENGTH)
        .collect();
    if stem == key { stem } else { format!("{stem}-{:08x}", crc32fast::hash(key.as_bytes())) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_level_keeps_its_key_when_its_folder_moves_and_never_has_a_built_in_levels_key() {
        assert_eq!(key("classic"), "classic");
        assert_eq!(key("/old/levels/île.toml"), key(r"C:\new\levels\île.toml"));
        assert_ne!(key("./classic"), "classic");
    }

    #[test]
    fn a_stored_level_keeps_its_key_and_loses_its_folder() {
        for (path, stored) in [
            ("/home/me/a.toml", "a.toml"),
            (r"C:\Users\me\a.toml", "a.toml"),
            ("/home/me/classic", "./classic"),
            ("classic", "classic"),
        ] {
            let level = without_paths(&Source::new(path, ""));
            assert_eq!((level.name.as_str(), key(&level.name)), (stored, key(path)));
        }
    }

    #[test]
    fn each_ghost_has_a_safe_file_of_its_own() {
        let file = |name: &str, difficulty| {
            ghost_files(&Source::new(name, ""), difficulty)[0].path().to_owned()
        };
        assert_eq!(file("classic", Difficulty::Ace), "bests/classic_ace.recording");
        let ghost_file = |level| file(level, Difficulty::Pilot);
        assert_eq!(ghost_file("classic"), "bests/classic.recording");
        assert_ne!(ghost_file("daily-2027-01-01"), ghost_file("daily-2027-01-08"));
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
