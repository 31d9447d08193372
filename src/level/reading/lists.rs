//! Rejects lists that are too long for any level, before the text is parsed. The TOML parser would
//! allocate about 90 bytes for each byte of such a list.

use crate::level::faults::check::wrong_length;
use crate::level::faults::choice::excerpt;
use crate::level::faults::wording::{about_value, fault_tr};
use crate::level::limits;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// The maximum nesting depth of brackets. A valid level needs at most five, for a valley's point in
/// an inline `terrain` table.
const MAX_DEPTH: usize = 32;

/// A list or an inline table whose closing bracket has not been reached yet.
struct Open<'a> {
    offset: usize,
    key: &'a str,
    entries: usize,
    /// Whether the entry after the last comma has already been counted.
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

/// Checks the length and the nesting depth of every list in `text`. The error holds the byte offset
/// and the message.
pub fn check(text: &str) -> Result<(), (usize, String)> {
    use TokenKind::*;
    let mut open: Vec<Open> = Vec::new();
    let mut word = "";
    let mut key = "";
    for token in Source::new(text).lex() {
        let kind = token.kind();
        let offset = token.span().start();
        if let Some(inner) = open.last_mut() {
            match kind {
                Whitespace | Newline | Comment | RightSquareBracket | RightCurlyBracket | Eof => {}
                Comma => inner.is_in_entry = false,
                _ if inner.is_in_entry => {}
                _ => {
                    inner.holds_tables = kind == LeftCurlyBracket;
                    inner.entries += 1;
                    inner.is_in_entry = true;
                }
            }
        }
        match kind {
            Atom => word = text.get(offset..token.span().end()).unwrap_or_default(),
            Equals => key = word,
            LeftSquareBracket | LeftCurlyBracket if open.len() == MAX_DEPTH => {
                return Err((offset, fault_tr!("fault-too-deep", deepest = MAX_DEPTH)));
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
