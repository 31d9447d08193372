//! The level format and its checks. `docs/levels.md` is its manual.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod builtin;
mod daily;
mod date;
mod enemies;
mod ground;
mod image;
mod limits;
mod prizes;
mod reader;
mod spline;
mod stage;
#[cfg(test)]
mod tests;
pub mod text;

pub use crate::content::campaign::MISSIONS as CAMPAIGN;
pub use builtin::names;
pub use daily::daily;

use crate::platform::files;
use crate::sim::{Biome, Medals, Stage};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::path::Path;

/// A level as it is stored. Recordings and suspended runs hold one, so they outlive its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// A built-in name, or the path that it was read from.
    pub name: String,
    pub text: String,
    /// The PNG that its terrain names, if it names one.
    #[serde(with = "serde_bytes")]
    pub image: Option<Vec<u8>>,
}

/// What a menu shows of a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    pub title: String,
    pub brief: String,
    pub biome: Biome,
    pub medals: Medals,
}

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl Error {
    pub fn in_file(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line: None, cause: cause.to_string() }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}: line {line}: {}", self.file, self.cause),
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for Error {}

/// The built-in level of this name, in any letter case, or else the file at this path.
pub fn find(name_or_path: impl AsRef<Path>) -> Result<Source, Error> {
    let path = name_or_path.as_ref();
    match path.to_str().and_then(builtin::named) {
        Some(source) => Ok(source),
        None if files::exists(path) => read(path),
        None => Err(Error::in_file(
            path.display(),
            "there is no such file, and no built-in level of that name (`tiltwing levels` lists them)",
        )),
    }
}

/// Reads a level's file, and the image that it names.
pub fn read(path: &Path) -> Result<Source, Error> {
    let text = text::read(path, limits::FILE_BYTES)?;
    let mut source = Source { name: path.display().to_string(), text, image: None };
    source.image = reader::parse(&source, |root| ground::read_image(root, path))?;
    Ok(source)
}

impl Source {
    /// Checks the whole level and makes its terrain.
    pub fn build(&self) -> Result<Stage, Error> {
        reader::parse(self, |root| stage::build(root, self.image.as_deref()))
    }

    /// Reads only what a menu needs, which is quick.
    pub fn describe(&self) -> Result<Description, Error> {
        reader::parse(self, stage::describe)
    }
}
