//! A level's stored form: its TOML text and its heightmap.

use super::building::{ground, stage};
use super::doc::LevelDoc;
use super::faults::check::DocFault;
use super::heightmap::ImageData;
use super::heightmap::png::Png;
use super::reading::text::ReadError;
use super::reading::{hints, syntax};
use super::{LevelError, heightmap, identity, limits, migrations};
use crate::sim::Stage;
use crate::slices::finish;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};

/// A level's text and heightmap. Recordings and suspended runs store a copy, so they still work
/// after the level's file is changed or deleted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// The name of a built-in level, or the path of the level's file.
    pub name: String,
    pub text: String,
    /// The heightmap's PNG file, if the `[terrain]` table names a heightmap.
    pub image: Option<Png>,
    /// Whether transparent pixels of the heightmap lower the ground. Old saves lack this field and
    /// get false, so their flights keep the ground that they were flown over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub uses_alpha: bool,
}

/// The path of a file that a level names. `file` is relative to the folder of the level's file.
pub fn path_beside(level: &Path, file: &str) -> PathBuf {
    level.with_file_name("").join(file.replace('\\', "/"))
}

impl Source {
    /// Creates a level that has no heightmap.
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
                // A control character in the file name means that TOML read a backslash as an
                // escape, such as `\n` in "maps\north.png".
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

    /// Creates a level by serializing a document as TOML.
    pub fn of(name: String, doc: &LevelDoc) -> Result<Self, LevelError> {
        match toml::to_string(doc) {
            Ok(text) => Ok(Self::new(name, text)),
            Err(error) => Err(LevelError::in_file(name, error)),
        }
    }

    /// Checks the whole level and builds its stage, including the terrain.
    pub fn build(&self) -> Result<Stage, LevelError> {
        finish(self.build_in_slices())
    }

    pub async fn build_in_slices(&self) -> Result<Stage, LevelError> {
        let parsed = syntax::Parsed::new(&self.name, &self.text)?;
        let built = stage::build(&self.name, &parsed.doc()?, self.image_data()).await;
        built.map_err(|fault| parsed.locate(&fault))
    }

    /// The level's identity, which is the checksum under which its records are stored. The identity
    /// depends on everything that affects a flight, but not on the level's displayed text, its
    /// medals or the formatting of its file.
    pub fn identity(&self) -> u32 {
        match self.doc_as_written() {
            Ok(doc) => identity::of(doc, self.image.as_deref()),
            Err(_) => identity::of_text(&self.text, self.image.as_deref()),
        }
    }

    /// The checksum under which a profile of version 2 stored this level's records. Returns None
    /// for a level without a heightmap, because the checksum of such a level has never changed.
    pub fn former_identity(&self) -> Option<u32> {
        let image = self.image.as_deref()?;
        Some(migrations::former_identity(self.doc_as_written().ok()?, image))
    }

    pub fn has_identity_of(&self, other: &Self) -> bool {
        (&self.text, &self.image) == (&other.text, &other.image)
            || self.identity() == other.identity()
    }

    /// The path of the heightmap, exactly as the level's text gives it.
    pub fn image_file(&self) -> Option<String> {
        self.doc().ok()?.image_file().map(str::to_owned)
    }

    /// The path of the heightmap's file, if the level has a heightmap. The path is meaningful only
    /// for a level that was read from a file.
    pub fn image_path(&self) -> Option<PathBuf> {
        self.image.as_ref()?;
        Some(path_beside(self.name.as_ref(), &self.image_file()?))
    }

    /// A copy of this level in which the `file` key holds a name made from the heightmap's hash,
    /// instead of a path. The rest of the text is unchanged.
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

    /// The level's document, converted to the newest format.
    pub(super) fn doc(&self) -> Result<LevelDoc, LevelError> {
        syntax::Parsed::new(&self.name, &self.text)?.doc()
    }

    /// The level's document in the format that the file has. The level's checksum (identity) is
    /// computed from this document, so that a conversion to a newer format never changes the
    /// checksum.
    pub(super) fn doc_as_written(&self) -> Result<LevelDoc, LevelError> {
        syntax::Parsed::new(&self.name, &self.text)?.doc_as_written()
    }

    /// Parses the level and calls `check` with the document. If `check` reports a fault, the
    /// returned error has the fault's line number.
    pub(super) fn with_doc<T>(
        &self,
        check: impl FnOnce(&LevelDoc) -> Result<T, DocFault>,
    ) -> Result<T, LevelError> {
        let parsed = syntax::Parsed::new(&self.name, &self.text)?;
        check(&parsed.doc()?).map_err(|fault| parsed.locate(&fault))
    }
}
