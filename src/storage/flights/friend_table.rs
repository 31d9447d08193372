//! A level's table of friends: the best result that each name has sent.

use crate::content::expedition::Plan;
use crate::level::{LightGhost, OldGhost, PilotName, Source};
use crate::sim::Measure;
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use serde::{Deserialize, Deserializer, Serialize, de};
use std::cmp::Ordering;

/// The most rows in a table. Only the best rows are kept.
const MOST_ROWS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendGhost {
    pub flight: LightGhost,
    /// Whether this device has replayed the flight's full recording. A flight from a share code is
    /// never verified.
    pub is_verified: bool,
}

impl From<LightGhost> for FriendGhost {
    fn from(flight: LightGhost) -> Self {
        Self { flight, is_verified: false }
    }
}

/// The same rows give the same table in whatever order they are added, and however often.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FriendTable {
    /// The best row is first.
    rows: Vec<FriendGhost>,
    /// The value is stored, because a backup holds a table without its level.
    measure: Measure,
    /// The pilot who sent the latest dare.
    pub last_sender: PilotName,
}

impl FriendTable {
    /// The number under which a level's table is stored. It does not depend on the level's name,
    /// because each player may name the level differently.
    pub(in crate::storage) fn key(level: &Source) -> u32 {
        match Plan::named(&level.name) {
            Some(plan) => crc32fast::hash(plan.name().as_bytes()),
            None => level.identity(),
        }
    }

    pub fn rows(&self) -> &[FriendGhost] {
        &self.rows
    }

    pub fn measure(&self) -> Measure {
        self.measure
    }

    pub fn row_of(&self, pilot: &PilotName) -> Option<&FriendGhost> {
        self.rows.iter().find(|row| row.flight.pilot.key() == pilot.key())
    }

    /// This table without one pilot's row.
    pub fn without(mut self, pilot: &PilotName) -> Self {
        self.rows.retain(|row| row.flight.pilot.key() != pilot.key());
        self
    }

    pub fn judged_by(mut self, measure: Measure) -> Self {
        self.measure = measure;
        self.rows.sort_unstable_by(|a, b| best_first(a, b, measure));
        self
    }

    /// Adds a row, unless its pilot has a row that is as good.
    pub fn enter(&mut self, new: FriendGhost) {
        let is_ahead = |row: &FriendGhost| best_first(row, &new, self.measure).is_le();
        if self.row_of(&new.flight.pilot).is_some_and(is_ahead) {
            return;
        }
        self.rows.retain(|row| row.flight.pilot.key() != new.flight.pilot.key());
        self.rows.insert(self.rows.partition_point(is_ahead), new);
        self.rows.truncate(MOST_ROWS);
    }

    /// Adds the rows of another device's table for the same level.
    pub(in crate::storage) fn merged(self, other: Self) -> Self {
        // A table from an old backup says "score" even if its level is now judged by time.
        let measure = if other.measure == Measure::Time { other.measure } else { self.measure };
        let mut table = self.judged_by(measure);
        other.rows.into_iter().for_each(|row| table.enter(row));
        table
    }
}

/// Orders two rows from best to worst. If a pilot has two equal results, a result with a path comes
/// first, and then a verified result.
fn best_first(a: &FriendGhost, b: &FriendGhost, measure: Measure) -> Ordering {
    let merit = |row: &FriendGhost| row.flight.merit(measure);
    let extras = |FriendGhost { flight, is_verified }: &FriendGhost| {
        (flight.path.is_some(), *is_verified, flight.ship, flight.paint, flight.rules)
    };
    (merit(b).cmp(&merit(a)))
        .then_with(|| a.flight.pilot.key().cmp(&b.flight.pilot.key()))
        .then_with(|| extras(b).cmp(&extras(a)))
        .then_with(|| a.flight.pilot.as_str().cmp(b.flight.pilot.as_str()))
}

/// Version 1 of the file, and of a backup, held one ghost with no name.
#[derive(Clone, Debug, PartialEq)]
pub struct OldFriendGhost(pub FriendTable);

impl<'de> Deserialize<'de> for OldFriendGhost {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct OldFriendFields {
            flight: OldGhost,
            is_verified: bool,
        }
        let OldFriendFields { flight, is_verified } = Deserialize::deserialize(input)?;
        let flight = flight.converted().ok_or_else(|| de::Error::custom(PATH_FAULT))?;
        let rows = vec![FriendGhost { flight, is_verified }];
        Ok(Self(FriendTable { rows, ..FriendTable::default() }))
    }
}

const PATH_FAULT: &str = "a ghost's path does not fit its time";

impl Stored for FriendTable {
    const FORMAT: Format = envelope::FRIEND_GHOST;

    fn from_bytes(bytes: &[u8]) -> Result<Self, StorageError> {
        let body = Self::FORMAT.body_of(bytes)?;
        match Self::FORMAT.is_outdated(&bytes[..envelope::HEADER_BYTES as usize]) {
            true => envelope::decode(body).map(|OldFriendGhost(table)| table),
            false => envelope::decode::<Self>(body)?.validated(),
        }
    }

    fn validated(self) -> Result<Self, StorageError> {
        if !self.rows.iter().all(|row| row.flight.is_valid()) {
            return Err(StorageError::malformed(PATH_FAULT));
        }
        let empty = Self { last_sender: self.last_sender.clone(), ..Self::default() };
        Ok(empty.merged(self))
    }
}
