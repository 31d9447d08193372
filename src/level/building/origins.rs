//! Records which table created each solid and each enemy, so that a later error can name the
//! table's line.

use crate::level::faults::check::{DocFault, Place};
use std::collections::BTreeMap;

/// Identifies one `[[solids]]` or `[[enemies]]` table in the document.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    key: &'static str,
    index: usize,
}

impl Origin {
    /// Creates a fault at this table. The message is `solids` or `enemies`, followed by
    /// `predicate`.
    pub fn fault(self, predicate: String) -> DocFault {
        Place::ROOT.key(self.key).item(self.index).fault(predicate)
    }

    /// Sums the weights (estimated CPU costs) for each table of the level's file, and returns the
    /// table with the greatest sum.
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
    /// Records the next `[[solids]]` table. `solids` is the total number of solids after that table
    /// was built.
    pub fn add_solids_table(&mut self, solids: usize) {
        self.solids.resize(solids, Origin { key: "solids", index: self.solids_tables });
        self.solids_tables += 1;
    }

    /// Records the next `[[enemies]]` table. `enemies` and `solids` are the totals after that table
    /// was built. An `[[enemies]]` table adds a solid if it has an anchor.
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
