//! A flight that someone has sent, which is flown against until it is beaten.

use crate::level::LightGhost;
use crate::run::{Ghost, Pose};
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendGhost {
    pub flight: LightGhost,
    /// Its whole recording was flown again here. No code can claim this.
    pub is_verified: bool,
}

impl FriendGhost {
    /// Whether it should be kept in place of `old`. A flight with no assist is better, then the
    /// higher score, and then a flight that is verified.
    pub fn displaces(&self, old: &Self) -> bool {
        let rank = |it: &Self| (!it.flight.is_assisted, it.flight.score, it.is_verified);
        rank(self) > rank(old)
    }

    pub fn ghost_at(&self, tick: f32) -> Option<Ghost> {
        let pose = |(position, angles)| Pose { position, angles };
        Ghost::at(tick, self.flight.ship, |tick| self.flight.pose_at(tick).map(pose))
    }
}

impl Stored for FriendGhost {
    const FORMAT: Format = envelope::FRIEND_GHOST;

    fn checked(self) -> Result<Self, StorageError> {
        match self.flight.is_sound() {
            true => Ok(self),
            false => Err(StorageError::malformed("its track does not fit its time")),
        }
    }
}
