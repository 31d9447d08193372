//! The feats (skilful moves) that a player has done or is doing.

use crate::content::Feat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FeatProgress {
    /// How many times each feat was done, in the order of `Feat::ALL`.
    pub counts: Vec<u32>,
    /// The ring that was just taken. The ship can still earn the Bullseye reward by passing through
    /// the ring's centre.
    pub ring_ahead: Option<usize>,
    /// The solid that the ship is passing closely and has not touched.
    pub passing: Option<usize>,
    pub skim_ticks: u32,
    /// How many rings the player must take before flying low (a Skim) earns a reward again.
    pub skim_rings: u8,
    /// The number of kills in the current streak.
    pub streak: u32,
    /// The ticks left in which another kill continues the streak.
    pub streak_ticks: u32,
}

impl FeatProgress {
    pub fn count(&self, feat: Feat) -> u32 {
        self.counts[feat as usize]
    }

    pub fn set_count(&mut self, feat: Feat, count: u32) {
        self.counts[feat as usize] = count;
    }

    pub fn by_feat(&self) -> BTreeMap<Feat, u32> {
        Feat::ALL.into_iter().map(|feat| (feat, self.count(feat))).collect()
    }
}
