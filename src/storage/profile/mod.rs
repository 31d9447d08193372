//! The player's settings, medals and bests, and the missions that these open.

mod file;
mod merging;
pub mod statistics;
pub mod streak;
mod unclassed;

pub use file::ProfileFile;

use super::file_io::envelope::{self, Format, StorageError, Stored};
use super::file_io::naming;
use crate::content::campaign::{self, MISSIONS};
use crate::content::{Difficulty, Lesson, MOST_CHALLENGES};
use crate::level::{Source, daily};
use crate::run::Run;
use crate::settings::Settings;
use serde::{Deserialize, Serialize};
use statistics::Statistics;
use std::collections::{BTreeMap, BTreeSet};
use streak::Streak;

/// How many missions may be left unwon on the way to a later one.
const SKIPS: usize = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub settings: Settings,
    /// By `naming::key`: the best of every flight in a level, which gives its medals and opens missions.
    bests: BTreeMap<String, Best>,
    /// By the same keys: the best score in each class of flight.
    #[serde(default)]
    records: BTreeMap<String, Vec<(Class, u32)>>,
    /// By `naming::award_key`: which of a level's challenges have been met.
    #[serde(default)]
    challenges: BTreeMap<String, [bool; MOST_CHALLENGES]>,
    #[serde(default)]
    pub statistics: Statistics,
    /// They are not shown again.
    #[serde(default)]
    pub lessons: BTreeSet<Lesson>,
    /// The settings that the player has ever changed here, as JSON pointers. An import leaves them
    /// alone. Earlier versions did not note them, so there every setting counts.
    #[serde(default = "every_setting")]
    chosen_settings: BTreeSet<String>,
}

fn every_setting() -> BTreeSet<String> {
    BTreeSet::from([String::new()])
}

/// Flights are compared only with those of their own class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// `Source::course`.
    pub course: u32,
    pub difficulty: Difficulty,
    /// Whether the no-damage assist was on.
    pub is_assisted: bool,
}

impl Class {
    pub fn of(run: &Run) -> Self {
        let state = run.sim().state();
        Self {
            course: run.source().course(),
            difficulty: state.player.ship.difficulty,
            is_assisted: state.player.was_invulnerable,
        }
    }

    /// That of the next flight in a level.
    pub fn next(level: &Source, settings: &Settings) -> Self {
        Self {
            course: level.course(),
            difficulty: settings.difficulty,
            is_assisted: settings.assists().invulnerable,
        }
    }
}

/// The best of all flights in one level. Its parts may come from different flights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: u32,
    /// Of the fastest win.
    pub seconds: Option<f32>,
    /// Bronze, silver and gold.
    pub medals: [bool; 3],
    /// Such a win has no score and no time.
    #[serde(default)]
    pub won_from_checkpoint: bool,
}

impl Best {
    pub fn won(&self) -> bool {
        self.seconds.is_some() || self.won_from_checkpoint
    }

    fn with(self, other: Self) -> Self {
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

    pub fn medals(&self, level: &str, course: u32) -> [bool; 3] {
        let is_classed = self.records.contains_key(&*naming::key(level));
        let key =
            if is_classed { naming::award_key(level, course) } else { naming::key(level).into() };
        self.bests.get(&key).map_or([false; 3], |best| best.medals)
    }

    pub fn challenges(&self, level: &str, course: u32) -> [bool; MOST_CHALLENGES] {
        self.challenges.get(&naming::award_key(level, course)).copied().unwrap_or_default()
    }

    pub fn meet_challenges(&mut self, level: &str, course: u32, met: [bool; MOST_CHALLENGES]) {
        if met.contains(&true) {
            self.merge_challenges(&naming::award_key(level, course), met);
        }
    }

    /// The medals and the challenges of the built-in levels, but for the Dailies, which have no end.
    pub fn stars(&self) -> u32 {
        let of = |level| self.medals(level, 0).into_iter().chain(self.challenges(level, 0));
        campaign::built_in().flat_map(|level| of(level.name)).map(u32::from).sum()
    }

    pub fn streak(&self, today: daily::Date) -> Streak {
        let won = self.bests.iter().filter(|(_, best)| best.won());
        Streak::of(&won.filter_map(|(key, _)| daily::date_of(key)).collect(), today)
    }

    /// The best score in a class.
    pub fn record(&self, level: &str, class: Class) -> Option<u32> {
        match self.records.get(&*naming::key(level)) {
            Some(records) => records.iter().find(|(own, _)| *own == class).map(|&(_, score)| score),
            None => {
                let best = self.unclassed_best(level)?;
                (class == class.for_unclassed_best()).then_some(best.score)
            }
        }
    }

    /// Enters a flight, and says whether it is the best of its class. With the assist it opens
    /// missions, but earns no medal.
    pub fn enter(&mut self, level: &str, class: Class, flight: Best) -> bool {
        let previous = self.record(level, class);
        self.award(level, class, flight);
        self.raise(&naming::key(level), class, flight.score);
        flight.score > previous.unwrap_or(0)
    }

    /// Enters a flight that went on from a checkpoint. A win opens missions and keeps its medal,
    /// but no such flight sets a record.
    pub fn enter_from_checkpoint(&mut self, level: &str, class: Class, flight: Best) {
        let earned =
            Best { medals: flight.medals, won_from_checkpoint: flight.won(), ..Best::default() };
        self.award(level, class, earned);
    }

    /// Copies a level's scores, medals and challenges from the course `former` to `course`.
    pub(super) fn copy_records(&mut self, level: &str, former: u32, course: u32) {
        let key = naming::key(level);
        let records = self.records.get(&*key).cloned().unwrap_or_default();
        for (class, score) in records.into_iter().filter(|(class, _)| class.course == former) {
            self.raise(&key, Class { course, ..class }, score);
        }
        let [old, new] = [former, course].map(|course| naming::award_key_of(&key, course));
        if let Some(&best) = self.bests.get(&old) {
            self.merge(&new, best);
        }
        if let Some(&met) = self.challenges.get(&old) {
            self.merge_challenges(&new, met);
        }
    }

    fn award(&mut self, level: &str, class: Class, flight: Best) {
        let (key, awards) = (naming::key(level), naming::award_key(level, class.course));
        if let Some(best) = self.unclassed_best(level) {
            self.give_class(&key, best, class);
        }
        // A best with no list of records would be taken for one from before there were classes.
        self.records.entry(key.into()).or_default();
        let earned = match class.is_assisted {
            true => Best { score: 0, medals: [false; 3], ..flight },
            false => flight,
        };
        self.add(level, earned);
        self.merge(&awards, earned);
    }

    fn raise(&mut self, key: &str, class: Class, score: u32) {
        let records = self.records.entry(key.to_owned()).or_default();
        match records.iter_mut().find(|(own, _)| *own == class) {
            Some((_, best)) => *best = score.max(*best),
            None => records.push((class, score)),
        }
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

    fn merge_challenges(&mut self, key: &str, met: [bool; MOST_CHALLENGES]) {
        let own = self.challenges.entry(key.to_owned()).or_default();
        *own = std::array::from_fn(|place| own[place] || met[place]);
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

    const CLASS: Class = Class { course: 1, difficulty: Difficulty::Pilot, is_assisted: false };

    fn win(score: u32) -> Best {
        Best { score, seconds: Some(70.0), medals: [true, true, false], ..Best::default() }
    }

    #[test]
    fn an_old_best_in_a_mission_is_from_an_earlier_course_and_keeps_its_medals() {
        let (mut profile, mission) = (Profile::default(), MISSIONS[0]);
        profile.add(mission, win(900));
        assert_eq!(
            (profile.record(mission, CLASS), profile.earlier_record(mission, 1)),
            (None, Some(900))
        );
        assert!(profile.enter(mission, CLASS, Best { score: 300, ..Best::default() }));
        assert_eq!(
            (profile.record(mission, CLASS), profile.earlier_record(mission, 1)),
            (Some(300), None)
        );
        assert_eq!(profile.best(mission), Some(win(900)));
    }

    #[test]
    fn any_other_old_best_stands_and_each_class_has_its_own_record() {
        let mut profile = Profile::default();
        profile.add("a.toml", win(900));
        let (cadet, edited) =
            (Class { difficulty: Difficulty::Cadet, ..CLASS }, Class { course: 2, ..CLASS });
        assert!(
            profile.enter("a.toml", cadet, win(100)) && profile.enter("a.toml", edited, win(200))
        );
        assert!(!profile.enter("a.toml", CLASS, win(800)));
        assert_eq!(
            [CLASS, cadet, edited].map(|class| profile.record("a.toml", class)),
            [900, 100, 200].map(Some)
        );
    }

    #[test]
    fn an_assisted_win_opens_missions_and_earns_no_medal() {
        let mut profile = Profile::default();
        profile.enter(MISSIONS[0], Class { is_assisted: true, ..CLASS }, win(900));
        assert!(profile.has_won(0) && profile.record(MISSIONS[0], CLASS).is_none());
        assert_eq!(profile.best(MISSIONS[0]).unwrap().medals, [false; 3]);
    }

    #[test]
    fn a_worse_flight_takes_nothing_away() {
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
