//! The levels that come with the game.

use super::Source;

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/levels/", $name, ".toml")))),*]
    };
}

const MISSIONS: [(&str, &str); 0] = embedded![];
const MODES: [(&str, &str); 1] = embedded!["classic"];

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
    MISSIONS.into_iter().chain(MODES).map(|(name, _)| name)
}

pub fn named(wanted: &str) -> Option<Source> {
    let (name, text) =
        MISSIONS.into_iter().chain(MODES).find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
    Some(Source { name: name.into(), text: text.into(), image: None })
}
