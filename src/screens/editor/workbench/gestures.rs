//! Turns taps, drags, pinches and the mouse wheel into selections, edits and camera moves.

use super::handles::{self, Handle, HandleKind};
use super::picking::{self, TAP_REACH};
use super::viewport::Viewport;
use crate::level::LevelDoc;
use crate::level::editing::palette::{PalettePart, Spot};
use crate::level::editing::{Figure, FigureLook, LevelEdit, Selection, figures};
use crate::platform::{Touch, TouchPhase};
use crate::screens::Context;
use crate::screens::editor::apply;
use crate::session::Editing;
use crate::session::editing::EditorTool;
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::Rect;
use glam::{Vec2, Vec3Swizzles};

/// A finger that moves less than this many dp makes a tap.
const TAP_SLOP: f32 = 7.0;
/// A drag moves a thing that is not selected only if the drag starts this many dp from the thing.
/// Any other drag moves the view.
const GRAB_REACH: f32 = 13.0;
/// A part that is placed within this many dp of the course goes onto the course.
const SNAP: f32 = 12.0;
/// How far one dp of dragging turns the 3D camera, in radians.
const ORBIT_RATE: f32 = 0.007;
const WHEEL_ZOOM: f32 = 1.15;

#[derive(Default)]
pub struct Gestures {
    /// At most two fingers. The mouse counts as a finger.
    fingers: Vec<Pointer>,
    drag: DragState,
    /// The last position of any pointer, around which the wheel zooms.
    hover: Option<Vec2>,
    /// While a drag edits the level: the figures as they will be when the drag ends.
    pub preview: Option<Vec<Figure>>,
    is_preview_outdated: bool,
}

#[derive(Clone, Copy)]
struct Pointer {
    id: u64,
    from: Vec2,
    at: Vec2,
}

#[derive(Default)]
enum DragState {
    /// The finger has not moved yet, and may still make a tap.
    #[default]
    Undecided,
    /// The drag moves the camera. After a pinch, the remaining finger also moves the camera.
    View,
    Area,
    /// The drag edits the level, which has this number of steps in its history.
    Handle(Handle, usize),
}

impl Gestures {
    /// The area that is being selected.
    pub fn area(&self) -> Option<Rect> {
        let Pointer { from, at, .. } = *self.fingers.first()?;
        matches!(self.drag, DragState::Area).then(|| Rect { min: from.min(at), max: from.max(at) })
    }

    pub fn touch(
        &mut self,
        Touch { id, phase, at }: Touch,
        viewport: &Viewport,
        context: &mut Context,
    ) {
        let at = at / viewport.dp.max(f32::EPSILON);
        self.hover = Some(at);
        let index = self.fingers.iter().position(|finger| finger.id == id);
        match (phase, index) {
            (TouchPhase::Down, _) => {
                // A pointer that is already down has lost its release, as when the focus was lost.
                if index.is_some() {
                    *self = Self::default();
                }
                if self.fingers.len() < 2 && viewport.is_free(at, 0.0) {
                    self.drag = if self.fingers.is_empty() {
                        DragState::Undecided
                    } else {
                        DragState::View
                    };
                    self.preview = None;
                    self.fingers.push(Pointer { id, from: at, at });
                }
            }
            (TouchPhase::Move, Some(index)) => self.move_finger(index, at, viewport, context),
            (TouchPhase::Up | TouchPhase::Cancel, Some(index)) => {
                if phase == TouchPhase::Up {
                    self.move_finger(index, at, viewport, context);
                    self.release(viewport, context);
                }
                self.fingers.remove(index);
                self.drag = DragState::View;
                self.preview = None;
            }
            (_, None) => {}
        }
    }

    pub fn wheel(&self, forward: bool, viewport: &Viewport, context: &mut Context) {
        if let Some(editing) = context.activity.editing_mut() {
            let at = self.hover.unwrap_or(viewport.screen.centre());
            let at = if editing.camera().is_3d { viewport.screen.centre() } else { at };
            let factor = if forward { WHEEL_ZOOM } else { WHEEL_ZOOM.recip() };
            pan_and_zoom(editing, viewport, [at, at], factor);
        }
    }

    /// Computes `preview`, at most once a frame. The level itself changes only when the drag ends.
    pub fn update_preview(&mut self, editing: &Editing, viewport: &Viewport) {
        if std::mem::take(&mut self.is_preview_outdated) {
            self.preview = self.dragged_edit(editing, viewport).map(|edit| {
                let mut doc = editing.doc().clone();
                edit.apply_to_doc(&mut doc, &editing.preview().terrain);
                figures(&doc, &editing.preview().terrain)
            });
        }
    }

    fn dragged_edit(&self, editing: &Editing, viewport: &Viewport) -> Option<LevelEdit> {
        let (&DragState::Handle(handle, steps), [finger]) = (&self.drag, &self.fingers[..]) else {
            return None;
        };
        // Another program may have changed the level during the drag.
        if steps != editing.document().steps() {
            return None;
        }
        handle.edit(
            [finger.from, finger.at],
            &editing.selection,
            editing,
            &viewport.projection(editing),
        )
    }

    fn move_finger(&mut self, index: usize, at: Vec2, viewport: &Viewport, context: &mut Context) {
        let selects_several = selects_several(context);
        let Some(editing) = context.activity.editing_mut() else { return };
        let Pointer { from, at: mut before, .. } = self.fingers[index];
        self.fingers[index].at = at;
        if matches!(self.drag, DragState::Undecided) && from.distance(at) > TAP_SLOP {
            self.drag = begin_drag(from, selects_several, editing, viewport);
            before = from;
        }
        match (&self.drag, self.fingers.get(1 - index)) {
            (DragState::View, Some(other)) => {
                let [old, new] = [before, at].map(|finger| finger - other.at);
                if editing.camera().is_3d && old.length() > 1.0 && new.length() > 1.0 {
                    editing.move_camera(|camera| camera.yaw += old.angle_between(new));
                }
                let factor = old.length().max(1.0) / new.length().max(1.0);
                pan_and_zoom(
                    editing,
                    viewport,
                    [before, at].map(|it| it.midpoint(other.at)),
                    factor,
                );
            }
            (DragState::View, None) if editing.camera().is_3d => editing.move_camera(|camera| {
                camera.yaw -= (at.x - before.x) * ORBIT_RATE;
                camera.pitch += (at.y - before.y) * ORBIT_RATE;
            }),
            (DragState::View, None) => pan_and_zoom(editing, viewport, [before, at], 1.0),
            (DragState::Handle(..), _) => self.is_preview_outdated = true,
            (DragState::Undecided | DragState::Area, _) => {}
        }
    }

    fn release(&mut self, viewport: &Viewport, context: &mut Context) {
        let Some(editing) = context.activity.editing_mut() else { return };
        match self.drag {
            DragState::Undecided => tap(self.fingers[0].from, viewport, context),
            DragState::View => {}
            DragState::Area => {
                let area = self.area().unwrap_or_default();
                let inside = picking::things_in(
                    area,
                    &editing.preview().figures,
                    &viewport.projection(editing),
                );
                editing.selection =
                    Selection::of(editing.selection.things().iter().copied().chain(inside));
                context.feedback.play(MenuCue::Move);
            }
            DragState::Handle(handle, _) => {
                if let Some(edit) = self.dragged_edit(editing, viewport) {
                    use_handle(handle, &edit, context);
                }
            }
        }
    }
}

fn selects_several(context: &Context) -> bool {
    let tool = context.activity.editing().map(|editing| editing.tool);
    tool == Some(EditorTool::SelectSeveral)
        || (tool == Some(EditorTool::Select) && context.input.is_shift_down)
}

/// Zooms, and moves the view so that the place under `from` is then under `to`.
fn pan_and_zoom(editing: &mut Editing, viewport: &Viewport, [from, to]: [Vec2; 2], factor: f32) {
    let height = editing.camera().target.z;
    let held = viewport.projection(editing).at_height(from, height);
    editing.move_camera(|camera| camera.zoom_out(factor));
    let shift = held - viewport.projection(editing).at_height(to, height);
    editing.move_camera(|camera| camera.target += shift.extend(0.0));
}

fn handle_at(point: Vec2, editing: &Editing, viewport: &Viewport) -> Option<Handle> {
    let figure = editing.preview().figure(editing.selection.only()?)?;
    let handles = handles::of(figure, editing, viewport).into_iter();
    let near = handles.filter(|handle| handle.at.distance(point) <= TAP_REACH);
    near.min_by(|a, b| a.at.distance(point).total_cmp(&b.at.distance(point)))
}

fn begin_drag(
    from: Vec2,
    selects_several: bool,
    editing: &mut Editing,
    viewport: &Viewport,
) -> DragState {
    let steps = editing.document().steps();
    if let Some(handle) = handle_at(from, editing, viewport) {
        if let HandleKind::Point(point) = handle.kind {
            editing.selection.point = Some(point);
        }
        return DragState::Handle(handle, steps);
    }
    if matches!(editing.tool, EditorTool::Place(_) | EditorTool::Link) {
        return DragState::View;
    }
    let projection = viewport.projection(editing);
    let preview = editing.preview();
    let near = picking::things_at(from, TAP_REACH, &preview.figures, &projection);
    let mut near = near.into_iter().filter_map(|thing| preview.figure(thing));
    // A long line is easy to touch by mistake, so a line alone is moved only by its handles.
    let is_line = |figure: &Figure| {
        figure.line.len() > 2
            || matches!(figure.look, FigureLook::Rings { .. } if figure.members.len() > 1)
    };
    let is_alone = editing.selection.only().is_some();
    let is_held = |it: &&Figure| {
        editing.selection.contains(it.thing)
            && !(is_alone && it.line.len() > 2 && it.base().is_none())
    };
    let is_grabbed =
        |it: &&Figure| !is_line(it) && picking::distance(it, from, &projection) <= GRAB_REACH;
    let (thing, anchor) = match near.clone().find(is_held) {
        Some(figure) => (None, figure.at + glam::Vec3::Z * figure.height() / 2.0),
        None if selects_several => return DragState::Area,
        // In 3D the solids fill much of the view, so a drag moves only what is selected.
        None => match near.find(is_grabbed).filter(|_| !projection.is_3d()) {
            Some(figure) => (Some(figure.thing), figure.at),
            None => return DragState::View,
        },
    };
    if thing.is_some() {
        editing.selection = Selection::of(thing);
    }
    editing.selection.point = None;
    DragState::Handle(Handle { kind: HandleKind::Whole, at: from, anchor }, steps)
}

fn use_handle(handle: Handle, edit: &LevelEdit, context: &mut Context) {
    let steps = |context: &Context| context.activity.editing().map(|it| it.document().steps());
    let before = steps(context);
    apply(edit, context);
    let has_changed = steps(context) != before;
    if let (HandleKind::NewPoint(point), Some(editing), true) =
        (handle.kind, context.activity.editing_mut(), has_changed)
    {
        editing.selection.point = Some(point);
    }
}

/// Handles a tap on the level, or the key that acts as a tap.
pub fn tap(point: Vec2, viewport: &Viewport, context: &mut Context) {
    let selects_several = selects_several(context);
    let Some(editing) = context.activity.editing_mut() else { return };
    let projection = viewport.projection(editing);
    let near = picking::things_at(point, TAP_REACH, &editing.preview().figures, &projection);
    match (editing.tool, handle_at(point, editing, viewport)) {
        (EditorTool::Place(part), _) => return place(part, point, viewport, context),
        (EditorTool::Link, _) => {
            let Some(from) = editing.selection.only() else { return };
            let Some(&to) = near.iter().find(|to| LevelDoc::can_link(from.kind, to.kind)) else {
                return context.feedback.refuse(tr!("editor-nothing-to-link"));
            };
            editing.tool = EditorTool::Select;
            return apply(&LevelEdit::Link { from, to }, context);
        }
        _ if selects_several => {
            let Some(&thing) = near.first() else { return };
            editing.selection = editing.selection.toggled(thing);
        }
        (_, Some(Handle { kind: HandleKind::Point(index), .. }))
            if editing.selection.point != Some(index) =>
        {
            editing.selection.point = Some(index);
        }
        (_, Some(handle @ Handle { kind: HandleKind::NewPoint(_), .. })) => {
            if let Some(edit) = handle.edit([point; 2], &editing.selection, editing, &projection) {
                use_handle(handle, &edit, context);
            }
            return;
        }
        (_, Some(handle)) if !matches!(handle.kind, HandleKind::Point(_)) && near.is_empty() => {
            return;
        }
        _ => {
            // Tapping the same place again selects the next of the things that lie there.
            let selected = near.iter().position(|&thing| Some(thing) == editing.selection.only());
            let next = near.get(selected.map_or(0, |index| index + 1)).or(near.first());
            editing.selection = Selection::of(next.copied());
            editing.tapped = next.and_then(|&thing| {
                let distance =
                    |&at: &_| projection.project(at).map_or(f32::MAX, |it| it.distance(point));
                let places = editing.preview().figure(thing)?.positions();
                Some((thing, places.min_by(|a, b| distance(a).total_cmp(&distance(b)))?))
            });
        }
    }
    context.feedback.play(MenuCue::Move);
}

fn place(part: PalettePart, point: Vec2, viewport: &Viewport, context: &mut Context) {
    let Some(editing) = context.activity.editing_mut() else { return };
    let projection = viewport.projection(editing);
    let preview = editing.preview();
    // In 3D the course is in the air, so a tap on a ring does not mean the ground behind the ring.
    let is_tapped = |at: &&glam::Vec3| {
        projection.project(**at).is_some_and(|it| it.distance(point) < TAP_REACH)
    };
    let course = Spot::course(&preview.figures);
    let ring = course.iter().filter(|_| projection.is_3d()).find(is_tapped);
    let place =
        ring.map_or_else(|| projection.on_ground(point, &preview.terrain), |ring| ring.xy());
    let snap = SNAP / projection.scale_at(place.extend(0.0));
    let spot = Spot::near(place, snap, &preview.figures, &preview.terrain);
    editing.tool = EditorTool::Select;
    apply(&LevelEdit::Place(part, spot), context);
}
