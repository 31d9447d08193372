//! The results that are sent with a shared level.

use super::light_ghost::{LightGhost, PilotName};
use serde::{Deserialize, Serialize};

/// A share code stores the fields by position, so a new field goes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dare {
    pub sender: PilotName,
    /// The sender's result if there is one, and then the top of the sender's table of friends.
    pub flights: Vec<LightGhost>,
}

impl Dare {
    pub const MOST_FLIGHTS: usize = 8;

    /// A dare that has only its sender's flight.
    pub fn of(flight: LightGhost) -> Self {
        Self { sender: flight.pilot.clone(), flights: vec![flight] }
    }

    pub fn senders_flight(&self) -> Option<&LightGhost> {
        self.flights.first().filter(|flight| flight.pilot == self.sender)
    }

    pub fn is_valid(&self, is_expedition: bool) -> bool {
        let fits =
            |flight: &LightGhost| flight.is_valid() && flight.sectors.is_some() == is_expedition;
        self.flights.len() <= Self::MOST_FLIGHTS && self.flights.iter().all(fits)
    }
}
