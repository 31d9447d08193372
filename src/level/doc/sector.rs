//! The `[sector]` table, which only the Expedition's generator writes.

use crate::content::expedition::SectorKind;
use crate::level::faults::check::Whole;
use serde::{Deserialize, Serialize};

/// `sim::stage::Sector` describes each key. The level's name holds the rest of the run's plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SectorDoc {
    pub before: Vec<SectorKind>,
    pub kind: SectorKind,
    pub exits: Vec<SectorKind>,
    pub repair: Whole,
    pub choices: Whole,
}
