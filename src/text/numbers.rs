//! Formats numbers for the current language.

use super::message;

/// Formats a number with thousands separators: 12,400.
pub fn grouped(number: impl Into<u64>) -> String {
    let number: u64 = number.into();
    match number / 1000 {
        0 => number.to_string(),
        thousands => {
            format!("{}{}{:03}", grouped(thousands), message("number-group", []), number % 1000)
        }
    }
}

pub fn decimal(number: f32, places: usize) -> String {
    format!("{number:.places$}").replace('.', &message("number-decimal", []))
}

/// Formats a number with its sign: +1,200 or −300.
pub fn signed(number: i64) -> String {
    format!("{}{}", if number < 0 { '−' } else { '+' }, grouped(number.unsigned_abs()))
}

/// Formats a time as minutes and seconds: 1:07.
pub fn minutes(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

/// Formats a time that is given in hundredths of a second: 1:07.35.
pub fn hundredths(time: u32) -> String {
    let whole = minutes((time / 100) as f32);
    format!("{whole}{}{:02}", message("number-decimal", []), time % 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(
            [0_u32, 999, 1000, 12_034_005].map(grouped),
            ["0", "999", "1,000", "12,034,005"]
        );
        assert_eq!([-1200, 0].map(signed), ["−1,200", "+0"]);
        assert_eq!([7.9, 67.0, 3600.0].map(minutes), ["0:07", "1:07", "60:00"]);
        let written = |tag| {
            let language = crate::text::Language::nearest(tag).unwrap();
            language.during(|| [grouped(12_400_u32), decimal(0.25, 2), hundredths(6705)])
        };
        assert_eq!(written("de"), ["12.400", "0,25", "1:07,05"]);
        assert_eq!(written("ru"), ["12\u{a0}400", "0,25", "1:07,05"]);
    }
}
