//! Better words than the parser's for mistakes that people often make.

use crate::level::faults::wording::fault_tr;

pub fn backslash() -> String {
    fault_tr!("fault-backslash")
}

/// What probably went wrong where the parser stopped, if that is a common mistake.
pub fn near(text: &str, offset: usize) -> Option<String> {
    let line_so_far = text.get(..offset)?.rsplit('\n').next()?;
    // Backslashes in single quotes are plain, and a doubled one is right.
    let is_escaping = line_so_far
        .split_once('"')
        .is_some_and(|(_, quoted)| quoted.replace("\\\\", "").contains('\\'));
    lookalike_near(text, offset).or_else(|| is_escaping.then(backslash))
}

/// Names a character on the line at `offset` that a word processor or a web page has put in place
/// of a plain one. It is hard to see, and the parser's own message would mislead.
fn lookalike_near(text: &str, offset: usize) -> Option<String> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
    // Quoted text and comments may hold any character.
    let code = text[start..].split(['\n', '#', '"', '\'']).next()?;
    code.chars().find_map(|character| match character {
        '\u{a0}' | '\u{202f}' => Some(fault_tr!("fault-no-break-space")),
        '“' | '”' | '‘' | '’' => Some(fault_tr!("fault-curly-quotes")),
        '−' | '–' => Some(fault_tr!("fault-dash")),
        _ => None,
    })
}
