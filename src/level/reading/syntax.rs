//! Parses TOML text into a `LevelDoc`, and finds the line number of a fault in that document.

use super::deserializer::{Mismatch, Node};
use super::{hints, lists, text};
use crate::level::doc::{LevelDoc, Whole};
use crate::level::faults::check::{DocFault, PathStep, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::{LevelError, limits, migrations};
use serde::Deserialize;
use std::fmt::Display;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A parsed TOML text that has not yet been checked against the level format.
pub struct Parsed<'a> {
    file: &'a str,
    text: &'a str,
    root: Spanned<DeValue<'a>>,
}

impl<'a> Parsed<'a> {
    pub fn new(file: &'a str, text: &'a str) -> Result<Self, LevelError> {
        // A level from a save has not passed the size limit for files, so check its size here. The
        // limit is doubled because a UTF-16 file can grow when it is converted to UTF-8.
        if text.len() as u64 > 2 * limits::FILE_BYTES {
            return Err(LevelError::in_file(file, fault_tr!("fault-too-large-to-be-a-level")));
        }
        lists::check(text).map_err(|(offset, cause)| error_at(file, text, offset, cause))?;
        let mut table = DeTable::parse(text)
            .map_err(|error| {
                let offset = error.span().map_or(0, |span| span.start);
                let cause = hints::near(text, offset).unwrap_or_else(|| error.message().into());
                error_at(file, text, offset, fault_tr!("fault-not-toml", cause))
            })?
            .into_inner();
        migrations::clear_unused_above_ground(&mut table);
        Ok(Self { file, text, root: Spanned::new(0..0, DeValue::Table(table)) })
    }

    /// The level's document, converted to the newest format.
    pub fn doc(&self) -> Result<LevelDoc, LevelError> {
        self.doc_as_written().map(migrations::to_newest_format)
    }

    /// The level's document in the format that the file has.
    pub fn doc_as_written(&self) -> Result<LevelDoc, LevelError> {
        let root = Node::root(&self.root);
        // Check the format first. A newer format has unknown keys, and an error about those keys
        // would hide the real cause.
        let format = Place::ROOT
            .require("format", root.get("format"))
            .map_err(|fault| self.locate(&fault))?;
        let format = format.read::<Whole>().map_err(|mismatch| self.explain(mismatch))?;
        check_format(format).map_err(|fault| self.locate(&fault))?;
        LevelDoc::deserialize(root).map_err(|mismatch| self.explain(mismatch))
    }

    /// Converts a fault into an error with a line number: the line of the bad value, or of the
    /// table that lacks the value.
    pub fn locate(&self, fault: &DocFault) -> LevelError {
        let mut node = Node::root(&self.root);
        for step in &fault.path {
            let next = match *step {
                PathStep::Key(key) => node.get(key),
                PathStep::Item(index) => node.item(index),
            };
            let Some(next) = next else { break };
            node = next;
        }
        error_at(self.file, self.text, node.offset(), &fault.cause)
    }

    /// The byte range in the text of the value of `key` in the top-level table `table`.
    pub fn span_of(&self, table: &'static str, key: &'static str) -> Option<Range<usize>> {
        Some(Node::root(&self.root).get(table)?.get(key)?.span())
    }

    fn explain(&self, mismatch: Mismatch) -> LevelError {
        error_at(self.file, self.text, mismatch.offset.unwrap_or(0), mismatch.cause)
    }
}

fn check_format(format: Whole) -> Result<(), DocFault> {
    let key = Place::ROOT.key("format");
    let known = limits::FORMAT;
    match key.whole(format, 1..=u32::MAX)? {
        ..=limits::FORMAT => Ok(()),
        _ => Err(key.fault(fault_tr!("fault-newer-format", format, known))),
    }
}

fn error_at(file: &str, text: &str, offset: usize, cause: impl Display) -> LevelError {
    LevelError::in_file(file, cause).at_line(text::line_at(text.as_bytes(), offset))
}
