//! A flight that a friend has sent. The player races against it until the player beats it.

use crate::level::LightGhost;
use crate::run::{Ghost, Pose, Run};
use crate::sim::{Measure, Outcome};
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendGhost {
    pub flight: LightGhost,
    /// Whether this device has replayed the flight's full recording. A ghost from a share code is
    /// never verified.
    pub is_verified: bool,
    /// Whether the ghost's level is judged by score or by time. The value is stored here, because a
    /// backup holds a friend's ghost without its level. `Store` sets this field.
    #[serde(default)]
    pub(in crate::storage) measure: Measure,
}

impl FriendGhost {
    pub fn new(flight: LightGhost, is_verified: bool) -> Self {
        Self { flight, is_verified, measure: Measure::default() }
    }

    /// Whether this ghost is better than `old`. These rules apply in order: an unassisted flight
    /// wins, a score under the current rules beats a score under earlier rules, the better score or
    /// time wins, and a verified flight wins.
    pub fn should_replace(&self, old: &Self) -> bool {
        // Compare by time if either ghost says so, because a ghost from an old backup says "score"
        // even if its level is now judged by time.
        let measure = if old.measure == Measure::Time { old.measure } else { self.measure };
        let rank = |Self { flight, is_verified, .. }: &Self| {
            let is_comparable = measure.against(flight.rules) == measure;
            (!flight.is_assisted, is_comparable, flight.measured_by(measure).rank(), *is_verified)
        };
        rank(self) > rank(old)
    }

    /// Whether a finished flight beats this ghost. A flight that used a checkpoint never does, and
    /// an assisted flight beats only an assisted ghost.
    pub fn is_beaten_by(&self, run: &Run) -> bool {
        let state = run.sim().state();
        let is_fair =
            !state.used_checkpoint && (self.flight.is_assisted || !state.player.is_assisted());
        let measure = run.sim().stage().medals.measure().against(self.flight.rules);
        let target = self.flight.measured_by(measure).rank();
        is_fair
            && run.outcome() == Outcome::Won
            && run.summary().measured_by(measure).is_some_and(|own| own.rank() > target)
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
