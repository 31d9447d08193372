//! Translates the text of built-in levels. The text of a player's level is never translated.

use crate::content::campaign;
use crate::content::expedition::Plan;
use crate::level::{Source, daily, free_flight};
use crate::text::{optional_message, tr};

/// Selects one of the texts that a level shows to the player.
#[derive(Clone, Copy, Debug)]
pub enum Words {
    Title,
    Brief,
    Boss,
    /// The message that a trigger shows to the player. The number counts only the triggers that
    /// have a `say` key, starting at 1.
    Line(usize),
}

impl Source {
    /// Returns one of this level's texts in the player's language. If there is no translation,
    /// returns `written`, which is the text from the level's file.
    pub fn translate(&self, words: Words, written: &str) -> String {
        let translated = match (daily::date_of(&self.name), words) {
            (Some(date), Words::Title) => Some(daily::title_of(date)),
            (Some(date), Words::Brief) => daily::brief_of(date),
            _ if Plan::named(&self.name).is_some() => match words {
                Words::Title => Some(tr!("expedition")),
                Words::Brief => Some(tr!("expedition.brief")),
                // A sector's file holds the ids of these texts.
                Words::Boss | Words::Line(_) => optional_message(written, []),
            },
            (None, Words::Title) if free_flight::setting_of(&self.name).is_some() => {
                Some(tr!("free-flight"))
            }
            _ if campaign::built_in().any(|level| level.name == self.name) => {
                optional_message(&words.id(&self.name), [])
            }
            _ => None,
        };
        translated.unwrap_or_else(|| written.into())
    }
}

impl Words {
    fn id(self, level: &str) -> String {
        match self {
            Self::Title => format!("mission-{level}"),
            Self::Brief => format!("mission-{level}.brief"),
            Self::Boss => format!("mission-{level}.boss"),
            Self::Line(number) => format!("mission-{level}.say-{number}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::find;
    use crate::text::{Language, tests::every_message};
    use std::collections::BTreeMap;

    #[test]
    fn the_english_catalogue_has_just_the_words_of_the_built_in_levels() {
        let mut written = BTreeMap::new();
        for level in campaign::built_in().map(|level| find(level.name).unwrap()) {
            let doc = level.doc().unwrap();
            let lines =
                (1..).map(Words::Line).zip(doc.triggers.iter().filter_map(|it| it.say.clone()));
            let boss = doc.boss.iter().map(|boss| (Words::Boss, boss.name.clone()));
            let all = [(Words::Title, doc.title()), (Words::Brief, doc.brief())].into_iter();
            written.extend(
                all.chain(boss).chain(lines).map(|(words, text)| (words.id(&level.name), text)),
            );
        }
        let mut catalogue = every_message(0);
        catalogue.retain(|id, _| id.starts_with("mission-"));
        for id in written.keys().chain(catalogue.keys()) {
            assert_eq!(catalogue.get(id), written.get(id), "{id}");
        }
    }

    #[test]
    fn only_built_in_levels_are_translated_and_their_toml_does_not_change() {
        let levels = || ["hive", "daily-2027-01-31"].map(|name| find(name).unwrap());
        let ([hive, daily], titles) =
            (levels(), |all: [&Source; 3]| all.map(|it| it.describe().unwrap().title));
        let copy = Source::new("hive.toml", &hive.text);
        Language::nearest("de").unwrap().adopt();
        let [mission, day, own] = titles([&hive, &daily, &copy]);
        assert!(mission != "Hive" && day.contains("31. Januar 2027") && own == "Hive", "{day}");
        assert_eq!(levels(), [hive, daily]);
    }
}
