//! Counts streaks of Dailies won on consecutive dates.
//!
//! A streak depends on the dates of the courses, and not on when the player flew them. A change of
//! clock or time zone therefore cannot break a streak.

use crate::level::daily::Date;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The length in days of the streak that includes yesterday or today. If there is no such
    /// streak but there is a streak in the future, because the clock was set back, this is the
    /// length of the nearest future streak.
    pub current: usize,
    pub longest: usize,
}

impl Streak {
    pub fn of(won: &BTreeSet<Date>, today: Date) -> Self {
        let won = Vec::from_iter(won.iter().copied());
        let streaks = || won.chunk_by(|day, next| day.tomorrow().is_ok_and(|after| after == *next));
        let yesterday = today.yesterday().unwrap_or(today);
        Self {
            current: streaks()
                .find(|streak| streak.last() >= Some(&yesterday))
                .map_or(0, <[_]>::len),
            longest: streaks().map(<[_]>::len).max().unwrap_or(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::civil::date;

    fn streak(won: &[i8], today: i8) -> (usize, usize) {
        let won = won.iter().map(|&day| date(2027, 3, day)).collect();
        let streak = Streak::of(&won, date(2027, 3, today));
        (streak.current, streak.longest)
    }

    #[test]
    fn a_streak_lasts_through_the_next_day_and_a_missed_day_can_be_filled_in() {
        assert_eq!(
            [12, 13, 14].map(|today| streak(&[10, 11, 12], today)),
            [(3, 3), (3, 3), (0, 3)]
        );
        assert_eq!(streak(&[10, 11, 12, 14], 14), (1, 3));
        assert_eq!(streak(&[10, 11, 12, 13, 14], 14), (5, 5));
    }

    #[test]
    fn a_streak_survives_a_clock_that_goes_back_or_jumps_ahead_and_returns() {
        assert_eq!([1, 9, 11].map(|today| streak(&[10, 11, 12], today).0), [3; 3]);
        assert_eq!(streak(&[10, 11, 12, 28], 12), (3, 3));
    }
}
