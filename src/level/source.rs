//! A level as it is stored, and the ways to read it.

use super::building::{ground, stage};
use super::doc::LevelDoc;
use super::faults::check::DocFault;
use super::heightmap::ImageData;
use super::heightmap::png::Png;
use super::reading::text::ReadError;
use super::reading::{hints, syntax};
use super::{LevelError, heightmap, identity, limits, migrations};
use crate::sim::Stage;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};

/// A level as it is stored. Recordings and suspended runs hold one, so they outlive its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// A built-in name, or the path that it was read from.
    pub name: String,
    pub text: String,
    /// The PNG that its terrain names, if it names one.
    pub image: Option<Png>,
    /// Whether the image's transparency lowers the ground. Saves from before it did lack this, and
    /// so keep the ground that they were flown over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub uses_alpha: bool,
}

/// The path of a file that a level names. `file` is relative to the folder of the level's file.
pub fn path_beside(level: &Path, file: &str) -> PathBuf {
    level.with_file_name("").join(file.replace('\\', "/"))
}

impl Source {
    /// A level with no image.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), image: None, uses_alpha: false }
    }

    /// Adds the heightmap to this level, if its text names one. `read` takes the heightmap's
    /// relative path and returns its bytes.
    pub fn with_image_from(
        self,
        read: impl Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, LevelError> {
        let read_image = |file: &str| {
            read(file).map_err(|error| {
                // A control character comes from a backslash, such as `\n` in "maps\north.png".
                if file.contains(char::is_control) {
                    return ground::bad_image(file, hints::backslash());
                }
                ground::bad_image(file, ReadError::of(error, limits::IMAGE_BYTES))
            })
        };
        let bytes = self.with_doc(|doc| doc.image_file().map(read_image).transpose())?;
        let uses_alpha = bytes.as_deref().is_some_and(heightmap::has_alpha);
        Ok(Self { image: bytes.map(Png::from), uses_alpha, ..self })
    }

    /// Writes a document out.
    pub fn of(name: String, doc: &LevelDoc) -> Result<Self, LevelError> {
        match toml::to_string(doc) {
            Ok(text) => Ok(Self::new(name, text)),
            Err(error) => Err(LevelError::in_file(name, error)),
        }
    }

    /// Checks the whole level and makes its terrain.
    pub fn build(&self) -> Result<Stage, LevelError> {
        self.with_doc(|doc| stage::build(doc, self.image_data()))
    }

    /// The level's identity, which changes with the flight and not with words, medals or layout.
    pub fn course(&self) -> u32 {
        match self.doc_as_written() {
            Ok(doc) => identity::of(doc, self.image.as_deref()),
            Err(_) => identity::of_text(&self.text, self.image.as_deref()),
        }
    }

    /// The identity that profile 2 gave to a level with a heightmap. Other levels have kept theirs.
    pub fn former_course(&self) -> Option<u32> {
        let image = self.image.as_deref()?;
        Some(migrations::former_identity(self.doc_as_written().ok()?, image))
    }

    pub fn has_course_of(&self, other: &Self) -> bool {
        (&self.text, &self.image) == (&other.text, &other.image) || self.course() == other.course()
    }

    /// The heightmap's file, as the level's text names it.
    pub fn image_file(&self) -> Option<String> {
        self.doc().ok()?.image_file().map(str::to_owned)
    }

    /// Where its heightmap is, if it has one, and was read from a file.
    pub fn image_path(&self) -> Option<PathBuf> {
        self.image.as_ref()?;
        Some(path_beside(self.name.as_ref(), &self.image_file()?))
    }

    /// The same level, whose text names the heightmap by its contents and not by a path. The rest
    /// of the text stays as it was written.
    pub fn with_image_named_by_content(&self) -> Self {
        let mut level = self.clone();
        if let Some(image) = &self.image
            && let Ok(parsed) = syntax::Parsed::new(&self.name, &self.text)
            && let Some(span) = parsed.span_of("terrain", "file")
        {
            level.text.replace_range(span, &format!("\"{}\"", image.content_name()));
        }
        level
    }

    pub(super) fn image_data(&self) -> ImageData<'_> {
        ImageData { png: self.image.as_deref().unwrap_or_default(), uses_alpha: self.uses_alpha }
    }

    pub(super) fn doc(&self) -> Result<LevelDoc, LevelError> {
        syntax::Parsed::new(&self.name, &self.text)?.doc()
    }

    /// The level's document in the format that the file has. The identity is computed from this
    /// document, so that a conversion to a newer format never changes an identity.
    pub(super) fn doc_as_written(&self) -> Result<LevelDoc, LevelError> {
        syntax::Parsed::new(&self.name, &self.text)?.doc_as_written()
    }

    /// Hands `check` the document, and finds the line of any fault that it reports.
    pub(super) fn with_doc<T>(
        &self,
        check: impl FnOnce(&LevelDoc) -> Result<T, DocFault>,
    ) -> Result<T, LevelError> {
        let parsed = syntax::Parsed::new(&self.name, &self.text)?;
        check(&parsed.doc()?).map_err(|fault| parsed.locate(&fault))
    }
}
