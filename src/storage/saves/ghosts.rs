//! Saves the player's best flight of each level, which is shown as a ghost.

use super::Saves;
use crate::content::Difficulty;
use crate::content::expedition::Plan;
use crate::level::Source;
use crate::storage::file_io::naming;
use crate::storage::flights::ghost_files;
use crate::storage::flights::recording::Recording;

impl Saves {
    /// Loads the player's ghost for a level. A ghost that was flown on another version of the level
    /// is ignored.
    pub(super) fn ghost(&mut self, level: &Source, difficulty: Difficulty) -> Option<Recording> {
        let (_, ghost) =
            ghost_files::find(&mut self.folder, &mut self.heightmaps, level, difficulty);
        ghost
    }

    /// Saves a flight as its level's ghost if the flight is better than the stored ghost. Returns
    /// true if it is better.
    pub fn offer_ghost(&mut self, new: Recording) -> bool {
        let (file, old) =
            ghost_files::find(&mut self.folder, &mut self.heightmaps, &new.level, new.difficulty);
        let is_best = old.is_none_or(|old| new.should_replace(&old));
        if is_best {
            self.save(&file, new);
        }
        is_best
    }

    /// Like `offer_ghost`, for a ghost from a backup. Expeditions of all plans and difficulties share
    /// their files, so an imported Expedition must beat whichever recording is in its file.
    pub(super) fn import_ghost(&mut self, new: Recording) -> bool {
        if Plan::named(&new.level.name).is_some() {
            let [file, _] = naming::ghost_files(&new.level, new.difficulty);
            if self.load::<Recording>(&file).is_some_and(|old| !new.is_better_than(&old)) {
                return false;
            }
        }
        self.offer_ghost(new)
    }
}
