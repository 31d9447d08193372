//! The player's settings, medals and bests, and the missions that these open.

use super::envelope::{self, Format, StorageError, Stored};
use super::naming;
use crate::content::campaign::MISSIONS;
use crate::settings::Settings;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How many missions may be left unwon on the way to a later one.
const SKIPS: usize = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub settings: Settings,
    /// By `naming::key`.
    bests: BTreeMap<String, Best>,
}

/// The best of all flights in one level. Its parts may come from different flights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: u32,
    /// Of the fastest win.
    pub seconds: Option<f32>,
    /// Bronze, silver and gold.
    pub medals: [bool; 3],
}

impl Best {
    pub fn won(&self) -> bool {
        self.seconds.is_some()
    }

    fn with(self, other: Self) -> Self {
        Self {
            score: self.score.max(other.score),
            seconds: self.seconds.into_iter().chain(other.seconds).reduce(f32::min),
            medals: std::array::from_fn(|index| self.medals[index] || other.medals[index]),
        }
    }
}

impl Profile {
    pub fn best(&self, level: &str) -> Option<Best> {
        self.bests.get(&*naming::key(level)).copied()
    }

    pub fn has_won(&self, mission: usize) -> bool {
        self.best(MISSIONS[mission]).is_some_and(|best| best.won())
    }

    /// Whether the campaign's mission at this index may be flown.
    pub fn is_open(&self, mission: usize) -> bool {
        is_open(&self.wins(), mission)
    }

    /// The mission after the furthest win, or else one that was skipped, or else the first.
    pub fn next_mission(&self) -> usize {
        next_mission(&self.wins())
    }

    pub fn add(&mut self, level: &str, flight: Best) {
        self.merge(&naming::key(level), flight);
    }

    /// This profile with `other`'s bests added, and whatever settings `other` has changed from `base`.
    pub(super) fn with_changes(mut self, base: &Settings, other: &Self) -> Self {
        other.bests.iter().for_each(|(key, best)| self.merge(key, *best));
        Self { settings: self.settings.with_changes(base, &other.settings), ..self }
    }

    fn merge(&mut self, key: &str, other: Best) {
        let best = self.bests.entry(key.to_owned()).or_default();
        *best = best.with(other);
    }

    fn wins(&self) -> [bool; MISSIONS.len()] {
        std::array::from_fn(|mission| self.has_won(mission))
    }
}

fn is_open(wins: &[bool], mission: usize) -> bool {
    let skipped = wins.iter().take(mission).filter(|&&won| !won).count();
    wins.get(mission).is_some_and(|&won| won || skipped <= SKIPS)
}

fn next_mission(wins: &[bool]) -> usize {
    let onward = wins.iter().rposition(|&won| won).map(|furthest| furthest + 1);
    let mut candidates = onward.into_iter().chain(0..wins.len());
    candidates.find(|&mission| is_open(wins, mission) && !wins[mission]).unwrap_or(0)
}

impl Stored for Profile {
    const FORMAT: Format = envelope::PROFILE;

    fn checked(self) -> Result<Self, StorageError> {
        let mut times = self.bests.values().filter_map(|best| best.seconds);
        if !times.all(|seconds| (0.0..f32::INFINITY).contains(&seconds)) {
            return Err(StorageError::malformed("a best time is not a time"));
        }
        Ok(Self { settings: self.settings.sanitised(), ..self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wins(marks: &str) -> Vec<bool> {
        marks.chars().map(|mark| mark == 'w').collect()
    }

    #[test]
    fn missions_open_in_turn_and_one_may_be_skipped() {
        let open = |marks| (0..9).filter(|&at| is_open(&wins(marks), at)).collect::<Vec<_>>();
        assert_eq!(open("......"), [0, 1]);
        assert_eq!(open("w....."), [0, 1, 2]);
        assert_eq!(open("w.w..."), [0, 1, 2, 3]);
        assert_eq!(open("w.ww.."), [0, 1, 2, 3, 4]);
        assert_eq!(open("wwwww."), [0, 1, 2, 3, 4, 5]);
        assert_eq!(open("....w."), [0, 1, 4], "a won mission stays open");
    }

    #[test]
    fn the_next_mission_leads_on_and_comes_back_to_a_skipped_one_last() {
        let next = ["....", "w.w.", "w.ww", "..w.", "wwww"].map(|marks| next_mission(&wins(marks)));
        assert_eq!(next, [0, 3, 1, 0, 0]);
    }

    #[test]
    fn a_worse_flight_takes_nothing_away() {
        let mut profile = Profile::default();
        profile.add("a", Best { score: 500, seconds: Some(70.0), medals: [true, true, false] });
        profile.add("a", Best { score: 400, seconds: Some(60.0), medals: [true, false, false] });
        profile.add("a", Best::default());
        let best = Best { score: 500, seconds: Some(60.0), medals: [true, true, false] };
        assert_eq!((profile.best("a"), profile.best("b")), (Some(best), None));
    }
}
