//! What makes a level a sector: one part of an Expedition.

use super::Stage;
use crate::content::expedition::SectorKind;
use crate::content::{Upgrade, UpgradeSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Sector {
    /// The run's seed, which chooses the upgrades to offer.
    pub seed: u64,
    /// The kinds of the sectors before this sector.
    pub before: Vec<SectorKind>,
    pub kind: SectorKind,
    /// The sectors that can come next. Two or more exits are the rings of the last objective. A
    /// single exit is taken when that objective is complete. The last sector has no exit.
    pub exits: Vec<SectorKind>,
    /// The points of hull that the ship gets back when it arrives.
    pub repair: u8,
    /// The number of upgrades in an offer.
    pub choices: usize,
    pub pool: UpgradeSet,
    /// An upgrade that the ship has when a run starts in this sector.
    pub first_upgrade: Option<Upgrade>,
}

impl Stage {
    /// The kind of sector that lies behind this ring, if the ring is an exit.
    pub fn exit_at(&self, ring: usize) -> Option<SectorKind> {
        let rings = &self.final_objective().rings;
        let exits = &self.sector.as_ref().filter(|_| rings.contains(&ring))?.exits;
        exits.get(ring - rings.start).copied()
    }

    /// Whether the ship can get upgrades, as it does in an Expedition and in Endless.
    pub fn offers_upgrades(&self) -> bool {
        self.sector.is_some() || self.upgrade_every.is_some()
    }

    /// Whether another sector follows when the last objective is complete.
    pub fn leads_on(&self) -> bool {
        self.sector.as_ref().is_some_and(|sector| !sector.exits.is_empty())
    }
}
