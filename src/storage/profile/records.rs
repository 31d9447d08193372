//! The player's best score and best time for each `Class` (flight conditions, such as the
//! difficulty), and the best results from earlier versions of the rules.

use super::{Best, Class, Profile};
use crate::sim::{Measure, Measurement, SCORING_VERSION};
use crate::storage::file_io::naming;
use serde::{Deserialize, Serialize};

/// The best score and the best time for one `Class` (flight conditions). Both are kept, because a
/// level's author can switch the level between score and time. The two values may come from
/// different flights.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ClassBest {
    pub class: Class,
    /// The `SCORING_VERSION` under which the flights were flown.
    pub scoring: u32,
    pub score: u32,
    pub seconds: Option<f32>,
}

impl ClassBest {
    pub fn of(class: Class, flight: Best) -> Self {
        Self { class, scoring: SCORING_VERSION, score: flight.score, seconds: flight.seconds }
    }

    fn measured_by(&self, measure: Measure) -> Option<Measurement> {
        measure.of(self.score, self.seconds).filter(|_| self.scoring == SCORING_VERSION)
    }
}

/// A best score or time that a menu shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub value: Measurement,
    pub origin: RecordOrigin,
}

/// How the conditions of a best result relate to the conditions of the flight that it is shown for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordOrigin {
    /// The conditions are the same, so the flight can beat this result.
    SameClass(Class),
    /// The level is the same, but the difficulty or the use of assists differs.
    OtherClass(Class),
    /// An earlier version of a built-in level.
    EarlierCourse,
    EarlierRules,
}

impl Profile {
    /// Returns the best result in a level for one `Class` (flight conditions), under the current
    /// rules.
    pub fn record(&self, level: &str, class: Class, measure: Measure) -> Option<Measurement> {
        self.class_bests_of(level)
            .filter(|best| best.class == class)
            .find_map(|best| best.measured_by(measure))
    }

    /// Returns the best result whose conditions are most similar to `class`. The order of
    /// preference is the order of `RecordOrigin`'s variants.
    pub fn nearest_record(&self, level: &str, class: Class, measure: Measure) -> Option<Record> {
        let candidates = self.class_bests_of(level).filter_map(|best| {
            let (nearness, origin) = match best.class {
                own if own == class => (3, RecordOrigin::SameClass(own)),
                own if own.course == class.course => {
                    (if own.is_assisted { 1 } else { 2 }, RecordOrigin::OtherClass(own))
                }
                _ if naming::is_file(level) => return None,
                _ => (0, RecordOrigin::EarlierCourse),
            };
            Some((nearness, Record { value: best.measured_by(measure)?, origin }))
        });
        let nearest = candidates.max_by_key(|(nearness, record)| (*nearness, record.value.rank()));
        nearest.map(|(_, record)| record).or_else(|| self.earlier_record(level, class))
    }

    /// Returns the best score from an earlier version of the rules, and prefers a score with the
    /// same difficulty and use of assists. For a built-in level, the score may be from an earlier
    /// version of the level.
    pub fn earlier_record(&self, level: &str, class: Class) -> Option<Record> {
        let stored = self.records.get(&*naming::key(level)).into_iter().flatten().copied();
        let outdated = self.class_bests_of(level).filter(|best| best.scoring < SCORING_VERSION);
        let classed = stored
            .chain(outdated.map(|best| (best.class, best.score)))
            .filter(|(own, _)| own.course == class.course || !naming::is_file(level))
            .max_by_key(|&(own, score)| {
                (Class { course: class.course, ..own } == class, !own.is_assisted, score)
            });
        let score = classed.map(|(_, score)| score).or_else(|| self.unclassed_score(level));
        let value = Measurement::Score(score.filter(|&score| score > 0)?);
        Some(Record { value, origin: RecordOrigin::EarlierRules })
    }

    /// Whether the player has won the version of a level that has this identity, with no assist and
    /// no checkpoint.
    pub fn has_won_unassisted(&self, level: &str, identity: u32) -> bool {
        self.class_bests_of(level).any(|best| {
            best.class.course == identity && !best.class.is_assisted && best.seconds.is_some()
        })
    }

    pub(super) fn class_bests_of(&self, level: &str) -> impl Iterator<Item = &ClassBest> {
        self.class_bests.get(&*naming::key(level)).into_iter().flatten()
    }

    /// Adds a result to a level's best results. If the level already has a result with the same
    /// `Class` (flight conditions), keeps the better score and the better time.
    pub(super) fn raise_class_best(&mut self, key: &str, new: ClassBest) {
        let bests = self.class_bests.entry(key.to_owned()).or_default();
        match bests.iter_mut().find(|old| old.class == new.class && old.scoring == new.scoring) {
            Some(old) => {
                old.score = old.score.max(new.score);
                old.seconds = old.seconds.into_iter().chain(new.seconds).reduce(f32::min);
            }
            None => bests.push(new),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Difficulty;
    use crate::content::campaign::MISSIONS;
    use Measurement::{Score, Time};

    const CLASS: Class = Class { course: 1, difficulty: Difficulty::Pilot, is_assisted: false };

    fn win(score: u32, seconds: f32) -> Best {
        Best { score, seconds: Some(seconds), medals: [true, true, false], ..Best::default() }
    }

    fn earlier(score: u32) -> Option<Record> {
        Some(Record { value: Score(score), origin: RecordOrigin::EarlierRules })
    }

    #[test]
    fn an_unclassed_best_in_a_mission_is_from_earlier_rules_and_keeps_its_medals() {
        let (mut profile, mission) = (Profile::default(), MISSIONS[0]);
        profile.add(mission, win(900, 70.0));
        assert_eq!(profile.nearest_record(mission, CLASS, Measure::Score), earlier(900));
        profile.enter(mission, CLASS, Best { score: 300, ..Best::default() });
        assert_eq!(profile.record(mission, CLASS, Measure::Score), Some(Score(300)));
        assert_eq!(profile.earlier_record(mission, CLASS), earlier(900));
        assert_eq!(profile.best(mission), Some(win(900, 70.0)));
    }

    #[test]
    fn a_best_from_earlier_rules_never_hides_a_new_best_and_a_merge_keeps_both() {
        for level in ["a.toml", MISSIONS[0]] {
            let (mut old, mut new) = (Profile::default(), Profile::default());
            old.add(level, win(900, 10.0));
            old.raise_record(&naming::key(level), CLASS, 900);
            new.enter(level, CLASS, win(100, 70.0));
            assert_eq!(new.earlier_record(level, CLASS), None);
            for (mut into, from) in [(old.clone(), &new), (new.clone(), &old)] {
                into.import(from);
                let records =
                    [Measure::Score, Measure::Time].map(|by| into.record(level, CLASS, by));
                assert_eq!(records, [Some(Score(100)), Some(Time(7000))]);
                assert_eq!(into.earlier_record(level, CLASS), earlier(900));
            }
        }
    }

    #[test]
    fn each_class_has_its_own_best_and_another_class_shows_until_then() {
        let mut profile = Profile::default();
        let cadet = Class { difficulty: Difficulty::Cadet, ..CLASS };
        let shown =
            |profile: &Profile, class| profile.nearest_record("a.toml", class, Measure::Time);
        profile.enter("a.toml", cadet, win(500, 50.0));
        profile.enter("a.toml", CLASS, Best { score: 900, ..Best::default() });
        let other = Record { value: Time(5000), origin: RecordOrigin::OtherClass(cadet) };
        assert_eq!(shown(&profile, CLASS), Some(other), "a loss has no time");
        profile.enter("a.toml", CLASS, win(100, 60.0));
        profile.enter("a.toml", CLASS, win(2000, 61.0));
        let own = Record { value: Time(6000), origin: RecordOrigin::SameClass(CLASS) };
        assert_eq!(shown(&profile, CLASS), Some(own));
        assert_eq!(shown(&profile, Class { course: 2, ..CLASS }), None);
    }
}
