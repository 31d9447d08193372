//! Builds a level's medals from its `[medals]` table. That table also decides whether flights are
//! compared by score or by time.

use crate::level::doc::{LevelDoc, MedalsDoc};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::sim::stage::Objective;
use crate::sim::{Measure, Measurement, Medals, WinCondition};
use std::ops::RangeInclusive;

const MEDALS: Place = Place::ROOT.key("medals");
/// The times that a medal can ask for, in seconds.
const SECONDS: RangeInclusive<f32> = 0.1..=86_400.0;
const DEFAULT_TARGETS: [Option<Measurement>; 3] = [Some(Medals::ANY_WIN), None, None];

pub fn build(level: &LevelDoc) -> Result<Medals, DocFault> {
    let doc = level.medals.clone().unwrap_or_default();
    let times = [
        ("bronze_seconds", doc.bronze_seconds),
        ("silver_seconds", doc.silver_seconds),
        ("gold_seconds", doc.gold_seconds),
    ];
    let Some(&(key, _)) = times.iter().find(|(_, seconds)| seconds.is_some()) else {
        return by_score(&doc);
    };
    MEDALS.refuse(&[(key, level.format < 2)], "`format = 2`")?;
    if [doc.bronze, doc.silver, doc.gold].iter().any(Option::is_some) {
        return Err(MEDALS.key(key).fault(fault_tr!("fault-medals-mixed")));
    }
    by_time(times)
}

/// Returns an error if a level gives medals for time, but can never be won or always takes the same
/// time.
pub fn check_measure(medals: Medals, objectives: &[Objective]) -> Result<(), DocFault> {
    let is_open_ended =
        |last: &Objective| matches!(last.win, WinCondition::Endless | WinCondition::Free);
    let has_fixed_time =
        |objective: &Objective| matches!(objective.win, WinCondition::Survive { .. });
    let cannot_be_timed =
        objectives.last().is_none_or(is_open_ended) || objectives.iter().all(has_fixed_time);
    if medals.measure() == Measure::Time && cannot_be_timed {
        return Err(MEDALS.table_fault(fault_tr!("fault-medals-untimed")));
    }
    Ok(())
}

fn by_score(doc: &MedalsDoc) -> Result<Medals, DocFault> {
    let given = [("bronze", doc.bronze), ("silver", doc.silver), ("gold", doc.gold)];
    let mut targets = DEFAULT_TARGETS;
    let mut least = 0;
    for (target, (key, score)) in targets.iter_mut().zip(given) {
        if let Some(score) = score {
            least = MEDALS.key(key).whole(score, least..=u32::MAX)?;
            *target = Some(Measurement::Score(least));
        }
    }
    Ok(Medals(targets))
}

fn by_time(given: [(&'static str, Option<f32>); 3]) -> Result<Medals, DocFault> {
    let mut targets = DEFAULT_TARGETS;
    let mut lower_medal: Option<(&str, Measurement)> = None;
    for (target, (key, seconds)) in targets.iter_mut().zip(given) {
        let Some(seconds) = seconds else { continue };
        let time = Measurement::seconds(MEDALS.key(key).number(seconds, SECONDS)?);
        if let Some((other, _)) = lower_medal.filter(|(_, slower)| time.rank() <= slower.rank()) {
            return Err(MEDALS.key(key).fault(fault_tr!("fault-medal-not-faster", other)));
        }
        *target = Some(time);
        lower_medal = Some((key, time));
    }
    Ok(Medals(targets))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Source;

    fn level(keys: &str) -> Source {
        Source::new("", format!("format = 2\nrings = [{{ position = [500, 0, 40] }}]\n{keys}"))
    }

    #[test]
    fn seconds_make_time_the_measure_and_leave_the_identity_alone() {
        let timed = level("medals = { silver_seconds = 50, gold_seconds = 42.3 }");
        let medals = timed.build().unwrap().medals;
        assert_eq!(medals.measure(), Measure::Time);
        assert_eq!(
            [90.0, 42.32, 42.3].map(|seconds| medals.earned_by(0, seconds)),
            [[true, false, false], [true, true, false], [true; 3]]
        );
        assert_eq!(level("").build().unwrap().medals.measure(), Measure::Score);
        assert_eq!(timed.identity(), level("").identity());
    }

    #[test]
    fn wrong_uses_of_seconds_are_explained() {
        let cases = [
            ("medals = { silver = 5, gold_seconds = 9 }", "score or by time"),
            ("medals = { bronze_seconds = 9, gold_seconds = 9 }", "less than `bronze_seconds`"),
            ("medals.gold_seconds = nan", "gold_seconds"),
            ("medals.gold_seconds = 9\nobjective.kind = 'free'", "cannot be won faster"),
            (
                "medals.gold_seconds = 9\nobjective = { kind = 'survive', seconds = 30 }",
                "cannot be won faster",
            ),
        ];
        for (keys, words) in cases {
            let cause = level(keys).build().unwrap_err().cause;
            assert!(cause.contains(words), "{keys}: {cause}");
        }
    }
}
