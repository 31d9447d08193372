//! The result of an Expedition, and how two results are compared.

use super::sectors::SECTORS;
use crate::content::{Difficulty, ShipKind};
use serde::{Deserialize, Serialize};

/// How far a run got. Profiles store this struct, so no field may be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunResult {
    /// The number of sectors that were finished.
    pub sectors: u8,
    pub score: u32,
    pub difficulty: Difficulty,
    pub is_assisted: bool,
    #[serde(default)]
    pub ship: ShipKind,
}

impl RunResult {
    pub fn is_win(self) -> bool {
        usize::from(self.sectors) >= SECTORS
    }

    /// A key that sorts results from worst to best. Any unassisted result beats an assisted result.
    pub fn merit(self) -> (bool, u8, Difficulty, u32) {
        (!self.is_assisted, self.sectors, self.difficulty, self.score)
    }
}
