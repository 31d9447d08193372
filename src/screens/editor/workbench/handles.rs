//! The handles of a selected thing, and the edit that dragging each handle makes.

use super::viewport::Viewport;
use crate::level::editing::{Figure, FigureLook, LevelEdit, Selection, Transform};
use crate::screens::common::plan::Projection;
use crate::session::Editing;
use crate::session::editing::EditorTool;
use crate::sim::axes;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use std::f32::consts::TAU;

/// Of two points that are nearer than this many dp, only one gets a handle.
const POINT_ROOM: f32 = 22.0;
/// The least distance from a thing's mark to a handle that turns, raises or resizes it, in dp.
const ARM: f32 = 44.0;
/// A point that is added at a curve's end lies at most this many metres from that end.
const LONGEST_EXTENSION: f32 = 90.0;
/// The turning handle moves in steps of this many degrees.
const TURN_STEP: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HandleKind {
    /// Moves the whole selection.
    Whole,
    Point(usize),
    /// Adds a point to a curve, at this index.
    NewPoint(usize),
    Reach,
    Turn,
    Height,
}

#[derive(Clone, Copy, Debug)]
pub struct Handle {
    pub kind: HandleKind,
    /// The handle's place on the screen.
    pub at: Vec2,
    /// The position in the arena that the handle belongs to.
    pub anchor: Vec3,
}

/// The handles of the selected thing. `figure` is that thing as it is drawn now.
pub fn of(figure: &Figure, editing: &Editing, viewport: &Viewport) -> Vec<Handle> {
    if editing.tool != EditorTool::Select || figure.points.is_empty() {
        return Vec::new();
    }
    let projection = &viewport.projection(editing);
    let mut handles = point_handles(figure, editing, viewport);
    let anchor =
        editing.selection.point.and_then(|it| figure.points.get(it).copied()).unwrap_or(figure.at);
    let Some(centre) = projection.project(anchor) else { return handles };
    let scale = projection.scale_at(anchor);
    let around = |direction: Vec2, metres: f32| {
        projection.project(anchor + direction.extend(0.0) * metres.max(ARM / scale))
    };
    let mut add = |kind, at: Option<Vec2>| handles.extend(at.map(|at| Handle { kind, at, anchor }));
    if projection.is_3d() {
        let top = projection.project(anchor + Vec3::Z * figure.height()).unwrap_or(centre);
        let above = vec2(centre.x, top.y.min(centre.y - ARM));
        let places = [above, centre - Vec2::Y * ARM];
        add(HandleKind::Height, places.into_iter().find(|&at| viewport.is_free(at, 12.0)));
    }
    if let Some(reach) = figure.reach {
        // Take the first side of the circle that no toolbar covers.
        let first = if projection.is_3d() { editing.camera().yaw - TAU / 4.0 } else { 0.0 };
        let sides = [0, 8, 1, 7, 15, 9, 2, 6, 14, 10, 4, 12]
            .map(|side: u8| first + TAU * f32::from(side) / 16.0);
        let mut places = sides.into_iter().filter_map(|yaw| around(axes::heading(yaw), reach));
        add(HandleKind::Reach, places.find(|&at| viewport.is_free(at, 14.0)));
    }
    if let Some(yaw) = figure.yaw.filter(|_| editing.selection.point.is_none()) {
        let length =
            if let FigureLook::Solid { size, .. } = figure.look { size.x / 2.0 } else { 0.0 };
        add(HandleKind::Turn, around(axes::heading(yaw), length + 30.0 / scale));
    }
    handles
}

fn point_handles(figure: &Figure, editing: &Editing, viewport: &Viewport) -> Vec<Handle> {
    let projection = viewport.projection(editing);
    let points = &figure.points;
    let is_curve = editing.doc().is_curve(figure.thing);
    let selected = editing.selection.point.filter(|&point| point < points.len());
    // The first point of a solid or a pack is the thing itself, which is dragged without a handle.
    let has_own_mark = matches!(figure.look, FigureLook::Solid { .. } | FigureLook::Enemies(_));
    let first = usize::from(has_own_mark || points.len() == 1);
    let mut handles: Vec<Handle> = Vec::new();
    let mut add = |kind, anchor: Vec3, offset: Vec2| {
        let at = projection.project(anchor).map(|at| at + offset);
        let has_room = |at: &Vec2| handles.iter().all(|other| other.at.distance(*at) >= POINT_ROOM);
        let at = at.filter(|&at| viewport.is_free(at, 0.0)).filter(has_room);
        handles.extend(at.map(|at| Handle { kind, at, anchor }));
        at.is_some()
    };
    let ends = [points.len() - 1].into_iter().filter(|&last| last >= first);
    for index in selected.into_iter().chain(ends).chain(first..points.len()) {
        add(HandleKind::Point(index), points[index], Vec2::ZERO);
    }
    if is_curve && points.len() > 1 {
        let last = points.len() - 1;
        let beyond =
            |end: Vec3, inner: Vec3| end + (end - inner).clamp_length_max(LONGEST_EXTENSION);
        for index in selected.into_iter().flat_map(|point| [point, point + 1]) {
            let place = match index {
                0 => beyond(points[0], points[1]),
                _ if index > last => beyond(points[last], points[last - 1]),
                _ => points[index - 1].lerp(points[index], 0.5),
            };
            add(HandleKind::NewPoint(index), place, Vec2::ZERO);
        }
    }
    if !has_own_mark && points.len() > 1 && selected.is_none() {
        _ = points.iter().any(|&point| add(HandleKind::Whole, point, vec2(-24.0, -30.0)));
    }
    handles
}

impl Handle {
    /// The edit for dragging this handle from one point of the screen to another.
    pub fn edit(
        self,
        [from, to]: [Vec2; 2],
        selection: &Selection,
        editing: &Editing,
        projection: &Projection,
    ) -> Option<LevelEdit> {
        let place = |point: Vec2| projection.at_height(point, self.anchor.z);
        let moved = place(to) - place(from);
        let outward = place(self.at + to - from) - self.anchor.xy();
        let transform = |transform| Some(LevelEdit::Transform(selection.clone(), transform));
        match self.kind {
            HandleKind::Whole | HandleKind::Point(_) => transform(Transform::Move(moved)),
            HandleKind::NewPoint(index) => {
                let terrain = &editing.preview().terrain;
                let point = terrain.clamp_inside(self.anchor + moved.extend(0.0), 20.0);
                let added = vec![terrain.lift(point, 0.0)];
                Some(LevelEdit::Splice { thing: selection.only()?, removed: index..index, added })
            }
            HandleKind::Reach => Some(LevelEdit::SetReach(selection.only()?, outward.length())),
            HandleKind::Turn => {
                let yaw = editing.preview().figure(selection.only()?)?.yaw?.to_degrees();
                let wanted = (axes::yaw_of(outward).to_degrees() / TURN_STEP).round() * TURN_STEP;
                transform(Transform::Turn(wanted - yaw))
            }
            HandleKind::Height => transform(Transform::Raise(
                ((from.y - to.y) / projection.scale_at(self.anchor)).round(),
            )),
        }
    }
}
