//! The levels that come with the game.

use super::{Source, daily};

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/levels/", $name, ".toml")))),*]
    };
}

#[rustfmt::skip]
const MISSIONS: [(&str, &str); 20] = embedded![
    "first-light", "updraft", "reef-raiders", "honeypot", "leviathan",
    "river-run", "gauntlet", "mesa-hop", "bounty", "dust-devil",
    "slalom", "summit", "whiteout", "wolf-pack", "icebreaker",
    "caldera", "firewalk", "foundry", "last-stand", "eclipse",
];
const MODES: [(&str, &str); 3] = embedded!["classic", "endless", "swarm"];

/// The missions' names in order, five to a world.
pub const CAMPAIGN: [&str; MISSIONS.len()] = {
    let mut names = [""; MISSIONS.len()];
    let mut index = 0;
    while index < names.len() {
        names[index] = MISSIONS[index].0;
        index += 1;
    }
    names
};

/// The campaign in order, then the others.
pub fn names() -> impl Iterator<Item = &'static str> {
    MISSIONS.into_iter().chain(MODES).map(|(name, _)| name).chain([daily::NAME])
}

pub fn named(wanted: &str) -> Option<Source> {
    let stored =
        MISSIONS.into_iter().chain(MODES).find(|(name, _)| name.eq_ignore_ascii_case(wanted));
    stored
        .map(|(name, text)| Source { name: name.into(), text: text.into(), image: None })
        .or_else(|| daily::named(wanted))
}
