//! Days, counted from 1 January 1970 in UTC, and their dates.

use crate::platform::clock;
use std::fmt;

const FIRST_YEAR: u32 = 1970;
/// The calendar repeats after this many years, which have this many days.
const CYCLE: (u32, u32) = (400, 146_097);
const SECONDS_PER_DAY: u64 = 86_400;

/// Today's number. A clock set before 1970 gives day 0.
pub fn today() -> u32 {
    (clock::since_1970().as_secs() / SECONDS_PER_DAY) as u32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: u32,
    /// From 1.
    month: u32,
    /// From 1.
    day: u32,
}

impl Date {
    pub fn of_day(number: u32) -> Self {
        let (mut year, mut month) = (FIRST_YEAR + number / CYCLE.1 * CYCLE.0, 1);
        let mut left = number % CYCLE.1;
        while left >= days_in(year, month) {
            left -= days_in(year, month);
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        Self { year, month, day: left + 1 }
    }

    /// Reads YYYY-MM-DD.
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Option<Vec<u32>> = text.split('-').map(|part| part.parse().ok()).collect();
        let [year, month, day] = parts?.try_into().ok()?;
        let exists = (FIRST_YEAR..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    pub fn number(self) -> u32 {
        let months = (FIRST_YEAR..).flat_map(|year| (1..=12).map(move |month| (year, month)));
        let past = months.take_while(|&month| month < (self.year, self.month));
        past.map(|(year, month)| days_in(year, month)).sum::<u32>() + self.day - 1
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn days_and_dates_agree() {
        let known = [
            (0, "1970-01-01"),
            (11_016, "2000-02-29"),
            (20_812, "2026-12-25"),
            (47_541, "2100-03-01"),
            (146_097, "2370-01-01"),
        ];
        for (number, text) in known {
            assert_eq!(Date::of_day(number).to_string(), text);
            assert_eq!(Date::parse(text).map(Date::number), Some(number));
        }
    }

    #[test]
    fn a_date_that_does_not_exist_is_refused() {
        for text in ["2026-02-29", "2026-13-01", "2026-04-00", "1969-12-31", "2026-12", "today"] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}
