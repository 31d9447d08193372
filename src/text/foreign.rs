//! Makes a name that another player wrote safe to show inside the game's own text.

use unicode_bidi::BidiClass::*;
use unicode_bidi::bidi_class;

/// The most accents that one letter keeps. A tall stack of accents would cover other rows.
const MOST_MARKS: usize = 3;

/// Returns `text` as one trimmed line of at most `length` characters, with no character that changes
/// the direction of the text around it.
pub fn plain_line(text: &str, length: usize) -> String {
    let mut line = String::new();
    let mut marks = 0;
    let is_kept = |&letter: &char| {
        let sets_direction =
            matches!(bidi_class(letter), LRE | RLE | LRO | RLO | PDF | LRI | RLI | FSI | PDI)
                || matches!(letter, '\u{200e}' | '\u{200f}' | '\u{61c}');
        marks = if matches!(bidi_class(letter), NSM | BN) {
            marks + 1
        } else if sets_direction {
            marks
        } else {
            0
        };
        !sets_direction && marks <= MOST_MARKS
    };
    let breaks_line =
        |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let letters = text.chars().map(|letter| if breaks_line(letter) { ' ' } else { letter });
    line.extend(letters.filter(is_kept).skip_while(|letter| letter.is_whitespace()).take(length));
    line.truncate(line.trim_end().len());
    line
}

/// Wraps a name in Unicode's isolation marks if it is written from right to left. The name then
/// cannot reorder the words and numbers beside it.
pub fn isolated(name: &str) -> String {
    match name.chars().any(|letter| matches!(bidi_class(letter), R | AL)) {
        true => format!("\u{2068}{name}\u{2069}"),
        false => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use unicode_bidi::ParagraphBidiInfo;

    #[test]
    fn a_name_loses_line_breaks_direction_controls_and_stacks_of_accents() {
        let stack = format!("e{}", "\u{301}\u{202e}".repeat(40));
        for (name, plain) in [
            (" \u{202e}Kit\n2\u{2069} ", "Kit 2"),
            (&stack, "e\u{301}\u{301}\u{301}"),
            ("ที่นี่ <b>{ $x }", "ที่นี่ <b>{"),
        ] {
            assert_eq!(plain_line(name, 11), plain);
            assert_eq!(plain_line(plain, 11), plain);
        }
    }

    #[test]
    fn a_name_from_right_to_left_leaves_its_row_in_order() {
        let row = format!("{} · 12 · 34", isolated("نور"));
        let shown = ParagraphBidiInfo::new(&row, None).reorder_line(0..row.len());
        assert!(shown.ends_with(" · 12 · 34"), "{shown}");
    }
}
