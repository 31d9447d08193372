//! A property test of random edits.

use super::*;
use crate::level::{self, LevelDoc};
use quad_rand::RandGenerator;

const EDITS: usize = 40;

struct RandomEditor(RandGenerator);

impl RandomEditor {
    fn below(&self, count: usize) -> usize {
        self.0.rand() as usize % count
    }

    fn pick<T: Clone>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn place(&self) -> Vec2 {
        vec2(self.0.gen_range(-1500.0, 1500.0), self.0.gen_range(-1500.0, 1500.0))
    }

    fn selection(&self, doc: &LevelDoc) -> Selection {
        let things = Vec::from_iter(doc.things());
        let mut selection =
            Selection::of((0..self.pick(&[1, 1, 2, 9])).map(|_| self.pick(&things)));
        let points = selection.only().map_or(0, |thing| doc.points(thing).len());
        selection.point = (points > 0 && self.below(2) == 0).then(|| self.below(points));
        selection
    }

    fn field(&self, level: &OpenLevel, thing: Thing) -> Option<LevelEdit> {
        use FormSubject::{About, Challenge, Land, Medals, Objective};
        let of_level = self.pick(&[About, Land, Objective(0), Objective(1), Medals, Challenge(0)]);
        let subject = self.pick(&[of_level, FormSubject::Thing(thing), FormSubject::Thing(thing)]);
        let rows =
            subject.exists_in(level.document.doc()).then(|| level.document.form_rows(subject));
        let row = self.pick(&rows.filter(|rows| !rows.is_empty())?);
        let change = match row.control {
            FormControl::Switch(_) => FieldChange::Toggle,
            FormControl::Picker(choices) => self.pick(&choices).0,
            FormControl::Line(_) => FieldChange::Text(self.pick(&["", "\"'\\", "# 翼\n"]).into()),
            FormControl::Stepper(_) => self.pick(&[
                FieldChange::Step(1),
                FieldChange::Step(-1),
                FieldChange::Number(-7.5),
                FieldChange::Clear,
            ]),
        };
        Some(LevelEdit::SetField(subject, row.key, change))
    }

    fn edit(&self, level: &OpenLevel) -> Option<LevelEdit> {
        let doc = level.document.doc();
        let selection = self.selection(doc);
        let thing = self.pick(selection.things());
        let transform = |transform| LevelEdit::Transform(selection.clone(), transform);
        Some(match self.below(16) {
            0 => transform(Transform::Move(self.place() / 5.0)),
            1 => transform(Transform::Raise(self.place().x / 20.0)),
            2 => transform(Transform::Turn(self.place().x)),
            3 => transform(Transform::Resize(self.0.gen_range(0.3, 3.0))),
            4 => LevelEdit::SetReach(thing, self.place().x),
            5 => LevelEdit::Duplicate(selection),
            6 => LevelEdit::Delete(selection),
            7 | 8 => {
                let spot =
                    Spot::near(self.place(), 300.0, &level.preview.figures, &level.preview.terrain);
                LevelEdit::Place(self.pick(&self.pick(&PartGroup::ALL).parts()), spot)
            }
            9 if doc.is_curve(thing) => {
                let index = self.below(doc.points(thing).len() + 1);
                LevelEdit::Splice {
                    thing,
                    removed: index..index,
                    added: vec![self.place().extend(40.0)],
                }
            }
            10 => {
                let sources = Vec::from_iter(
                    doc.things().filter(|it| LevelDoc::can_link(it.kind, thing.kind)),
                );
                LevelEdit::Link {
                    from: self.pick(Some(&sources).filter(|it| !it.is_empty())?),
                    to: thing,
                }
            }
            11 if !doc.challenges.is_empty() && self.below(2) == 0 => LevelEdit::RemoveChallenge(0),
            11 => self.pick(&[
                LevelEdit::AddObjective,
                LevelEdit::RemoveLastObjective,
                LevelEdit::AddChallenge,
            ]),
            _ => self.field(level, thing)?,
        })
    }
}

#[test]
fn after_random_edits_a_level_builds_or_shows_its_fault_and_undo_and_redo_give_the_same_bytes() {
    let level_1 = include_str!("../../../../tests/fixtures/level-1.toml");
    let level_2 = include_str!("../../../../tests/fixtures/level-2.toml");
    let missions =
        ["honeypot", "icebreaker", "proving-ground"].map(|name| level::find(name).unwrap().text);
    let others = [COURSE, "format = 2", level_1, level_2].map(String::from);
    let mut outcomes = [0; 2];
    for (seed, text) in (0..).zip(missions.iter().chain(&others).flat_map(|text| [text; 2])) {
        let random = RandomEditor(RandGenerator::new());
        random.0.srand(seed);
        let mut level = OpenLevel::of(text);
        let mut versions = vec![text.clone()];
        for number in 1..=EDITS {
            let Some(edit) = random.edit(&level) else { continue };
            let before = level.document.doc().clone();
            let mut expected = before.clone();
            edit.apply_to_doc(&mut expected, &level.preview.terrain);
            level.edit(edit.clone());
            if !matches!(edit, LevelEdit::SetField(..)) {
                crate::level::editing::upkeep::follow_rings(&before, &mut expected);
                assert_eq!(*level.document.doc(), expected, "seed {seed}: {edit:?}");
            }
            if versions.last().unwrap() != level.text() {
                versions.push(level.text().into());
            }
            // A full build generates the terrain again, so it checks only some versions.
            if number % 10 == 0 {
                let built = level.document.source().build().map(drop).map_err(|error| error.cause);
                assert_eq!(
                    built.err(),
                    level.preview.fault().map(|it| it.text.clone()),
                    "seed {seed}"
                );
            }
            outcomes[usize::from(level.preview.fault().is_some())] += 1;
        }
        for version in versions.iter().rev().skip(1) {
            assert!(level.document.undo() && level.text() == version, "seed {seed}");
        }
        assert!(!level.document.undo());
        for version in &versions[1..] {
            assert!(level.document.redo() && level.text() == version, "seed {seed}");
        }
    }
    assert!(
        outcomes.iter().all(|&count| count > EDITS),
        "levels that build, and faults: {outcomes:?}"
    );
}
