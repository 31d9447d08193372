//! Refuses lists that no level can have, before the parser spends 90 bytes on each byte of them.

use crate::level::faults::check::wrong_length;
use crate::level::faults::choice::excerpt;
use crate::level::faults::wording::{about_value, fault_tr};
use crate::level::limits;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Well past the five brackets round a valley's point in an inline `terrain`.
const DEEPEST: usize = 32;

/// A list or an inline table that is still open.
struct Open<'a> {
    offset: usize,
    key: &'a str,
    entries: usize,
    /// Whether the entry since the last comma has been counted.
    is_in_entry: bool,
    holds_tables: bool,
}

impl Open<'_> {
    fn check(&self) -> Result<(), (usize, String)> {
        let most = if self.holds_tables { limits::ENEMIES } else { limits::PATH_POINTS };
        if self.entries <= most {
            return Ok(());
        }
        Err((self.offset, about_value(&excerpt(self.key), wrong_length(self.entries, 0..=most))))
    }
}

/// On failure, gives the offset and the cause.
pub fn check(text: &str) -> Result<(), (usize, String)> {
    use TokenKind::*;
    let mut open: Vec<Open> = Vec::new();
    let (mut word, mut key) = ("", "");
    for token in Source::new(text).lex() {
        let (kind, offset) = (token.kind(), token.span().start());
        if let Some(inner) = open.last_mut() {
            match kind {
                Whitespace | Newline | Comment | RightSquareBracket | RightCurlyBracket | Eof => {}
                Comma => inner.is_in_entry = false,
                _ if inner.is_in_entry => {}
                _ => {
                    inner.holds_tables = kind == LeftCurlyBracket;
                    (inner.entries, inner.is_in_entry) = (inner.entries + 1, true);
                }
            }
        }
        match kind {
            Atom => word = text.get(offset..token.span().end()).unwrap_or_default(),
            Equals => key = word,
            LeftSquareBracket | LeftCurlyBracket if open.len() == DEEPEST => {
                return Err((offset, fault_tr!("fault-too-deep", deepest = DEEPEST)));
            }
            LeftSquareBracket | LeftCurlyBracket => {
                open.push(Open {
                    offset,
                    key,
                    entries: 0,
                    is_in_entry: false,
                    holds_tables: false,
                });
            }
            RightSquareBracket | RightCurlyBracket => {
                open.pop().as_ref().map_or(Ok(()), Open::check)?
            }
            _ => {}
        }
    }
    open.iter().try_for_each(Open::check)
}
