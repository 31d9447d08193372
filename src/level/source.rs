//! A level as it is stored, and the ways to read it.

use super::builtin::named;
use super::check::DocFault;
use super::doc::LevelDoc;
use super::heightmap::ImageData;
use super::text::ReadError;
use super::wording::fault_tr;
use super::{
    LevelError, Words, challenges, ground, heightmap, limits, stage, syntax, text, warnings,
};
use crate::content::Challenge;
use crate::platform::files;
use crate::sim::{Biome, Medals, Stage};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// A level as it is stored. Recordings and suspended runs hold one, so they outlive its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// A built-in name, or the path that it was read from.
    pub name: String,
    pub text: String,
    /// The PNG that its terrain names, if it names one.
    #[serde(with = "serde_bytes")]
    pub image: Option<Vec<u8>>,
    /// Whether the image's transparency lowers the ground. Saves from before it did lack this, and
    /// so keep the ground that they were flown over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub uses_alpha: bool,
}

/// What a menu shows of a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    pub title: String,
    pub brief: String,
    pub biome: Biome,
    pub medals: Medals,
    pub challenges: Vec<Challenge>,
}

/// Reads a level's file, and the image that it names.
pub fn read(path: &Path) -> Result<Source, LevelError> {
    let source = Source::new(path.display().to_string(), text::read(path, limits::FILE_BYTES)?);
    let read_image = |file: &str| {
        files::read_plain(&beside(path, file), limits::IMAGE_BYTES).map_err(|error| {
            // Such as the `\n` in "maps\north.png".
            if file.contains(char::is_control) {
                return ground::bad_image(file, syntax::backslash());
            }
            ground::bad_image(file, ReadError::of(error, limits::IMAGE_BYTES))
        })
    };
    let image = source.with_doc(|doc| doc.image_file().map(read_image).transpose())?;
    Ok(Source { uses_alpha: image.as_deref().is_some_and(heightmap::has_alpha), image, ..source })
}

/// A file that a level names, which is relative to the level.
fn beside(level: &Path, file: &str) -> PathBuf {
    level.with_file_name("").join(file.replace('\\', "/"))
}

impl Source {
    /// A level with no image.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), image: None, uses_alpha: false }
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

    /// As `build`, with what may keep the level from being won.
    pub fn build_with_warnings(&self) -> Result<(Stage, Vec<LevelError>), LevelError> {
        let parsed = syntax::Parsed::new(&self.name, &self.text)?;
        let doc = parsed.doc()?;
        let stage = stage::build(&doc, self.image_data()).map_err(|fault| parsed.locate(&fault))?;
        let warnings =
            warnings::of(&doc, &stage).iter().map(|fault| parsed.locate(fault)).collect();
        Ok((stage, warnings))
    }

    /// Works out only what a menu needs, in the player's language, which is quick.
    pub fn describe(&self) -> Result<Description, LevelError> {
        self.with_doc(|doc| {
            Ok(Description {
                title: self.translate(Words::Title, &doc.title()),
                brief: self.translate(Words::Brief, &doc.brief()),
                biome: doc.biome(),
                medals: stage::medals(doc)?,
                challenges: challenges::build(doc)?,
            })
        })
    }

    /// A number that changes with whatever changes the flight, and not with words, medals or layout.
    pub fn course(&self) -> u32 {
        let plain = self.doc().ok().and_then(|doc| toml::to_string(&doc.course()).ok());
        let mut hash = crc32fast::Hasher::new();
        hash.update(plain.as_ref().unwrap_or(&self.text).as_bytes());
        hash.update(self.image.as_deref().unwrap_or_default());
        hash.finalize()
    }

    pub fn has_course_of(&self, other: &Self) -> bool {
        (&self.text, &self.image) == (&other.text, &other.image) || self.course() == other.course()
    }

    /// The built-in level of its name, if that is still flown in the same way.
    pub fn as_built_in(&self) -> Option<Self> {
        named(&self.name)?.ok().filter(|built_in| built_in.has_course_of(self))
    }

    /// The same level with no path in it, for when it goes to a stranger or comes from one. Its
    /// name, and its heightmap's, are made from its contents.
    pub fn detached(&self) -> Result<Self, LevelError> {
        let mut doc = self.doc()?;
        let mut level = Self { image: None, uses_alpha: false, ..self.clone() };
        if let Some(file) = doc.image_file() {
            let lacking = || LevelError::in_file(&self.name, fault_tr!("fault-image-not-sent"));
            let image = self.image.clone().ok_or_else(lacking)?;
            let own_file = format!("heightmap-{:08x}.png", crc32fast::hash(&image));
            if file != own_file {
                doc.terrain.iter_mut().for_each(|terrain| terrain.file = Some(own_file.clone()));
                level = Self::of(level.name, &doc)?;
            }
            (level.image, level.uses_alpha) = (Some(image), self.uses_alpha);
        }
        Ok(Self { name: format!("shared-{:08x}", crc32fast::hash(level.text.as_bytes())), ..level })
    }

    /// Where its heightmap is, if it has one, and was read from a file.
    pub fn image_path(&self) -> Option<PathBuf> {
        self.image.as_ref()?;
        Some(beside(self.name.as_ref(), self.doc().ok()?.image_file()?))
    }

    fn image_data(&self) -> ImageData<'_> {
        ImageData { png: self.image.as_deref().unwrap_or_default(), uses_alpha: self.uses_alpha }
    }

    pub(super) fn doc(&self) -> Result<LevelDoc, LevelError> {
        syntax::Parsed::new(&self.name, &self.text)?.doc()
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
