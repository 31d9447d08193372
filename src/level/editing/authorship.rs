//! Changes the keys that say what a level is called, who made it, what it is a copy of, and whether
//! its maker has won it.

use super::forms::typed_text;
use crate::level::doc::{LevelDoc, TITLE_LENGTH, shortened};
use crate::level::{LevelError, Source};
use crate::text::tr;

/// The number of characters of a copy's title that are kept free for the word "copy".
const COPY_WORD_LENGTH: usize = 12;

impl Source {
    pub fn renamed(&self, title: &str) -> Result<Self, LevelError> {
        self.with_changed_doc(|doc| doc.name = Some(typed_text(title, TITLE_LENGTH)))
    }

    /// A copy of this level for the player to change. `path` is the copy's future file. If the
    /// player did not make this level, the copy names the level that it is based on.
    pub fn copied_to(&self, path: &str, is_own: bool) -> Result<Self, LevelError> {
        let original = self.describe_words()?;
        let copy = Self { name: path.into(), ..self.with_image_named_by_content() };
        copy.with_changed_doc(|doc| {
            let title = shortened(&original.title, TITLE_LENGTH - COPY_WORD_LENGTH);
            doc.name = Some(shortened(&tr!("editor-copy-name", name = title), TITLE_LENGTH));
            doc.brief = Some(original.brief).filter(|brief| !brief.is_empty());
            doc.proved = None;
            doc.sector = None;
            if !is_own {
                let maker = doc.maker().map(|maker| format!(" ({maker})")).unwrap_or_default();
                doc.based_on = Some(original.title + &maker);
                doc.maker = None;
            }
        })
    }

    /// Whether the level says that its maker has won exactly this version, unassisted.
    pub fn is_proved(&self) -> bool {
        self.doc().is_ok_and(|doc| doc.proved.is_some_and(|proof| proof == self.proof()))
    }

    /// This level with `maker` as its maker, unless the level already names a maker.
    pub fn signed_by(&self, maker: &str) -> Result<Self, LevelError> {
        self.with_changed_doc(|doc| {
            doc.maker = doc.maker.take().or(Some(maker.into()).filter(|_| !maker.is_empty()));
        })
    }

    /// Whether `shared` is this level, with only the keys that sharing adds.
    pub fn was_shared_as(&self, shared: &Self) -> bool {
        let both = self.doc().ok().zip(shared.doc().ok());
        both.is_some_and(|(own, shared)| {
            let maker = own.maker.clone().or(shared.maker.clone());
            LevelDoc { maker, proved: shared.proved.clone(), ..own } == shared
        })
    }

    /// This level with its `proved` key set or removed.
    pub fn with_proof(&self, is_proved: bool) -> Result<Self, LevelError> {
        self.with_changed_doc(|doc| doc.proved = is_proved.then(|| self.proof()))
    }

    fn proof(&self) -> String {
        format!("{:08x}", self.identity())
    }
}
