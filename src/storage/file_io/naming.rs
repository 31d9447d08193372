//! What a level is called in the profile, and what each file in the folder of saves is called.

use crate::content::Difficulty;
use crate::content::table::table;
use crate::level::{Png, Source};
use std::borrow::Cow;

table! {
    /// Every kind of file in the folder of saves. The id is its file, or its subfolder.
    pub enum SaveKind {
        Profile = "profile.save",
        Draft = "draft.save",
        Run = "suspended",
        Ghost = "bests",
        FriendGhost = "friends",
        Heightmap = "heightmaps",
        RemovedDraft = "bin/drafts",
        RemovedRun = "bin/runs",
    }
}

/// A file in the folder of saves. Each has a `SaveKind`, which a backup must then deal with.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveFile(String);

impl SaveKind {
    /// None for a kind that is a single file.
    pub fn extension(self) -> Option<&'static str> {
        match self {
            Self::Profile | Self::Draft => None,
            Self::Run | Self::RemovedDraft | Self::RemovedRun => Some("save"),
            Self::Ghost => Some("recording"),
            Self::FriendGhost => Some("ghost"),
            Self::Heightmap => Some("png"),
        }
    }

    /// `stem` is ignored for a kind that is a single file.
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

    /// The file's path within the folder of saves.
    pub fn path(&self) -> &str {
        &self.0
    }

    /// The file's name, without the subfolder and the extension.
    pub fn stem(&self) -> &str {
        let name = self.0.rsplit('/').next().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }
}

pub fn profile_file() -> SaveFile {
    SaveKind::Profile.file("")
}

pub fn draft_file() -> SaveFile {
    SaveKind::Draft.file("")
}

const FILE_PREFIX: &str = "file:";
/// The most letters of a level's name that go into a file's.
const LONGEST_STEM: usize = 40;

/// A built-in's name as it is. A player's level goes by its file's name without the folder, which
/// on iOS moves with each update.
pub fn key(level: &str) -> Cow<'_, str> {
    if !is_file(level) {
        return level.into();
    }
    format!("{FILE_PREFIX}{}", without_folders(level)).into()
}

pub fn without_folders(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The level as it is stored or recorded: with the same key and course, but with no path.
pub fn portable(level: &Source) -> Source {
    let name = match without_folders(&level.name) {
        // The file `./classic` must not become the built-in level.
        name if is_file(&level.name) && !is_file(name) => format!("./{name}"),
        name => name.into(),
    };
    Source { name, ..level.with_image_named_by_content() }
}

/// The name of the heightmap that a stored level needs, if that is stored apart from it.
pub fn lacking_image(level: &Source) -> Option<String> {
    let may_lack = level.image.is_none() && Png::may_be_named_in(&level.text);
    may_lack.then(|| level.image_file())?.filter(|name| Png::is_content_name(name))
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

/// The two places for a level's best flight. The first course of that name to be flown takes the
/// first place, and each other course has a place of its own.
pub fn ghost_files(level: &Source, difficulty: Difficulty) -> [SaveFile; 2] {
    let (stem, suffix) = (stem(&key(&level.name)), suffix(difficulty));
    [format!("{stem}{suffix}"), format!("{stem}-{:08x}{suffix}", level.course())]
        .map(|stem| SaveKind::Ghost.file(&stem))
}

/// Where a friend's flight is kept. It goes by the course alone, whatever each player calls that.
pub fn friend_ghost_file(course: u32) -> SaveFile {
    SaveKind::FriendGhost.file(&format!("{course:08x}"))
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
pub fn suspended_file(level: &Source) -> SaveFile {
    let mut stem = stem(&key(&level.name));
    if is_file(&level.name) {
        let text = level.with_image_named_by_content().text;
        stem = format!("{stem}-{:08x}", crc32fast::hash(text.as_bytes()));
    }
    SaveKind::Run.file(&stem)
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
    fn a_stored_level_has_its_key_and_no_folder() {
        for (path, stored) in [
            ("/home/me/a.toml", "a.toml"),
            (r"C:\Users\me\a.toml", "a.toml"),
            ("/home/me/classic", "./classic"),
            ("classic", "classic"),
        ] {
            let level = portable(&Source::new(path, ""));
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
