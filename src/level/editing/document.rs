//! The level that is being edited, with its history.

use super::edit::LevelEdit;
use super::forms::{FormRow, FormSubject};
use super::thing::Thing;
use super::{patch, upkeep};
use crate::level::doc::LevelDoc;
use crate::level::faults::wording::fault_tr;
use crate::level::{LevelError, Png, Source, limits};
use crate::sim::Terrain;
use std::sync::Arc;
use toml::Table;

/// A level that can be changed. The text always parses, but the level may not build.
pub struct Document {
    source: Arc<Source>,
    doc: LevelDoc,
    /// The values of `doc`, which the forms read by their keys.
    values: Table,
    /// The changes that undo the steps so far. The latest step is last.
    undo: Vec<SourceChange>,
    redo: Vec<SourceChange>,
}

/// A change from one version of a level to another: a replacement of one part of the text, and the
/// other version's heightmap. The history holds such changes, and not edits, so undoing gives back
/// the same bytes.
struct SourceChange {
    start: usize,
    length: usize,
    replacement: String,
    image: Option<Png>,
    uses_alpha: bool,
}

impl SourceChange {
    fn between(from: &Source, to: &Source) -> Self {
        let equal_bytes = |(a, b): (char, char)| (a == b).then(|| a.len_utf8());
        let start: usize = from.text.chars().zip(to.text.chars()).map_while(equal_bytes).sum();
        let old = &from.text[start..];
        let new = &to.text[start..];
        let end: usize = old.chars().rev().zip(new.chars().rev()).map_while(equal_bytes).sum();
        Self {
            start,
            length: old.len() - end,
            replacement: new[..new.len() - end].into(),
            image: to.image.clone(),
            uses_alpha: to.uses_alpha,
        }
    }

    fn applied_to(self, Source { name, text, .. }: &Source) -> Source {
        let Self { start, length, replacement, image, uses_alpha } = self;
        let text = [&text[..start], &replacement, &text[start + length..]].concat();
        Source { name: name.clone(), text, image, uses_alpha }
    }
}

impl Document {
    /// Fails if the text is not a level. A level that only fails to build can be opened.
    pub fn open(source: Source) -> Result<Self, LevelError> {
        let doc = source.doc_as_written()?;
        let values = values_of(&doc);
        Ok(Self { source: Arc::new(source), doc, values, undo: Vec::new(), redo: Vec::new() })
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    pub fn doc(&self) -> &LevelDoc {
        &self.doc
    }

    pub fn form_rows(&self, subject: FormSubject) -> Vec<FormRow> {
        subject.rows(&self.values)
    }

    /// Applies an edit as one step of the history, and returns the things that the edit added.
    /// After an error, the document is unchanged.
    pub fn apply(&mut self, edit: &LevelEdit, terrain: &Terrain) -> Result<Vec<Thing>, LevelError> {
        let mut doc = self.doc.clone();
        let added = edit.apply_to_doc(&mut doc, terrain);
        let mut values = values_of(&doc);
        edit.apply_to_values(&mut values);
        let mut edited = self.with_values(&values)?;
        let mut doc = edited.doc.clone();
        if upkeep::follow_rings(&self.doc, &mut doc) {
            edited = edited.with_values(&values_of(&doc))?;
        }
        self.step_to(edited);
        Ok(added)
    }

    /// Lets `change` edit the document directly, as one step of the history. Unlike `apply`, this
    /// does not adjust the objective to the rings.
    pub fn change_doc(&mut self, change: impl FnOnce(&mut LevelDoc)) -> Result<(), LevelError> {
        let mut doc = self.doc.clone();
        change(&mut doc);
        let edited = self.with_values(&values_of(&doc))?;
        self.step_to(edited);
        Ok(())
    }

    /// Loads a version of the level that another program has saved, as one step of the history.
    pub fn replace(&mut self, source: Source) -> Result<(), LevelError> {
        self.step_to(Self::open(source)?);
        Ok(())
    }

    /// The number of steps that can be undone.
    pub fn steps(&self) -> usize {
        self.undo.len()
    }

    /// Joins all steps after the first `steps` steps into one step.
    pub fn join_steps_after(&mut self, steps: usize) {
        if self.undo.len() > steps + 1 {
            let undone = |source: Source, change: SourceChange| change.applied_to(&source);
            let before = self.undo.drain(steps..).rev().fold(Source::clone(&self.source), undone);
            self.undo.push(SourceChange::between(&self.source, &before));
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Returns whether there was a step to undo.
    pub fn undo(&mut self) -> bool {
        let reverse = self.undo.pop().and_then(|change| self.apply_change(change));
        reverse.map(|reverse| self.redo.push(reverse)).is_some()
    }

    /// Returns whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        let reverse = self.redo.pop().and_then(|change| self.apply_change(change));
        reverse.map(|reverse| self.undo.push(reverse)).is_some()
    }

    /// Undoes the latest step, and does not keep it for `redo`.
    pub fn drop_step(&mut self) {
        if let Some(change) = self.undo.pop() {
            self.apply_change(change);
        }
    }

    /// Returns the change that reverses `change`.
    fn apply_change(&mut self, change: SourceChange) -> Option<SourceChange> {
        let changed = Self::open(change.applied_to(&self.source)).ok()?;
        Some(self.become_version(changed))
    }

    fn step_to(&mut self, edited: Self) {
        if edited.source.text != self.source.text || edited.source.image != self.source.image {
            let reverse = self.become_version(edited);
            self.undo.push(reverse);
            self.redo.clear();
        }
    }

    /// Returns the change that leads back to the present version.
    fn become_version(&mut self, other: Self) -> SourceChange {
        let reverse = SourceChange::between(&other.source, &self.source);
        self.source = other.source;
        self.doc = other.doc;
        self.values = other.values;
        reverse
    }

    fn with_values(&self, values: &Table) -> Result<Self, LevelError> {
        let Source { name, text, image, uses_alpha } = &*self.source;
        let text = patch::patched(text, &self.values, values)
            .map_err(|error| LevelError::in_file(name, error.message()))?;
        if text.len() as u64 > limits::FILE_BYTES {
            return Err(LevelError::in_file(name, fault_tr!("fault-too-large-to-be-a-level")));
        }
        Self::open(Source {
            name: name.clone(),
            text,
            image: image.clone(),
            uses_alpha: *uses_alpha,
        })
    }
}

impl Source {
    /// This level after `change` has edited its document. The rest of the text stays as it is.
    pub fn with_changed_doc(&self, change: impl FnOnce(&mut LevelDoc)) -> Result<Self, LevelError> {
        let mut document = Document::open(self.clone())?;
        document.change_doc(change)?;
        Ok(Self::clone(document.source()))
    }
}

fn values_of(doc: &LevelDoc) -> Table {
    // Every `LevelDoc` is a valid TOML table, so this cannot fail.
    Table::try_from(doc).unwrap_or_default()
}
