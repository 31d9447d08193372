//! The changes that the editor can make to a level.

use super::forms::{self, FieldChange, FormSubject};
use super::palette::{PalettePart, Spot};
use super::thing::{Selection, Thing, ThingKind};
use super::transform::Transform;
use crate::level::doc::{
    ChallengeDoc, ChallengeKind, LevelDoc, ObjectiveDoc, ObjectiveKind, RingsDoc, whole_metres,
};
use crate::sim::Terrain;
use glam::{Vec2, Vec3};
use std::ops::Range;
use toml::Table;

/// A duplicate is placed this many metres from its original.
const DUPLICATE_OFFSET: Vec2 = Vec2::new(50.0, -50.0);
/// The length of a new objective, which is to survive, in seconds.
const SURVIVE_SECONDS: f32 = 30.0;

/// One change to a level. Every `Thing` and point in an edit must exist in that level.
#[derive(Clone, Debug, PartialEq)]
pub enum LevelEdit {
    Transform(Selection, Transform),
    /// Sets the radius of a thing's circle, such as an enemy's leash.
    SetReach(Thing, f32),
    Duplicate(Selection),
    Delete(Selection),
    Place(PalettePart, Spot),
    /// Starts a new trail with one ring.
    AddRing(Vec3),
    /// Replaces a range of a curve's points by positions in the arena.
    Splice {
        thing: Thing,
        removed: Range<usize>,
        added: Vec<Vec3>,
    },
    /// Joins a trigger or a vehicle to another thing, or separates the two.
    Link {
        from: Thing,
        to: Thing,
    },
    /// Changes the field that has this key.
    SetField(FormSubject, &'static str, FieldChange),
    AddObjective,
    RemoveLastObjective,
    AddChallenge,
    RemoveChallenge(usize),
}

impl LevelEdit {
    /// Applies every kind of edit except `SetField`. Returns the things that were added.
    pub fn apply_to_doc(&self, doc: &mut LevelDoc, terrain: &Terrain) -> Vec<Thing> {
        match self {
            Self::Transform(selection, transform) => transform.apply(doc, selection, terrain),
            &Self::SetReach(thing, radius) => doc.set_reach(thing, radius),
            Self::Duplicate(selection) => {
                let added = doc.add_fragment(doc.fragment_of(&doc.with_riders(selection, terrain)));
                Transform::Move(DUPLICATE_OFFSET).apply(
                    doc,
                    &Selection::of(added.clone()),
                    terrain,
                );
                return added;
            }
            Self::Delete(selection) => delete(doc, selection, terrain),
            Self::Place(part, spot) => return part.place(doc, spot, terrain),
            Self::AddRing(at) => {
                doc.rings
                    .push(RingsDoc { position: Some(whole_metres(*at)), ..RingsDoc::default() });
                return vec![Thing { kind: ThingKind::Rings, index: doc.rings.len() - 1 }];
            }
            Self::Splice { thing, removed, added } => {
                doc.splice(*thing, removed.clone(), added, terrain);
            }
            &Self::Link { from, to } => doc.toggle_link(from, to, terrain),
            Self::SetField(..) => {}
            Self::AddObjective => add_objective(doc),
            Self::RemoveLastObjective => {
                if doc.objectives.pop().is_none() {
                    doc.objective = None;
                }
            }
            Self::AddChallenge => doc.challenges.push(ChallengeDoc {
                kind: ChallengeKind::Unhurt,
                count: None,
                seconds: None,
                percent: None,
                feat: None,
                ship: None,
            }),
            &Self::RemoveChallenge(index) => _ = doc.challenges.remove(index),
        }
        Vec::new()
    }

    /// Applies a `SetField` edit, which finds its value by key.
    pub(super) fn apply_to_values(&self, values: &mut Table) {
        if let Self::SetField(subject, key, change) = self {
            forms::change_field(values, *subject, key, change);
        }
    }
}

fn delete(doc: &mut LevelDoc, selection: &Selection, terrain: &Terrain) {
    if let Some((thing, point)) = selection.only().zip(selection.point)
        && doc.is_curve(thing)
        && doc.can_remove_point(thing, point)
    {
        return doc.splice(thing, point..point + 1, &[], terrain);
    }
    let removed = doc.with_riders(selection, terrain);
    doc.retain_things(&|thing| !removed.contains(thing));
    doc.drop_dead_links();
}

fn add_objective(doc: &mut LevelDoc) {
    let survive = ObjectiveDoc {
        kind: ObjectiveKind::Survive,
        seconds: Some(SURVIVE_SECONDS),
        ..ObjectiveDoc::default()
    };
    if doc.objective.is_some() || !doc.objectives.is_empty() {
        doc.objectives.extend(doc.objective.take().into_iter().chain([survive]));
    } else if doc.rings.iter().any(RingsDoc::is_on_course) {
        // This is the objective that the level had by default.
        doc.objective = Some(ObjectiveDoc::default());
    } else {
        doc.objective = Some(survive);
    }
}
