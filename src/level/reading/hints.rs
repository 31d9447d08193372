//! Explains common TOML mistakes more clearly than the parser does.

use crate::level::faults::wording::fault_tr;

pub fn backslash() -> String {
    fault_tr!("fault-backslash")
}

/// Explains the parser's error at `offset`, if the error looks like a common mistake.
pub fn near(text: &str, offset: usize) -> Option<String> {
    let line_so_far = text.get(..offset)?.rsplit('\n').next()?;
    // A backslash causes trouble only inside double quotes, and only if it is not doubled.
    let is_escaping = line_so_far
        .split_once('"')
        .is_some_and(|(_, quoted)| quoted.replace("\\\\", "").contains('\\'));
    lookalike_near(text, offset).or_else(|| is_escaping.then(backslash))
}

/// Looks on the line at `offset` for a typographic character, such as a curly quote, that a word
/// processor or a web page has substituted for an ASCII character. Such a character is hard to see,
/// and the parser's message about it is misleading.
fn lookalike_near(text: &str, offset: usize) -> Option<String> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
    // Ignore strings and comments, because they may contain any character.
    let code = text[start..].split(['\n', '#', '"', '\'']).next()?;
    code.chars().find_map(|character| match character {
        '\u{a0}' | '\u{202f}' => Some(fault_tr!("fault-no-break-space")),
        '“' | '”' | '‘' | '’' => Some(fault_tr!("fault-curly-quotes")),
        '−' | '–' => Some(fault_tr!("fault-dash")),
        _ => None,
    })
}
