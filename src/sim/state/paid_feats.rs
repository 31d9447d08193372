//! Which solids and enemies have already given a reward.

use crate::content::Feat;
use serde::{Deserialize, Serialize};

/// Records which feats (skilful moves) each solid and each enemy has already given a reward for.
/// Each reward is given only once, so a player cannot collect points by repeating one move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PaidFeats {
    /// For each solid, one bit for each kind of reward that the solid has already given.
    solids: Vec<u16>,
    /// For each enemy, one bit for each kind of reward that the enemy has already given.
    enemies: Vec<u16>,
}

/// The Bullseye feat applies only to rings, so an enemy's Bullseye bit is free. The bit is reused
/// to record that the enemy has been destroyed.
const HAS_DIED: Feat = Feat::Bullseye;

impl PaidFeats {
    pub(super) fn resize(&mut self, solids: usize, enemies: usize) {
        self.solids.resize(solids, 0);
        self.enemies.resize(enemies, 0);
    }

    /// Whether this enemy has been destroyed at least once.
    pub fn has_died(&self, enemy: usize) -> bool {
        has_bit(self.enemies[enemy], HAS_DIED)
    }

    /// Records that this enemy has been destroyed. An index that is out of range is ignored.
    pub fn mark_died(&mut self, enemy: usize) {
        self.mark_enemy_paid(enemy, HAS_DIED);
    }

    pub fn has_enemy_paid(&self, enemy: usize, feat: Feat) -> bool {
        feat != HAS_DIED && has_bit(self.enemies[enemy], feat)
    }

    /// Records that this enemy has given the reward for `feat`. Returns true the first time.
    pub fn mark_enemy_paid(&mut self, enemy: usize, feat: Feat) -> bool {
        self.enemies.get_mut(enemy).is_some_and(|bits| set_bit(bits, feat))
    }

    pub fn has_solid_paid(&self, solid: usize, feat: Feat) -> bool {
        has_bit(self.solids[solid], feat)
    }

    /// Records that this solid has given the reward for `feat`. Returns true the first time.
    pub fn mark_solid_paid(&mut self, solid: usize, feat: Feat) -> bool {
        self.solids.get_mut(solid).is_some_and(|bits| set_bit(bits, feat))
    }
}

fn has_bit(bits: u16, feat: Feat) -> bool {
    bits & (1 << feat as u8) != 0
}

/// Sets the feat's bit, and returns true if the bit was not set before.
fn set_bit(bits: &mut u16, feat: Feat) -> bool {
    const { assert!(Feat::ALL.len() <= u16::BITS as usize) };
    let was_set = has_bit(*bits, feat);
    *bits |= 1 << feat as u8;
    !was_set
}
