//! Handles best scores that have no `Class`, so that their level version, difficulty and assist are
//! unknown. A profile of version 1 stored only such scores.
//!
//! A level's best is unclassed if the level has an entry in `bests` and none in `records`. Loading
//! a profile cannot convert such a best, because a class needs the level's checksum, and the
//! profile holds only the level's name. The best gets a class when the level is next flown.

use super::{Best, Class, Profile};
use crate::content::Difficulty;
use crate::content::campaign::MISSIONS;
use crate::level::daily;
use crate::storage::file_io::naming;

impl Class {
    /// Returns the flight conditions that are assumed for an old best score that has none stored:
    /// this version of the level, the default difficulty, and no assist.
    pub(super) fn for_unclassed_best(self) -> Self {
        Self { difficulty: Difficulty::default(), is_assisted: false, ..self }
    }
}

impl Profile {
    /// Returns a level's old best score, which has no `Class` (flight conditions). Returns `None`
    /// unless that score is higher than every score that has a class, because otherwise the score
    /// might come from a newer flight.
    pub(super) fn unclassed_score(&self, level: &str) -> Option<u32> {
        let best = if is_rebuilt(level) { self.best(level) } else { self.unclassed_best(level) }?;
        self.class_bests_of(level).all(|other| other.score < best.score).then_some(best.score)
    }

    /// Returns a level's best result if it is an old result that has no `Class` (flight
    /// conditions). Returns `None` if the level has been redesigned since that flight.
    pub(super) fn unclassed_best(&self, level: &str) -> Option<Best> {
        let is_classed = self.records.contains_key(&*naming::key(level));
        self.best(level).filter(|_| !is_classed && !is_rebuilt(level))
    }

    /// Lists the old best results that have no `Class` (flight conditions), each with its level's
    /// key. Leaves out the levels that have been redesigned since.
    pub(super) fn unclassed_bests(&self) -> impl Iterator<Item = (String, Best)> {
        let is_unclassed = |key: &str| !self.records.contains_key(key) && !is_rebuilt(key);
        let bests = self.bests.iter().filter(move |(key, _)| is_unclassed(key));
        bests.map(|(key, best)| (key.clone(), *best))
    }

    /// Stores an old best result that has no `Class` (flight conditions) as a record under earlier
    /// rules, for the level version that `class` names.
    pub(super) fn give_class(&mut self, key: &str, best: Best, class: Class) {
        self.raise_record(key, class.for_unclassed_best(), best.score);
        self.merge_best(&naming::award_key_of(key, class.course), best);
    }
}

/// Whether this is a built-in level that has been redesigned since the release that wrote profiles
/// of version 1.
fn is_rebuilt(level: &str) -> bool {
    MISSIONS.contains(&level) || level == "endless" || daily::date_of(level).is_some()
}
