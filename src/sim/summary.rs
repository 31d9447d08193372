//! The result of a flight, as the command line prints it and a recording stores it.

use super::Outcome;
use super::stage::{Measure, Measurement, Medal};
use crate::content::Feat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The main figures of one flight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub outcome: Outcome,
    pub seconds: f32,
    pub score: u32,
    pub rings_taken: u32,
    pub rings_total: u32,
    pub hits_taken: u32,
    /// The checksum of the whole state, in hexadecimal.
    pub checksum: String,
    /// The best medal that the flight earned. An assisted flight earns none.
    #[serde(default)]
    pub medal: Option<Medal>,
    /// How many of the hits came from the ground or a solid.
    #[serde(default)]
    pub crashes: u32,
    #[serde(default)]
    pub feats: BTreeMap<Feat, u32>,
    /// Whether the no-damage assist was on at any time. A lower game speed does not set this field.
    #[serde(default)]
    pub assisted: bool,
    /// In an Expedition, the number of sectors that were finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sectors: Option<u8>,
}

impl Summary {
    /// Whether both summaries describe the same flight. The medal is ignored, because the scores
    /// that a level needs for its medals can be edited later.
    pub fn is_flight_of(&self, other: &Self) -> bool {
        *self == Self { medal: self.medal, ..other.clone() }
    }

    /// The flight's score or its time. A lost flight has no time.
    pub fn measured_by(&self, measure: Measure) -> Option<Measurement> {
        measure.of(self.score, self.winning_seconds())
    }

    /// The flight's time in seconds, if the flight was won.
    pub fn winning_seconds(&self) -> Option<f32> {
        (self.outcome == Outcome::Won).then_some(self.seconds)
    }
}
