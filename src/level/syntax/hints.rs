//! Better words than the parser's for mistakes that people often make.

/// Names a character on the line at `offset` that a word processor or a web page has put in place
/// of a plain one. It is hard to see, and the parser's own message would mislead.
pub fn lookalike_near(text: &str, offset: usize) -> Option<&'static str> {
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
