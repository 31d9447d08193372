//! The player's best flight of each course, and the best that a friend has sent.

use super::Saves;
use crate::content::Difficulty;
use crate::level::Source;
use crate::storage::file_io::naming::{self, SaveFile};
use crate::storage::file_io::notice::Notice;
use crate::storage::flights::friend_ghost::FriendGhost;
use crate::storage::flights::ghost_files;
use crate::storage::flights::recording::Recording;

impl Saves {
    /// None is flown over ground that has changed.
    pub(super) fn ghost(&mut self, level: &Source, difficulty: Difficulty) -> Option<Recording> {
        let (_, ghost) =
            ghost_files::find(&mut self.folder, &mut self.heightmaps, level, difficulty);
        ghost
    }

    /// Keeps a flight as its course's ghost if it is the best, and says whether it is.
    pub fn offer_ghost(&mut self, new: Recording) -> bool {
        let (file, old) =
            ghost_files::find(&mut self.folder, &mut self.heightmaps, &new.level, new.difficulty);
        let is_best = old.is_none_or(|old| new.displaces(&old));
        if is_best {
            self.save(&file, new);
        }
        is_best
    }

    /// The player's own best flight is nobody else's, even when it comes back in a code.
    pub fn receive_friend(&mut self, level: &Source, ghost: FriendGhost) {
        let own = self.ghost(level, ghost.flight.difficulty).and_then(|own| own.lightened());
        if own.as_ref() == Some(&ghost.flight) {
            return;
        }
        let file = naming::friend_ghost_file(level.course());
        if !self.offer_friend(&file, &ghost)
            && self.folder.load::<FriendGhost>(&file).is_some_and(|it| it.flight != ghost.flight)
        {
            self.folder.tell(Notice::BetterFriendStays);
        }
    }

    /// Keeps a friend's flight if it is the best that has been sent, and says whether it is.
    pub(super) fn offer_friend(&mut self, file: &SaveFile, new: &FriendGhost) -> bool {
        let is_best = self.folder.load(file).is_none_or(|old| new.displaces(&old));
        if is_best {
            self.folder.save(file, new);
        }
        is_best
    }

    /// Another copy of the game may have received a better flight, which stays.
    pub fn forget_beaten_friend(&mut self, level: &Source, beaten: &FriendGhost) {
        let file = naming::friend_ghost_file(level.course());
        if self.folder.load::<FriendGhost>(&file).is_some_and(|it| it.flight == beaten.flight) {
            self.folder.remove::<FriendGhost>(&file);
        }
    }
}
