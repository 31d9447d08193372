//! Chooses the sectors that a fork offers.

use super::site::{Purpose, Site};
use crate::content::expedition::SectorKind::{self, *};
use crate::content::expedition::{RankRule, SECTORS, SECTORS_PER_WORLD};

/// The sectors that can follow this sector, from left to right. A fork between two courses always has
/// a dangerous way that earns an upgrade, and a calmer way that earns none.
pub fn exits(site: Site) -> Vec<SectorKind> {
    let random = site.random(Purpose::Exits);
    let mut exits = match SECTORS_PER_WORLD - site.step() {
        _ if site.number + 1 == SECTORS => Vec::new(),
        1 => vec![Frontier],
        2 => vec![Boss, Guards],
        left => {
            let mut dangerous = [Race, Elite, Storm];
            dangerous.sort_by_cached_key(|_| random.rand());
            // A repair is offered only at the last fork before a guardian's fork.
            let can_repair = left == 3 && !site.plan.has(RankRule::NoRepairs);
            let calm = if can_repair && random.rand().is_multiple_of(2) { Repair } else { Hoard };
            let count = if random.rand().is_multiple_of(3) { 1 } else { 2 };
            dangerous.into_iter().take(count).chain([calm]).collect()
        }
    };
    exits.sort_by_cached_key(|_| random.rand());
    exits
}
