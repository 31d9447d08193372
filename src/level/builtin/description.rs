//! What a menu shows about a level, with the text of a built-in level translated.

use super::translation::Words;
use crate::content::Challenge;
use crate::level::building::{challenges, medals};
use crate::level::{LevelDoc, LevelError, Source};
use crate::sim::{Biome, Measure, Medals};

/// The facts about a level that a menu shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    pub title: String,
    pub brief: String,
    pub maker: Option<String>,
    /// The level that this level is a changed copy of.
    pub based_on: Option<String>,
    pub biome: Biome,
    pub medals: Medals,
    pub challenges: Vec<Challenge>,
}

impl Source {
    /// Whether the level's flights are compared by score or by time. Returns score if the level
    /// fails to load.
    pub fn measure(&self) -> Measure {
        self.with_doc(medals::build).unwrap_or_default().measure()
    }

    /// Describes the level in the player's language. This is much faster than building the level.
    pub fn describe(&self) -> Result<Description, LevelError> {
        self.with_doc(|doc| {
            let medals = medals::build(doc)?;
            Ok(Description { medals, challenges: challenges::build(doc)?, ..self.words_of(doc) })
        })
    }

    /// Like `describe`, but with no medals or challenges, so a fault in those does not cause an
    /// error.
    pub fn describe_words(&self) -> Result<Description, LevelError> {
        Ok(self.words_of(&self.doc()?))
    }

    fn words_of(&self, doc: &LevelDoc) -> Description {
        Description {
            title: self.translate(Words::Title, &doc.title()),
            brief: self.translate(Words::Brief, &doc.brief()),
            maker: doc.maker(),
            based_on: doc.based_on(),
            biome: doc.biome(),
            medals: Medals::default(),
            challenges: Vec::new(),
        }
    }
}
