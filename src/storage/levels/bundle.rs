//! A file of the levels folder together with its heightmap, on its way into or out of that folder.

use super::folder::{FileRole, LevelFile, name_before_removal};
use crate::level::{self, LevelError, MOST_IMAGE_BYTES, Png, Source};
use crate::platform::disk::Disk;
use crate::platform::files;
use crate::storage::file_io::atomic::{Backup, folder_of, replace};
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Component, Path, PathBuf};

/// The most letters of a level's title that go into its file's name.
const LONGEST_STEM: usize = 30;

/// Both names are within the levels folder, with `/` between subfolders.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelBundle {
    pub name: String,
    /// The file as the player wrote it, even if it is not a sound level.
    #[serde(with = "serde_bytes")]
    pub contents: Vec<u8>,
    pub heightmap: Option<HeightmapLink>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeightmapLink {
    /// Where the level expects it.
    pub name: String,
    /// `Png::content_name`.
    pub content_name: String,
}

/// Where a bundle is, now that it has been put in the folder.
pub struct PlacedBundle {
    pub path: PathBuf,
    /// False if the folder had it already.
    pub is_new: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occupant {
    Nothing,
    Same,
    Other,
}

impl LevelBundle {
    /// A heightmap from outside the folder is brought in, so that the bundle holds no outer path.
    /// Also gives the level with its heightmap, if the file is a sound level.
    pub fn read(file: &LevelFile) -> io::Result<(Self, Option<Source>)> {
        let name = file.name.replace(std::path::MAIN_SEPARATOR, "/");
        let contents = files::read_plain(&file.path, MOST_IMAGE_BYTES)?;
        let mut bundle = Self { name, contents, heightmap: None };
        let is_level = FileRole::of(&file.name) != Some(FileRole::Image);
        let Some(level) = is_level.then(|| level::read(&file.path).ok()).flatten() else {
            return Ok((bundle, None));
        };
        if let Some(image) = &level.image {
            let inside = level.image_file().and_then(|image| beside(&bundle.name, &image));
            if inside.is_none() {
                bundle.contents = level.with_image_named_by_content().text.into_bytes();
            }
            let name = inside.or_else(|| beside(&bundle.name, image.content_name()));
            let content_name = image.content_name().into();
            bundle.heightmap = name.map(|name| HeightmapLink { name, content_name });
        }
        Ok((bundle, Some(level)))
    }

    /// A level that has been made or received, named after its title. `level` is detached.
    pub fn of(level: &Source) -> Result<Self, LevelError> {
        // The number also keeps it from being a name that Windows reserves.
        let number = crc32fast::hash(level.text.as_bytes()) as u16;
        let heightmap = level.image.as_ref().map(|image| HeightmapLink {
            name: image.content_name().into(),
            content_name: image.content_name().into(),
        });
        let name = format!("{}{number:04x}.toml", name_start(level)?);
        Ok(Self { name, contents: level.text.clone().into_bytes(), heightmap })
    }

    /// Whether it can be written without leaving the levels folder.
    pub fn is_safe(&self) -> bool {
        let is_inside = |name: &str| {
            !name.is_empty()
                && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        is_inside(&self.name)
            && FileRole::of(&self.name).is_some()
            && self.heightmap.as_ref().is_none_or(|link| is_inside(&link.name))
    }

    /// Writes it into the folder, unless it is there already, and replaces no file. If another file
    /// has its name, it goes into a subfolder. Records go by a file's own name, so they still apply.
    pub fn place(
        &self,
        image: Option<&Png>,
        folder: &Path,
        disk: &dyn Disk,
    ) -> io::Result<PlacedBundle> {
        let image = self.heightmap.as_ref().map(|link| link.name.as_str()).zip(image);
        let mut root = folder.to_owned();
        for copy in 1.. {
            let occupant = |name: &str, bytes: &[u8]| occupant(&root.join(name), bytes);
            let of_image = image.map_or(Occupant::Same, |(name, image)| occupant(name, image));
            let of_level = occupant(&self.name, &self.contents);
            // A level from the bin is not needed where the player still has it.
            let listed_name = name_before_removal(&self.name);
            if of_image == Occupant::Same && occupant(listed_name, &self.contents) == Occupant::Same
            {
                return Ok(PlacedBundle { path: root.join(listed_name), is_new: false });
            }
            if of_image != Occupant::Other && of_level != Occupant::Other {
                if let Some((name, image)) = image.filter(|_| of_image == Occupant::Nothing) {
                    write(disk, &root.join(name), image)?;
                }
                let is_new = of_level == Occupant::Nothing;
                if is_new {
                    write(disk, &root.join(&self.name), &self.contents)?;
                }
                return Ok(PlacedBundle { path: root.join(&self.name), is_new });
            }
            root = folder.join(format!("copy-{copy}"));
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}

/// How the name of the file of a level with this title begins.
pub fn name_start(level: &Source) -> Result<String, LevelError> {
    let title = level.describe()?.title.to_lowercase();
    let words = title.split(|letter: char| !letter.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    Ok(format!("{words:.LONGEST_STEM$}-").trim_start_matches('-').into())
}

fn occupant(path: &Path, bytes: &[u8]) -> Occupant {
    if !files::exists(path) {
        Occupant::Nothing
    } else if files::read_plain(path, bytes.len() as u64).is_ok_and(|old| old == bytes) {
        Occupant::Same
    } else {
        Occupant::Other
    }
}

fn write(disk: &dyn Disk, path: &Path, bytes: &[u8]) -> io::Result<()> {
    disk.create_folder(folder_of(path))?;
    replace(disk, path, bytes, Backup::None)
}

/// The name within the levels folder of a file that a level names. None if it is outside.
fn beside(level: &str, file: &str) -> Option<String> {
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
