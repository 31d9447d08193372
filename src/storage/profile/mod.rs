//! The profile: the player's settings, medals and best scores, and the missions that these unlock.

mod expeditions;
mod file;
mod merging;
mod missions;
mod records;
pub mod statistics;
pub mod streak;
mod unclassed;

pub use expeditions::{CurrentGoals, Expeditions};
pub use file::ProfileFile;
pub use records::{Record, RecordOrigin};

use super::file_io::envelope::{self, Format, StorageError, Stored};
use super::file_io::naming;
use crate::content::campaign;
use crate::content::expedition::Plan;
use crate::content::{Difficulty, Lesson, MOST_CHALLENGES};
use crate::level::{Source, daily};
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::Measurement;
use records::ClassBest;
use serde::{Deserialize, Serialize};
use statistics::{Counter, Statistics};
use std::collections::{BTreeMap, BTreeSet};
use streak::Streak;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub settings: Settings,
    /// The best results over all flights in each level, by `naming::key`. These results unlock
    /// missions. Each edited version of a player's level also has an entry by `naming::award_key`,
    /// which holds that version's medals.
    bests: BTreeMap<String, Best>,
    /// Each level's best results for each `Class` (flight conditions). The map's key is the level's
    /// `naming::key`.
    #[serde(default)]
    class_bests: BTreeMap<String, Vec<ClassBest>>,
    /// The names of the missions that the player has chosen to skip.
    #[serde(default)]
    skipped: BTreeSet<String>,
    /// Each level's best score for each `Class` (flight conditions) under versions 1 and 2 of the
    /// rules. The map's key is the level's `naming::key`.
    #[serde(default)]
    records: BTreeMap<String, Vec<(Class, u32)>>,
    /// Which of each level's challenges have been met, by `naming::award_key`.
    #[serde(default)]
    challenges: BTreeMap<String, [bool; MOST_CHALLENGES]>,
    #[serde(default)]
    pub statistics: Statistics,
    #[serde(default)]
    pub expeditions: Expeditions,
    /// The lessons that the player has learnt. Their prompts are not shown again.
    #[serde(default)]
    pub lessons: BTreeSet<Lesson>,
    /// For each part of the HUD, by id, the total ticks for which its explanatory label has been
    /// shown.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub hud_labels: BTreeMap<String, u32>,
    /// The settings that the player has ever changed on this device, as JSON pointers. An import
    /// does not change these settings. Profiles 1 and 2 lack this field, so all of their settings
    /// count as changed.
    #[serde(default = "every_setting")]
    chosen_settings: BTreeSet<String>,
}

/// Returns a set with only the empty JSON pointer, which stands for every setting.
fn every_setting() -> BTreeSet<String> {
    BTreeSet::from([String::new()])
}

/// The conditions of a flight. A flight is compared only with flights of the same class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// The identity of the version of the level that was flown. Saves store this field's name.
    pub course: u32,
    pub difficulty: Difficulty,
    /// Whether the flight used an assist: invulnerability or a lower game speed.
    pub is_assisted: bool,
}

impl Class {
    pub fn of(run: &Run) -> Self {
        let state = run.sim().state();
        Self {
            course: run.source().identity(),
            difficulty: state.player.ship.difficulty,
            is_assisted: state.player.is_assisted(),
        }
    }

    /// Returns the conditions (level version, difficulty and assist) that the next flight in
    /// `level` will have with these settings.
    pub fn next(level: &Source, settings: &Settings) -> Self {
        Self {
            course: level.identity(),
            difficulty: settings.difficulty,
            is_assisted: settings.is_assisted(),
        }
    }
}

/// The best results over all flights in one level. The fields may come from different flights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: u32,
    /// The time of the fastest win, in seconds.
    pub seconds: Option<f32>,
    /// Whether the bronze, silver and gold medals have been earned.
    pub medals: [bool; 3],
    /// Whether the level has been won after continuing from a checkpoint. Such a win sets no score
    /// and no time.
    #[serde(default)]
    pub won_from_checkpoint: bool,
}

impl Best {
    pub fn won(&self) -> bool {
        self.seconds.is_some() || self.won_from_checkpoint
    }

    /// Returns the better value of each field.
    fn merged_with(self, other: Self) -> Self {
        Self {
            score: self.score.max(other.score),
            seconds: self.seconds.into_iter().chain(other.seconds).reduce(f32::min),
            medals: std::array::from_fn(|index| self.medals[index] || other.medals[index]),
            won_from_checkpoint: self.won_from_checkpoint || other.won_from_checkpoint,
        }
    }
}

impl Profile {
    pub fn best(&self, level: &str) -> Option<Best> {
        self.bests.get(&*naming::key(level)).copied()
    }

    pub fn medals(&self, level: &str, identity: u32) -> [bool; 3] {
        let is_classed = self.records.contains_key(&*naming::key(level));
        let key =
            if is_classed { naming::award_key(level, identity) } else { naming::key(level).into() };
        self.bests.get(&key).map_or([false; 3], |best| best.medals)
    }

    pub fn challenges(&self, level: &str, identity: u32) -> [bool; MOST_CHALLENGES] {
        self.challenges.get(&naming::award_key(level, identity)).copied().unwrap_or_default()
    }

    pub fn meet_challenges(&mut self, level: &str, identity: u32, met: [bool; MOST_CHALLENGES]) {
        if met.contains(&true) {
            self.merge_challenges(&naming::award_key(level, identity), met);
        }
    }

    /// Counts the medals and challenges earned in the built-in levels. Dailies do not count,
    /// because their number has no limit.
    pub fn stars(&self) -> u32 {
        let of = |level| self.medals(level, 0).into_iter().chain(self.challenges(level, 0));
        campaign::built_in().flat_map(|level| of(level.name)).map(u32::from).sum()
    }

    pub fn streak(&self, today: daily::Date) -> Streak {
        let won = self.bests.iter().filter(|(_, best)| best.won());
        Streak::of(&won.filter_map(|(key, _)| daily::date_of(key)).collect(), today)
    }

    /// The plan of a new run with all that the player has unlocked. Its seed comes from the date and
    /// from the player's totals, which change with every tick that is flown.
    pub fn new_expedition(&self, rank: u8, today: daily::Date) -> Plan {
        let totals = [Counter::Ticks, Counter::Centimetres].map(|it| self.statistics.count(it));
        let seed = crc32fast::hash(format!("{today} {totals:?}").as_bytes());
        let kit = self.expeditions.kit;
        Plan { seed: u64::from(seed) % Plan::SEEDS, rank, pool: self.expeditions.pool(), kit }
    }

    /// Adds a finished flight to its level's records. Returns whether the flight sets a new record.
    pub(super) fn enter_run(&mut self, run: &Run) -> bool {
        let level = &run.source().name;
        let summary = run.summary();
        let class = Class::of(run);
        let seconds = summary.winning_seconds();
        let medals = run.sim().medals();
        let flight = Best { score: summary.score, seconds, medals, ..Best::default() };
        let measure = run.sim().stage().medals.measure();
        let record = |profile: &Self| profile.record(level, class, measure);
        let before = record(self);
        if run.sim().state().used_checkpoint {
            self.enter_from_checkpoint(level, class, flight);
        } else {
            self.enter(level, class, flight);
        }
        let after = record(self);
        let is_best = after != before && after != Some(Measurement::Score(0));
        self.meet_challenges(level, class.course, run.challenges_met());
        is_best
    }

    /// Adds the result of a flight. An assisted win unlocks missions, but earns no medal.
    pub fn enter(&mut self, level: &str, class: Class, flight: Best) {
        self.award(level, class, flight);
        self.raise_class_best(&naming::key(level), ClassBest::of(class, flight));
    }

    /// Adds the result of a flight that was continued from a checkpoint. A win unlocks missions and
    /// earns its medal, but never sets a best score or time.
    pub fn enter_from_checkpoint(&mut self, level: &str, class: Class, flight: Best) {
        let earned =
            Best { medals: flight.medals, won_from_checkpoint: flight.won(), ..Best::default() };
        self.award(level, class, earned);
    }

    /// Copies a level's scores, medals and challenges from its old checksum, `former`, to its
    /// current checksum, `identity`.
    pub(super) fn copy_records(&mut self, level: &str, former: u32, identity: u32) {
        let key = naming::key(level);
        let records = self.records.get(&*key).cloned().unwrap_or_default();
        for (class, score) in records.into_iter().filter(|(class, _)| class.course == former) {
            self.raise_record(&key, Class { course: identity, ..class }, score);
        }
        let bests = Vec::from_iter(self.class_bests_of(level).copied());
        for best in bests.into_iter().filter(|best| best.class.course == former) {
            self.raise_class_best(
                &key,
                ClassBest { class: Class { course: identity, ..best.class }, ..best },
            );
        }
        let [old, new] = [former, identity].map(|identity| naming::award_key_of(&key, identity));
        if let Some(&best) = self.bests.get(&old) {
            self.merge_best(&new, best);
        }
        if let Some(&met) = self.challenges.get(&old) {
            self.merge_challenges(&new, met);
        }
    }

    /// Adds a flight to the level's overall best and to the level's medals.
    fn award(&mut self, level: &str, class: Class, flight: Best) {
        let key = naming::key(level);
        let awards = naming::award_key(level, class.course);
        if let Some(best) = self.unclassed_best(level) {
            self.give_class(&key, best, class);
        }
        // Make sure that the level has an entry in `records`. Without that entry, its best result
        // would be mistaken for a result from a profile of version 1.
        self.records.entry(key.into()).or_default();
        let earned = match class.is_assisted {
            true => Best { score: 0, medals: [false; 3], ..flight },
            false => flight,
        };
        self.add(level, earned);
        self.merge_best(&awards, earned);
    }

    /// Updates the records from versions 1 and 2 of the rules: sets the record for `class` to
    /// `score`, unless that record is already higher.
    fn raise_record(&mut self, key: &str, class: Class, score: u32) {
        let records = self.records.entry(key.to_owned()).or_default();
        match records.iter_mut().find(|(own, _)| *own == class) {
            Some((_, best)) => *best = score.max(*best),
            None => records.push((class, score)),
        }
    }

    pub fn add(&mut self, level: &str, flight: Best) {
        self.merge_best(&naming::key(level), flight);
    }

    fn merge_challenges(&mut self, key: &str, met: [bool; MOST_CHALLENGES]) {
        let own = self.challenges.entry(key.to_owned()).or_default();
        *own = std::array::from_fn(|index| own[index] || met[index]);
    }

    fn merge_best(&mut self, key: &str, other: Best) {
        let best = self.bests.entry(key.to_owned()).or_default();
        *best = best.merged_with(other);
    }
}

impl Stored for Profile {
    const FORMAT: Format = envelope::PROFILE;

    fn validated(self) -> Result<Self, StorageError> {
        let class_times = self.class_bests.values().flatten().filter_map(|best| best.seconds);
        let mut times = self.bests.values().filter_map(|best| best.seconds).chain(class_times);
        if !times.all(|seconds| (0.0..f32::INFINITY).contains(&seconds)) {
            return Err(StorageError::malformed("a best time is not a time"));
        }
        Ok(Self { settings: self.settings.sanitised(), ..self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::campaign::MISSIONS;

    const CLASS: Class = Class { course: 1, difficulty: Difficulty::Pilot, is_assisted: false };

    fn win(score: u32) -> Best {
        Best { score, seconds: Some(70.0), medals: [true, true, false], ..Best::default() }
    }

    #[test]
    fn after_a_skip_the_next_mission_is_offered_until_no_later_mission_is_unlocked() {
        let mut profile = Profile::default();
        profile.skip(0);
        assert_eq!(profile.next_mission(), 1);
        profile.enter(MISSIONS[1], CLASS, win(1));
        profile.skip(2);
        assert_eq!(profile.next_mission(), 2, "only one mission may stay skipped");
    }

    #[test]
    fn an_assisted_win_unlocks_missions_and_earns_no_medal() {
        let mut profile = Profile::default();
        profile.enter(MISSIONS[0], Class { is_assisted: true, ..CLASS }, win(900));
        let record = profile.record(MISSIONS[0], CLASS, crate::sim::Measure::Score);
        assert!(profile.has_won(0) && record.is_none());
        assert_eq!(profile.best(MISSIONS[0]).unwrap().medals, [false; 3]);
    }

    #[test]
    fn a_worse_flight_never_lowers_a_best() {
        let mut profile = Profile::default();
        profile.add(
            "a",
            Best {
                score: 500,
                seconds: Some(70.0),
                medals: [true, true, false],
                ..Best::default()
            },
        );
        profile.add(
            "a",
            Best {
                score: 400,
                seconds: Some(60.0),
                medals: [true, false, false],
                ..Best::default()
            },
        );
        profile.add("a", Best::default());
        let best = Best {
            score: 500,
            seconds: Some(60.0),
            medals: [true, true, false],
            ..Best::default()
        };
        assert_eq!((profile.best("a"), profile.best("b")), (Some(best), None));
    }
}
