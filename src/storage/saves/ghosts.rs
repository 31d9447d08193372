//! Saves ghosts: the player's best flight of each level, and the best flight that a friend has
//! sent.

use super::Saves;
use crate::content::Difficulty;
use crate::level::Source;
use crate::storage::file_io::naming::{self, SaveFile};
use crate::storage::file_io::notice::Notice;
use crate::storage::flights::friend_ghost::FriendGhost;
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

    /// Keeps a received flight as the friend's ghost, unless the stored friend's ghost is better.
    /// The player's own best flight is ignored if it comes back in a share code.
    pub fn receive_friend(&mut self, level: &Source, ghost: FriendGhost) {
        let own = self.ghost(level, ghost.flight.difficulty).and_then(|own| own.to_light_ghost());
        if own.as_ref() == Some(&ghost.flight) {
            return;
        }
        let ghost = FriendGhost { measure: level.measure(), ..ghost };
        let file = naming::friend_ghost_file(level.identity());
        if !self.offer_friend(&file, &ghost)
            && self
                .folder
                .load::<FriendGhost>(&file)
                .is_some_and(|stored| stored.flight != ghost.flight)
        {
            self.folder.notify(Notice::BetterGhostKept);
        }
    }

    /// Saves a friend's flight if it is better than the stored friend's ghost. Returns true if it
    /// is better.
    pub(super) fn offer_friend(&mut self, file: &SaveFile, new: &FriendGhost) -> bool {
        let is_best = self.folder.load(file).is_none_or(|old| new.should_replace(&old));
        if is_best {
            self.folder.save(file, new);
        }
        is_best
    }

    /// Removes the friend's ghost that the player has beaten. If another copy of the game has
    /// stored a different ghost since then, that ghost stays.
    pub fn forget_beaten_friend(&mut self, level: &Source, beaten: &FriendGhost) {
        let file = naming::friend_ghost_file(level.identity());
        if self
            .folder
            .load::<FriendGhost>(&file)
            .is_some_and(|stored| stored.flight == beaten.flight)
        {
            self.folder.remove::<FriendGhost>(&file);
        }
    }
}
