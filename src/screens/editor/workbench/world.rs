//! Paints the level in the editor: the map, the marks, the handles and the track of a test.

use super::gestures::Gestures;
use super::handles::{self, Handle, HandleKind};
use super::viewport::Viewport;
use crate::level::editing::palette::Spot;
use crate::level::editing::{Figure, FigureLook};
use crate::screens::common::plan::{self, MarkPainter};
use crate::session::Editing;
use crate::session::editing::{FlightTrack, TrackEnd};
use crate::text::tr;
use crate::ui::theme::{AHEAD, CYAN, GOLD, INK, RED, WHITE};
use crate::ui::{Canvas, Icon, Rect, TextStyle};
use glam::{Vec3Swizzles, vec2};

/// The radius of a thing's mark, in dp.
const MARK: f32 = 9.0;
/// With more things in view than this, the marks are small and the leashes are hidden.
const CROWD: usize = 150;
/// In 3D, a thing that is not selected has a mark only within this many metres of the view's middle.
const MARK_RANGE: f32 = 700.0;

pub fn paint(canvas: &mut Canvas, viewport: &Viewport, editing: &Editing, gestures: &Gestures) {
    let preview = editing.preview();
    let projection = viewport.projection(editing);
    let figures = gestures.preview.as_ref().unwrap_or(&preview.figures);
    let is_map = !projection.is_3d();
    if is_map {
        plan::land(canvas, viewport.screen, &projection, &preview.terrain, editing.doc().biome());
    }
    let mut painter = MarkPainter {
        projection,
        screen: viewport.screen,
        mark: MARK,
        shows_leashes: is_map,
        outlines_solids: is_map || preview.fault().is_some(),
    };
    if figures.iter().filter(|it| painter.visible(it.at, 0.0).is_some()).count() > CROWD {
        painter.mark /= 2.0;
        painter.shows_leashes = false;
    }
    if editing.doc().has_course() {
        painter.line(canvas, &Spot::course(figures), 1.0, GOLD.faded(0.4));
    }
    let target = editing.camera().target.xy();
    let is_near = |figure: &Figure| {
        is_map || figure.positions().any(|at| at.xy().distance(target) < MARK_RANGE)
    };
    for is_selected in [false, true] {
        let shown = figures.iter().filter(|it| editing.selection.contains(it.thing) == is_selected);
        for figure in shown.filter(|figure| is_selected || is_near(figure)) {
            if is_selected && !is_map && !matches!(figure.look, FigureLook::Rings { .. }) {
                let ground = figure.at.with_z(preview.terrain.height(figure.at.xy()));
                painter.line(canvas, &[figure.at, ground], 1.2, WHITE.faded(0.7));
            }
            painter.figure(canvas, figure, is_selected);
        }
    }
    if let Some(track) = &editing.track {
        flight_track(canvas, &painter, track);
    }
    for remark in &preview.remarks {
        let figure = remark.thing.and_then(|thing| preview.figure(thing));
        if let Some(at) = figure.and_then(|figure| painter.visible(figure.at, 0.0)) {
            let at = at + vec2(14.0, -14.0);
            canvas.disc(at, 11.0, if remark.is_fault { RED } else { GOLD });
            canvas.icon(Icon::Warning, at - vec2(0.0, 1.0), 14.0, INK);
        }
    }
    if let Some(figure) = figures.iter().find(|it| Some(it.thing) == editing.selection.only()) {
        for each in handles::of(figure, editing, viewport) {
            handle(canvas, &painter, each, editing);
        }
    }
    if let Some(area) = gestures.area() {
        canvas.rect(area, CYAN.faded(0.15));
        canvas.rounded_outline(area, 0.0, 1.4, CYAN);
    }
}

/// Names the start, the gates and the finish, wherever no toolbar is in the way.
pub fn paint_names(canvas: &mut Canvas, viewport: &Viewport, editing: &Editing) {
    let stage = &editing.preview().stage;
    let projection = viewport.projection(editing);
    let gates = stage.gates.iter().map(|&gate| (stage.rings[gate], "part-gate"));
    let finish = stage.rings[..stage.first_side_ring()].last().map(|&at| (at, "editor-finish"));
    let start = (stage.start.position, "editor-start");
    let mut named: Vec<Rect> = Vec::new();
    for (place, name) in [start].into_iter().chain(finish).chain(gates) {
        let Some(at) = projection.project(place).filter(|&at| viewport.is_free(at, 8.0)) else {
            continue;
        };
        canvas.ring(at, 7.5, 1.4, if name == "part-gate" { GOLD } else { WHITE });
        let (text, style) = (tr!(name), TextStyle::new(11.0, WHITE).shadowed());
        let rect = Rect::new(at.x + 11.0, at.y + 2.0, canvas.measure(&text, style) + 4.0, 20.0);
        let mut taken = named.iter().chain(&viewport.covered).chain(&viewport.advice);
        let is_inside = viewport.safe.contains(rect.min) && viewport.safe.contains(rect.max);
        if is_inside && !taken.any(|other| other.overlaps(rect)) {
            named.push(rect);
            canvas.text(&text, rect.at(0.0, 0.5), style);
        }
    }
}

fn flight_track(canvas: &mut Canvas, painter: &MarkPainter, track: &FlightTrack) {
    let opacity = if track.is_outdated { 0.45 } else { 1.0 };
    painter.line(canvas, &track.path, 1.8, WHITE.faded(0.85 * opacity));
    for at in track.hits.iter().filter_map(|&hit| painter.visible(hit, 0.0)) {
        canvas.disc(at, 8.0, WHITE.faded(opacity));
        canvas.icon(Icon::Close, at, 11.0, RED.faded(opacity));
    }
    let (colour, icon) = match track.end {
        Some(TrackEnd::Won) => (AHEAD, Icon::Tick),
        Some(TrackEnd::Lost) => (RED, Icon::Close),
        Some(TrackEnd::Stalled) => (RED, Icon::Pause),
        Some(TrackEnd::Unfinished) | None => (WHITE, Icon::Ship),
    };
    if let Some(at) = track.path.last().and_then(|&end| painter.visible(end, 0.0)) {
        canvas.dial(at, 11.0, colour.faded(opacity), 1.6, WHITE.faded(opacity));
        canvas.icon(icon, at, 12.0, INK.faded(opacity));
    }
}

fn handle(
    canvas: &mut Canvas,
    painter: &MarkPainter,
    Handle { kind, at, anchor }: Handle,
    editing: &Editing,
) {
    let icon = match kind {
        HandleKind::Point(point) if editing.selection.point == Some(point) => {
            return canvas.dial(at, 9.0, CYAN, 2.0, WHITE);
        }
        HandleKind::Point(_) => return canvas.dial(at, 5.5, WHITE, 1.4, INK),
        HandleKind::NewPoint(_) => Icon::Plus,
        HandleKind::Whole => Icon::Move,
        HandleKind::Reach => Icon::Frame,
        HandleKind::Turn => Icon::Restart,
        HandleKind::Height => Icon::Up,
    };
    if let Some(from) = painter.projection.project(anchor).filter(|from| from.distance(at) > 12.0) {
        canvas.line(from, at, 1.0, WHITE.faded(0.6));
    }
    canvas.dial(at, 11.0, WHITE, 1.4, INK);
    canvas.icon(icon, at, 12.5, INK);
}
