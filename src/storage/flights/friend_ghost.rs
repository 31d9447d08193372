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
    /// The measure of the ghost's level. The store sets this field, because a backup holds a
    /// friend's ghost without its level.
    #[serde(default)]
    pub(in crate::storage) measure: Measure,
}

impl FriendGhost {
    pub fn new(flight: LightGhost, is_verified: bool) -> Self {
        Self { flight, is_verified, measure: Measure::default() }
    }

    /// Whether this ghost is better than `old`. An unassisted flight is best, then the better
    /// result by the level's measure, and then a verified flight. Any score from the current rules
    /// is better than a score from earlier rules.
    pub fn should_replace(&self, old: &Self) -> bool {
        // A ghost from an old backup does not know that its level is now measured by time.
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
