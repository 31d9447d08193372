//! Finds the file that holds the player's best flight of a level.

use super::heightmaps::Heightmaps;
use super::recording::Recording;
use crate::content::Difficulty;
use crate::level::Source;
use crate::storage::file_io::folder::Folder;
use crate::storage::file_io::naming::{self, SaveFile};

/// Returns the file of a level's ghost, and the ghost. If the level has no ghost yet, returns
/// the file in which a ghost should be saved.
pub fn find(
    folder: &mut Folder,
    heightmaps: &mut Heightmaps,
    level: &Source,
    difficulty: Difficulty,
) -> (SaveFile, Option<Recording>) {
    let [first, second] = naming::ghost_files(level, difficulty);
    for file in [&first, &second] {
        let ghost = heightmaps.load::<Recording>(folder, file).filter(|ghost| {
            naming::have_same_key(&ghost.level, level) && ghost.level.has_identity_of(level)
        });
        if ghost.is_some() {
            return (file.clone(), ghost);
        }
    }
    let is_first_free = folder.load::<Recording>(&first).is_none();
    (if is_first_free { first } else { second }, None)
}
