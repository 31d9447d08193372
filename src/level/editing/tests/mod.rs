//! Tests of editing, with no screens.

mod operations;
mod random;
mod text;

use super::forms::{FieldChange, FormControl, FormSubject};
use super::palette::{PalettePart, PartGroup, Spot};
use super::*;
use crate::level::Source;
use crate::sim::Stage;
use glam::{Vec2, vec2};

/// A small, flat level with a straight course of nine rings along +X.
const COURSE: &str = "format = 2\nhalf_size = 900\nceiling = 400\nstart = { position = [-700, 0, 30] }\n\
    objective = { count = 7, in_order = true }\n\
    rings = [{ trail = [[-600, 0, 30], [-300, 0, 30], [0, 0, 30]], count = 9 }]\n";

/// The id of every message that names a part of the palette, a field or a choice.
pub fn messages() -> Vec<String> {
    use FormSubject::*;
    let things = ThingKind::ALL.map(|kind| Thing(super::Thing { kind, index: 0 }));
    let forms = [About, Land, Objective(0), Medals, Challenge(0)].into_iter().chain(things);
    all_parts()
        .into_iter()
        .map(PalettePart::message)
        .chain(forms.flat_map(FormSubject::messages))
        .collect()
}

fn all_parts() -> Vec<PalettePart> {
    PartGroup::ALL.into_iter().flat_map(PartGroup::parts).collect()
}

/// A document together with its preview, as the editor keeps them.
struct OpenLevel {
    document: Document,
    preview: LevelPreview,
}

impl OpenLevel {
    fn of(text: &str) -> Self {
        let document = Document::open(Source::new("test.toml", text)).unwrap();
        Self { preview: LevelPreview::of(&document).unwrap(), document }
    }

    #[track_caller]
    fn edit(&mut self, edit: LevelEdit) -> Vec<Thing> {
        let added = self.document.apply(&edit, &self.preview.terrain).unwrap();
        self.preview.update(&self.document);
        added
    }

    fn place(&mut self, part: PalettePart, at: Vec2) -> Vec<Thing> {
        let spot = Spot::near(at, 20.0, &self.preview.figures, &self.preview.terrain);
        self.edit(LevelEdit::Place(part, spot))
    }

    fn set(&mut self, subject: FormSubject, key: &'static str, change: FieldChange) {
        self.edit(LevelEdit::SetField(subject, key, change));
    }

    fn text(&self) -> &str {
        &self.document.source().text
    }

    /// The stage as a flight gets it.
    #[track_caller]
    fn stage(&self) -> Stage {
        self.preview.stage_for_flight(&self.document).unwrap()
    }
}

fn thing(kind: ThingKind, index: usize) -> Thing {
    Thing { kind, index }
}
