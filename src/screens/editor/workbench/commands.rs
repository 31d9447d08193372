//! What the editor's buttons and keys do.

use super::{EditorAction, EditorScreen};
use crate::level::editing::forms::{FieldChange, FormSubject};
use crate::level::editing::{LevelEdit, Remark, Selection, Transform};
use crate::pilot;
use crate::screens::editor::{apply, laying};
use crate::screens::{Context, Destination, Transition};
use crate::session::Editing;
use crate::session::editing::EditorTool;
use crate::sound::MenuCue;
use crate::text::tr;

const RAISE_METRES: f32 = 5.0;
const TURN_DEGREES: f32 = 15.0;
const RESIZE_FACTOR: f32 = 1.15;

/// The pilot who flies the next test. The ace flies first, and then the novice, in turns.
pub fn next_pilot(editing: &Editing) -> pilot::Kind {
    match &editing.track {
        Some(track) if track.pilot == Some(pilot::Kind::Ace) && !track.is_outdated => {
            pilot::Kind::Novice
        }
        _ => pilot::Kind::Ace,
    }
}

impl EditorScreen {
    pub(super) fn perform(&mut self, action: EditorAction, context: &mut Context) -> Transition {
        let options = context.flight_options();
        let Some(editing) = context.activity.editing_mut() else { return Transition::Back };
        let selection = editing.selection.clone();
        if let Some(edit) = edit_of(action, &selection) {
            // The tool that selects several things stays active after any edit except a deletion.
            if action == EditorAction::Delete || editing.tool != EditorTool::SelectSeveral {
                editing.tool = EditorTool::Select;
            }
            let steps = editing.document().steps();
            apply(&edit, context);
            if let Some(editing) = context.activity.editing_mut()
                && action == EditorAction::Delete
                && editing.document().steps() != steps
            {
                editing.steps_at_deletion = Some(editing.document().steps());
            }
            return Transition::Stay;
        }
        let tool = std::mem::replace(&mut editing.tool, EditorTool::Select);
        let form = |subject| Transition::Open(Destination::EditorForm(subject));
        match action {
            EditorAction::Add => return Transition::Open(Destination::EditorPalette),
            EditorAction::LayByFlying => return laying::begin(context),
            EditorAction::SelectSeveral if tool != EditorTool::SelectSeveral => {
                editing.tool = EditorTool::SelectSeveral;
                editing.selection.point = None;
            }
            EditorAction::Done if tool == EditorTool::Select => {
                editing.selection = Selection::default()
            }
            EditorAction::Link => editing.tool = EditorTool::Link,
            EditorAction::Options => {
                return selection
                    .only()
                    .map_or(Transition::Stay, |it| form(FormSubject::Thing(it)));
            }
            EditorAction::LevelForm => return form(FormSubject::About),
            EditorAction::Title => {
                let title = editing.doc().title();
                context.text_entry.ask(tr!("field-name"), title, &mut context.host);
            }
            EditorAction::Undo | EditorAction::Redo => {
                let has_changed =
                    editing.step_history(action == EditorAction::Undo, &context.store);
                if !has_changed {
                    context.feedback.play(MenuCue::Refuse);
                    return Transition::Stay;
                }
            }
            EditorAction::SwitchView => {
                editing.tool = tool;
                editing.move_camera(|camera| camera.is_3d = !camera.is_3d);
                editing.look_at_selection();
            }
            EditorAction::NextRemark => {
                let remarks = &editing.preview().remarks;
                if let Some(remark) =
                    remarks.get(self.remarks_shown % remarks.len().max(1)).cloned()
                {
                    self.remarks_shown += 1;
                    return show_remark(remark, context);
                }
            }
            EditorAction::Trial | EditorAction::TestHere => {
                let begun = match action {
                    EditorAction::Trial => editing.begin_trial(options, &context.store.profile),
                    _ => editing.begin_test(options, &context.store.profile),
                };
                if let Err(fault) = begun {
                    return show_remark(fault, context);
                }
                context.prepare_flight();
                return Transition::Open(Destination::Countdown { is_start: false });
            }
            EditorAction::PilotTest => {
                if let Err(fault) = editing.begin_pilot_test(next_pilot(editing)) {
                    return show_remark(fault, context);
                }
            }
            EditorAction::Share => {
                if let Some(fault) = editing.preview().fault().cloned() {
                    return show_remark(fault, context);
                }
                editing.save(&context.store);
                return Transition::Open(Destination::Share(editing.document().source().clone()));
            }
            EditorAction::Back => {
                if editing.is_unsaved() && !std::mem::replace(&mut self.has_warned_of_loss, true) {
                    editing.save(&context.store);
                    context.feedback.refuse(tr!("editor-unsaved.leaving"));
                    return Transition::Stay;
                }
                return Transition::Back;
            }
            _ => {}
        }
        context.feedback.play(MenuCue::Move);
        Transition::Stay
    }
}

pub fn rename(name: String, context: &mut Context) {
    if !name.trim().is_empty() {
        apply(&LevelEdit::SetField(FormSubject::About, "name", FieldChange::Text(name)), context);
    }
}

fn edit_of(action: EditorAction, selection: &Selection) -> Option<LevelEdit> {
    // A single point has no direction and no size, so those buttons act on its whole thing.
    let whole = || Selection::of(selection.things().iter().copied());
    Some(match action {
        EditorAction::Duplicate => LevelEdit::Duplicate(whole()),
        EditorAction::Delete => LevelEdit::Delete(selection.clone()),
        EditorAction::Raise => {
            LevelEdit::Transform(selection.clone(), Transform::Raise(RAISE_METRES))
        }
        EditorAction::Lower => {
            LevelEdit::Transform(selection.clone(), Transform::Raise(-RAISE_METRES))
        }
        EditorAction::TurnLeft => LevelEdit::Transform(whole(), Transform::Turn(TURN_DEGREES)),
        EditorAction::TurnRight => LevelEdit::Transform(whole(), Transform::Turn(-TURN_DEGREES)),
        EditorAction::Enlarge => LevelEdit::Transform(whole(), Transform::Resize(RESIZE_FACTOR)),
        EditorAction::Shrink => {
            LevelEdit::Transform(whole(), Transform::Resize(RESIZE_FACTOR.recip()))
        }
        _ => return None,
    })
}

/// Selects the thing that a fault or a warning is about. A remark about the whole level opens the
/// level's form, which shows the remark.
fn show_remark(remark: Remark, context: &mut Context) -> Transition {
    context.feedback.play(MenuCue::Refuse);
    let Some(editing) = context.activity.editing_mut() else { return Transition::Back };
    match remark.thing.filter(|&thing| editing.doc().has(thing)) {
        Some(thing) => {
            editing.selection = Selection::of([thing]);
            editing.look_at_selection();
            Transition::Stay
        }
        None => Transition::Open(Destination::EditorForm(FormSubject::About)),
    }
}
