//! Better words than the parser's for mistakes that people often make.

pub const BACKSLASH: &str = "a backslash in double quotes starts an escape: in a path, write `/`";

/// What probably went wrong where the parser stopped, if that is a common mistake.
pub fn near(text: &str, offset: usize) -> Option<&'static str> {
    let line_so_far = text.get(..offset)?.rsplit('\n').next()?;
    // Backslashes in single quotes are plain, and a doubled one is right.
    let is_escaping = line_so_far
        .split_once('"')
        .is_some_and(|(_, quoted)| quoted.replace("\\\\", "").contains('\\'));
    lookalike_near(text, offset).or(is_escaping.then_some(BACKSLASH))
}

/// Names a character on the line at `offset` that a word processor or a web page has put in place
/// of a plain one. It is hard to see, and the parser's own message would mislead.
fn lookalike_near(text: &str, offset: usize) -> Option<&'static str> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
    // Quoted text and comments may hold any character.
    let code = text[start..].split(['\n', '#', '"', '\'']).next()?;
    code.chars().find_map(|character| match character {
        '\u{a0}' | '\u{202f}' => Some("it has a no-break space: type a plain one"),
        '“' | '”' | '‘' | '’' => Some("it has curly quotes: type straight ones"),
        '−' | '–' => Some("it has a dash for a minus sign: type a hyphen"),
        _ => None,
    })
}
