//! The result of a flight, as the command line prints it and a recording stores it.

use super::Outcome;
use super::stage::Medal;
use crate::content::Feat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A run in one line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub outcome: Outcome,
    pub seconds: f32,
    pub score: u32,
    pub rings_taken: u32,
    pub rings_total: u32,
    pub hits_taken: u32,
    /// Of the whole state, in hexadecimal.
    pub checksum: String,
    /// The best that this run earned. An assisted run earns none.
    #[serde(default)]
    pub medal: Option<Medal>,
    /// How many of the hits came from the ground or a solid.
    #[serde(default)]
    pub crashes: u32,
    #[serde(default)]
    pub feats: BTreeMap<Feat, u32>,
    /// Whether the no-damage assist was on at any time.
    #[serde(default)]
    pub assisted: bool,
}

impl Summary {
    /// Whether both are of one flight, whatever medals its level offered.
    pub fn is_flight_of(&self, other: &Self) -> bool {
        *self == Self { medal: self.medal, ..other.clone() }
    }

    /// How long it took, if it was won.
    pub fn winning_seconds(&self) -> Option<f32> {
        (self.outcome == Outcome::Won).then_some(self.seconds)
    }
}
