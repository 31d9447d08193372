//! Copies a level file and its heightmap into or out of the levels folder.

use super::folder::{FileRole, LevelFile, name_before_removal};
use super::reader::read_level;
use crate::level::{LevelError, MAX_IMAGE_BYTES, Png, Source};
use crate::platform::disk::Disk;
use crate::platform::files;
use crate::storage::file_io::atomic::{Backup, replace_creating_folder};
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Component, Path, PathBuf};

/// The greatest number of characters from a level's title that are used in its file name.
const MAX_STEM_LENGTH: usize = 30;

/// A file of the levels folder, with a link to its heightmap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelBundle {
    /// The file's path within the levels folder, with `/` as the separator.
    pub name: String,
    /// The file's bytes as the player wrote them, even if they are not a valid level.
    #[serde(with = "serde_bytes")]
    pub contents: Vec<u8>,
    pub heightmap: Option<HeightmapLink>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeightmapLink {
    /// The path within the levels folder at which the level expects its heightmap.
    pub name: String,
    /// The heightmap's `Png::content_name`, which identifies the image in a backup.
    pub content_name: String,
}

/// The result of writing a bundle into the levels folder.
pub struct PlacedBundle {
    pub path: PathBuf,
    /// False if the folder already had an identical file.
    pub is_new: bool,
}

/// How the file at a path compares with the bytes that should be written there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ExistingFile {
    Missing,
    Identical,
    Different,
}

impl LevelBundle {
    /// Reads a file of the levels folder as a bundle. Also returns the level with its heightmap, if
    /// the file is a valid level.
    ///
    /// If the heightmap is outside the levels folder, the bundle's text refers to the image by a
    /// name made from its hash. A bundle therefore never holds a path outside the folder.
    pub fn read(file: &LevelFile) -> io::Result<(Self, Option<Source>)> {
        let name = file.name.replace(std::path::MAIN_SEPARATOR, "/");
        let contents = files::read_plain(&file.path, MAX_IMAGE_BYTES)?;
        let mut bundle = Self { name, contents, heightmap: None };
        let is_level = FileRole::of(&file.name) != Some(FileRole::Image);
        let Some(level) = is_level.then(|| read_level(&file.path).ok()).flatten() else {
            return Ok((bundle, None));
        };
        if let Some(image) = &level.image {
            let inside = level.image_file().and_then(|image| resolve_path(&bundle.name, &image));
            if inside.is_none() {
                bundle.contents = level.with_image_named_by_content().text.into_bytes();
            }
            let name = inside.or_else(|| resolve_path(&bundle.name, image.content_name()));
            let content_name = image.content_name().into();
            bundle.heightmap = name.map(|name| HeightmapLink { name, content_name });
        }
        Ok((bundle, Some(level)))
    }

    /// Makes a bundle for a level that the player has made or received, and names the file after
    /// the level's title. `level` must come from `Source::detached`.
    pub fn of(level: &Source) -> Result<Self, LevelError> {
        // The file name ends in a hash of the text. That also avoids the names that Windows
        // reserves, such as `con`.
        let number = crc32fast::hash(level.text.as_bytes()) as u16;
        let heightmap = level.image.as_ref().map(|image| HeightmapLink {
            name: image.content_name().into(),
            content_name: image.content_name().into(),
        });
        let name = format!("{}{number:04x}.toml", file_name_prefix(level)?);
        Ok(Self { name, contents: level.text.clone().into_bytes(), heightmap })
    }

    /// Whether the bundle is a level or an image, and all of its paths stay inside the levels
    /// folder.
    pub fn is_safe(&self) -> bool {
        let is_inside = |name: &str| {
            !name.is_empty()
                && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        is_inside(&self.name)
            && FileRole::of(&self.name).is_some()
            && self.heightmap.as_ref().is_none_or(|link| is_inside(&link.name))
    }

    /// Writes the bundle's files into `folder`, unless an identical file is already there. No file
    /// is ever replaced: if a name is taken, the files go into a subfolder `copy-N`. The level
    /// keeps its records there, because records are stored by file name without the folder.
    pub fn place(
        &self,
        image: Option<&Png>,
        folder: &Path,
        disk: &dyn Disk,
    ) -> io::Result<PlacedBundle> {
        let image = self.heightmap.as_ref().map(|link| link.name.as_str()).zip(image);
        let mut root = folder.to_owned();
        for copy in 1.. {
            let compare_with_file =
                |name: &str, bytes: &[u8]| compare_with_file(&root.join(name), bytes);
            let write = |name: &str, bytes: &[u8]| {
                replace_creating_folder(disk, &root.join(name), bytes, Backup::None)
            };
            let image_file = image
                .map_or(ExistingFile::Identical, |(name, image)| compare_with_file(name, image));
            let level_file = compare_with_file(&self.name, &self.contents);
            // Do not import a level into the bin if the player still has the same level in My
            // levels.
            let listed_name = name_before_removal(&self.name);
            if image_file == ExistingFile::Identical
                && compare_with_file(listed_name, &self.contents) == ExistingFile::Identical
            {
                return Ok(PlacedBundle { path: root.join(listed_name), is_new: false });
            }
            if image_file != ExistingFile::Different && level_file != ExistingFile::Different {
                if let Some((name, image)) = image.filter(|_| image_file == ExistingFile::Missing) {
                    write(name, image)?;
                }
                let is_new = level_file == ExistingFile::Missing;
                if is_new {
                    write(&self.name, &self.contents)?;
                }
                return Ok(PlacedBundle { path: root.join(&self.name), is_new });
            }
            root = folder.join(format!("copy-{copy}"));
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}

/// Returns the start of the file name for a level, such as `my-course-`, made from the level's
/// title.
pub fn file_name_prefix(level: &Source) -> Result<String, LevelError> {
    let title = level.describe()?.title.to_lowercase();
    let words = title.split(|letter: char| !letter.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    Ok(format!("{words:.MAX_STEM_LENGTH$}-").trim_start_matches('-').into())
}

fn compare_with_file(path: &Path, bytes: &[u8]) -> ExistingFile {
    if !files::exists(path) {
        ExistingFile::Missing
    } else if files::read_plain(path, bytes.len() as u64).is_ok_and(|old| old == bytes) {
        ExistingFile::Identical
    } else {
        ExistingFile::Different
    }
}

/// Resolves the path `file`, which is relative to the file `level`, to a path within the levels
/// folder. Returns `None` if the result is outside that folder.
fn resolve_path(level: &str, file: &str) -> Option<String> {
    let mut parts = Vec::from_iter(level.split('/'));
    parts.pop();
    if file.starts_with(['/', '\\']) || file.contains(':') {
        return None;
    }
    for part in file.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            part => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
