//! Which table made each solid and each enemy, so that a fault found later can name its line.

use crate::level::faults::check::{DocFault, Place};
use std::collections::BTreeMap;

/// One `[[solids]]` or `[[enemies]]` table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    key: &'static str,
    index: usize,
}

impl Origin {
    /// `predicate` ends a sentence about the table's list.
    pub fn fault(self, predicate: String) -> DocFault {
        Place::ROOT.key(self.key).item(self.index).fault(predicate)
    }

    /// The table whose things weigh the most in all.
    pub fn heaviest(weights: impl Iterator<Item = (Self, u64)>) -> Option<Self> {
        let mut totals = BTreeMap::new();
        for (origin, weight) in weights {
            *totals.entry(origin).or_insert(0) += weight;
        }
        totals.into_iter().max_by_key(|&(_, total)| total).map(|(origin, _)| origin)
    }
}

#[derive(Default)]
pub struct Origins {
    solids: Vec<Origin>,
    enemies: Vec<Origin>,
    solids_tables: usize,
    enemies_tables: usize,
}

impl Origins {
    /// Records the next `[[solids]]` table, after which the level has this many solids.
    pub fn add_solids_table(&mut self, solids: usize) {
        self.solids.resize(solids, Origin { key: "solids", index: self.solids_tables });
        self.solids_tables += 1;
    }

    /// The same for an `[[enemies]]` table, which may add an anchor to the solids.
    pub fn add_enemies_table(&mut self, enemies: usize, solids: usize) {
        let origin = Origin { key: "enemies", index: self.enemies_tables };
        self.enemies.resize(enemies, origin);
        self.solids.resize(solids, origin);
        self.enemies_tables += 1;
    }

    pub fn of_solid(&self, index: usize) -> Origin {
        self.solids[index]
    }

    pub fn of_enemy(&self, index: usize) -> Origin {
        self.enemies[index]
    }
}
