//! The medals that a level offers.

use serde::{Deserialize, Serialize};

/// The scores that earn bronze, silver and gold. `None` is a medal that the level does not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals(pub [Option<u32>; 3]);

impl Medals {
    pub fn earned_by(self, score: u32) -> [bool; 3] {
        self.0.map(|target| target.is_some_and(|target| score >= target))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub fn best_of(earned: [bool; 3]) -> Option<Self> {
        let rank = earned.iter().rposition(|&is_earned| is_earned)?;
        Some([Self::Bronze, Self::Silver, Self::Gold][rank])
    }
}
