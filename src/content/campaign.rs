//! The levels that come with the game: the campaign's chapters, and the other game modes.

use super::worlds::Biome;
use std::ops::Range;

pub struct BuiltIn {
    /// The level's file name in `assets/levels`, without `.toml`. The player's best scores are
    /// saved under this name, so the name must never change.
    pub name: &'static str,
    pub text: &'static str,
}

/// The missions that are set in one landscape, in the order in which they unlock.
pub struct Chapter {
    pub biome: Biome,
    pub missions: &'static [BuiltIn],
}

macro_rules! levels {
    ($($name:literal),* $(,)?) => {
        &[$(BuiltIn {
            name: $name,
            text: include_str!(concat!("../../assets/levels/", $name, ".toml")),
        }),*]
    };
}

pub const CHAPTERS: &[Chapter] = &[
    Chapter {
        biome: Biome::Atoll,
        missions: levels!["first-light", "updraft", "reef-raiders", "honeypot", "leviathan"],
    },
    Chapter {
        biome: Biome::Canyon,
        missions: levels!["river-run", "gauntlet", "mesa-hop", "bounty", "dust-devil"],
    },
    Chapter {
        biome: Biome::Glacier,
        missions: levels!["slalom", "summit", "whiteout", "wolf-pack", "icebreaker"],
    },
    Chapter {
        biome: Biome::Ember,
        missions: levels!["caldera", "firewalk", "foundry", "last-stand", "eclipse"],
    },
    Chapter {
        biome: Biome::Orbit,
        missions: levels!["moonfall", "debris", "trench", "hive", "tether"],
    },
];

pub const MODES: &[BuiltIn] = levels!["classic", "endless", "swarm", "proving-ground"];

/// Every mission's name. A mission's number is its index in this list.
pub const MISSIONS: [&str; missions_in(CHAPTERS.len() - 1).end] = {
    let mut names = [""; missions_in(CHAPTERS.len() - 1).end];
    let mut number = 0;
    while number < names.len() {
        let chapter = chapter_of(number);
        names[number] = CHAPTERS[chapter].missions[number - missions_in(chapter).start].name;
        number += 1;
    }
    names
};

/// The range of mission numbers in a chapter.
pub const fn missions_in(chapter: usize) -> Range<usize> {
    let start = if chapter == 0 { 0 } else { missions_in(chapter - 1).end };
    start..start + CHAPTERS[chapter].missions.len()
}

/// The index of the chapter that contains a mission, or of the last chapter if there is no such
/// mission.
pub const fn chapter_of(mission: usize) -> usize {
    let mut chapter = 0;
    while chapter + 1 < CHAPTERS.len() && mission >= missions_in(chapter).end {
        chapter += 1;
    }
    chapter
}

/// All built-in levels: the missions in order, and then the modes.
pub fn built_in() -> impl Iterator<Item = &'static BuiltIn> {
    CHAPTERS.iter().flat_map(|chapter| chapter.missions).chain(MODES)
}
