//! A flight that a friend has sent. The player races against it until the player beats it.

use crate::level::LightGhost;
use crate::run::{Ghost, Pose};
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendGhost {
    pub flight: LightGhost,
    /// Whether this device has replayed the flight's full recording. A ghost from a share code is
    /// never verified.
    pub is_verified: bool,
}

impl FriendGhost {
    /// Whether this ghost is better than `old`. An unassisted flight is best, then the higher
    /// score, and then a verified flight.
    pub fn should_replace(&self, old: &Self) -> bool {
        let rank =
            |ghost: &Self| (!ghost.flight.is_assisted, ghost.flight.score, ghost.is_verified);
        rank(self) > rank(old)
    }

    pub fn ghost_at(&self, tick: f32) -> Option<Ghost> {
        let pose = |(position, angles)| Pose { position, angles };
        Ghost::at(tick, self.flight.ship, |tick| self.flight.pose_at(tick).map(pose))
    }
}

impl Stored for FriendGhost {
    const FORMAT: Format = envelope::FRIEND_GHOST;

    fn validated(self) -> Result<Self, StorageError> {
        match self.flight.is_valid() {
            true => Ok(self),
            false => Err(StorageError::malformed("its track does not fit its time")),
        }
    }
}
