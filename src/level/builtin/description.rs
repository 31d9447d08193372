//! What a menu shows about a level, with the text of a built-in level translated.

use super::translation::Words;
use crate::content::Challenge;
use crate::level::building::{challenges, medals};
use crate::level::{LevelError, Source};
use crate::sim::{Biome, Measure, Medals};

/// The facts about a level that a menu shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    pub title: String,
    pub brief: String,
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
            Ok(Description {
                title: self.translate(Words::Title, &doc.title()),
                brief: self.translate(Words::Brief, &doc.brief()),
                biome: doc.biome(),
                medals: medals::build(doc)?,
                challenges: challenges::build(doc)?,
            })
        })
    }
}
