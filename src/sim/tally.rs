//! The feats done so far, and those under way.

use crate::content::Feat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// What feats have added to the multiplier since the last hit.
    pub bonus: u8,
    /// By `Feat::ALL`.
    pub(super) counts: Vec<u32>,
    /// For each solid and each enemy, a bit for each feat that it has paid. None pays one twice.
    pub(super) solids_paid: Vec<u8>,
    pub(super) enemies_paid: Vec<u8>,
    /// The ring just taken, whose centre the ship may yet pass through.
    pub(super) ring_ahead: Option<usize>,
    /// The solid that the ship is passing closely and has not touched.
    pub(super) passing: Option<usize>,
    pub(super) skim_ticks: u32,
    /// The rings that must be taken before skimming pays again.
    pub(super) skim_rings: u8,
    pub(super) streak: u32,
    /// Ticks until the streak of kills is broken.
    pub(super) streak_ticks: u32,
}

impl Tally {
    pub fn count(&self, feat: Feat) -> u32 {
        self.counts[feat as usize]
    }

    pub(super) fn has_died(&self, enemy: usize) -> bool {
        self.enemies_paid[enemy] & 1 << HAS_DIED as u8 != 0
    }

    pub(super) fn by_feat(&self) -> BTreeMap<Feat, u32> {
        Feat::ALL.into_iter().map(|feat| (feat, self.count(feat))).collect()
    }
}

/// No enemy pays for a ring's centre, so that bit says that it has been destroyed at least once.
pub(super) const HAS_DIED: Feat = Feat::Bullseye;

/// Marks a feat as paid by one solid or enemy, and says whether it had not been.
pub(super) fn claim(paid: &mut u8, feat: Feat) -> bool {
    const { assert!(Feat::ALL.len() <= u8::BITS as usize) };
    let before = *paid;
    *paid |= 1 << feat as u8;
    *paid != before
}
