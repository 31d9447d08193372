//! The totals over all of a player's flights.

use crate::content::{EnemyKind, Feat};
use crate::sim::{DT, Event, Outcome, Simulation};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A kind of total. The profile stores a total by its name, so no variant may be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Counter {
    Flights,
    Wins,
    Ticks,
    Centimetres,
    Rings,
    Kills,
    Hits,
    Dashes,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statistics {
    counts: BTreeMap<Counter, u64>,
    feats: BTreeMap<Feat, u64>,
    /// The kinds of enemy that have noticed the ship or have been destroyed.
    met: BTreeSet<EnemyKind>,
}

impl Statistics {
    pub fn count(&self, counter: Counter) -> u64 {
        self.counts.get(&counter).copied().unwrap_or(0)
    }

    pub fn feats(&self, feat: Feat) -> u64 {
        self.feats.get(&feat).copied().unwrap_or(0)
    }

    pub fn has_met(&self, kind: EnemyKind) -> bool {
        self.met.contains(&kind)
    }

    /// Adds the simulation's latest tick to the totals.
    pub fn watch(&mut self, sim: &Simulation) {
        let counts = &mut self.counts;
        if sim.state().tick == 1 {
            add(counts, Counter::Flights, 1);
        }
        add(counts, Counter::Ticks, 1);
        let centimetres = sim.player().ship.velocity.length() * DT * 100.0;
        add(counts, Counter::Centimetres, centimetres.round() as u64);
        for event in sim.events() {
            match *event {
                Event::RingTaken { .. } => add(counts, Counter::Rings, 1),
                Event::ShipHit { .. } => add(counts, Counter::Hits, 1),
                Event::Dashed => add(counts, Counter::Dashes, 1),
                Event::Finished(Outcome::Won) => add(counts, Counter::Wins, 1),
                Event::FeatDone { feat, .. } => add(&mut self.feats, feat, 1),
                Event::EnemyNoticed { kind, .. } => _ = self.met.insert(kind),
                Event::EnemyDestroyed { kind, .. } => {
                    add(counts, Counter::Kills, 1);
                    self.met.insert(kind);
                }
                _ => {}
            }
        }
    }

    /// Adds to each total the amount by which `other` is greater than `base`.
    pub(super) fn add_gains(&mut self, base: &Self, other: &Self) {
        for (&counter, count) in &other.counts {
            add(&mut self.counts, counter, count.saturating_sub(base.count(counter)));
        }
        for (&feat, count) in &other.feats {
            add(&mut self.feats, feat, count.saturating_sub(base.feats(feat)));
        }
        self.met.extend(&other.met);
    }

    /// Sets each total to the greater of its own value and the value in `other`. Repeating the call
    /// changes nothing.
    pub(super) fn raise_to(&mut self, other: &Self) {
        self.add_gains(&self.clone(), other);
    }
}

fn add<K: Ord>(counts: &mut BTreeMap<K, u64>, key: K, more: u64) {
    let count = counts.entry(key).or_default();
    *count = count.saturating_add(more);
}
