//! The ranks. Each rank after the first adds one rule against the player.

use crate::content::table::table;

pub const HIGHEST_RANK: u8 = RankRule::ALL.len() as u8 + 1;

table! {
    /// The rules, in the order in which the ranks add them.
    pub enum RankRule {
        Crowds = "crowds",
        Tripwires = "tripwires",
        Veterans = "veterans",
        Wardens = "wardens",
        Gunships = "gunships",
        NarrowChoice = "narrow-choice",
        Barrage = "barrage",
        NoRest = "no-rest",
        NoRepairs = "no-repairs",
    }
}

impl RankRule {
    /// The rule that this rank adds. The first rank adds none.
    pub fn added_by(rank: u8) -> Option<Self> {
        Self::ALL.get(usize::from(rank.checked_sub(2)?)).copied()
    }

    pub fn applies_at(self, rank: u8) -> bool {
        rank >= self as u8 + 2
    }
}
