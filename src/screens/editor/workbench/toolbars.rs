//! Paints the editor's toolbars and its line of advice.

use super::EditorAction::{self, *};
use super::commands::next_pilot;
use crate::level::editing::forms::FormSubject;
use crate::level::editing::{Figure, FigureLook, Thing, ThingKind};
use crate::pilot;
use crate::screens::Context;
use crate::screens::common::tile::tool;
use crate::session::Editing;
use crate::session::editing::{EditorTool, FlightTrack, TrackEnd};
use crate::text::{minutes, tr};
use crate::ui::menu::{Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{AHEAD, CYAN, GOLD, INK, MIST, RED_LIGHT, WHITE};
use crate::ui::{Colour, Icon, Rect, TextStyle};
use glam::{Vec3Swizzles, vec2};

const GAP: f32 = 4.0;
/// The greatest width of a button of the bottom bar, in dp.
const TOOL_WIDTH: f32 = 88.0;
const TITLE_WIDTH: f32 = 250.0;
/// The height of the label above a pair of buttons at the right edge, in dp.
const STEPPER_LABEL: f32 = 19.0;

/// Returns the areas that the buttons cover, and the area of the advice.
pub fn paint(
    page: &mut Page<EditorAction>,
    editing: &Editing,
    context: &Context,
) -> (Vec<Rect>, Option<Rect>) {
    let mut covered = top_bar(page, editing, context);
    covered.push(bottom_bar(page, editing));
    let is_changing = matches!(editing.tool, EditorTool::Select | EditorTool::SelectSeveral);
    if is_changing && !editing.selection.things().is_empty() {
        covered.push(steppers(page, editing));
    }
    let advice = advice(editing).map(|(text, colour)| {
        let style = TextStyle::new(12.5, colour);
        let width =
            (page.canvas.measure(&text, style) + 1.0).min(page.area.width().min(520.0) - 20.0);
        let height = page.canvas.paragraph_height(&text, width, style) + 0.5;
        let rect =
            Rect::new(page.area.min.x, page.area.min.y, width + 20.0, height.min(90.0) + 8.0);
        page.canvas.rounded(rect, 7.0, INK.faded(0.8));
        page.canvas.paragraph(&text, rect.shrunk(10.0, 4.0), style);
        rect
    });
    (covered, advice)
}

fn label(id: &str) -> String {
    tr!(format!("editor-tool.{id}"))
}

fn top_bar(page: &mut Page<EditorAction>, editing: &Editing, context: &Context) -> Vec<Rect> {
    let whole = page.area;
    let mut bar = page.header(Back);
    let (view_icon, view_label) =
        if editing.camera().is_3d { (Icon::Map, "map") } else { (Icon::Cube, "three-d") };
    tool(page, Widget::new(Trial, bar.cut_right(76.0)), Icon::Play, &label("trial"), true);
    bar.cut_right(GAP);
    tool(page, Widget::new(SwitchView, bar.cut_right(56.0)), view_icon, &label(view_label), false);
    bar.cut_right(GAP);
    let document = editing.document();
    for (action, icon, is_possible) in
        [(Redo, Icon::Redo, document.can_redo()), (Undo, Icon::Undo, document.steps() > 0)]
    {
        let rect = bar.cut_right(TOUCH_SIZE);
        page.icon_button(Widget::new(action, rect), icon);
        if !is_possible {
            page.canvas.disc(rect.centre(), 15.0, INK.faded(0.62));
        }
    }
    if let Some(remark) = editing.preview().remarks.first() {
        let rect = bar.cut_right(TOUCH_SIZE);
        page.icon_button(Widget::new(NextRemark, rect), Icon::Warning);
        page.canvas.icon(
            Icon::Warning,
            rect.centre(),
            19.0,
            if remark.is_fault { RED_LIGHT } else { GOLD },
        );
    }
    let buttons = Rect { min: bar.at(1.0, 0.0), max: vec2(whole.max.x, bar.max.y) };
    let mut title = bar.cut_left((bar.width() - GAP).min(TITLE_WIDTH));
    let covered = vec![Rect { min: whole.min, max: title.max }, buttons];
    page.canvas.rounded(title, 7.0, INK.faded(0.85));
    page.slab(Widget::new(Title, title));
    page.canvas.icon(Icon::Pencil, title.cut_right(26.0).at(0.4, 0.5), 13.0, CYAN);
    title.cut_left(10.0);
    let (status, colour) = match (editing.is_unsaved(), editing.is_proved(&context.store)) {
        (true, _) => (tr!("editor-unsaved"), RED_LIGHT),
        (_, true) => (tr!("editor-proved"), AHEAD),
        (_, false) => (tr!("editor-draft.saved"), MIST),
    };
    page.canvas.text_in(&editing.doc().title(), title, 0.32, TextStyle::new(14.0, WHITE));
    page.canvas.text_in(&status, title, 0.73, TextStyle::new(10.5, colour));
    covered
}

fn tools(editing: &Editing) -> Vec<(EditorAction, Icon, &'static str)> {
    let several = (SelectSeveral, Icon::Frame, "several");
    let selected = editing.selection.things();
    if matches!(editing.tool, EditorTool::Place(_) | EditorTool::Link) {
        return vec![(Done, Icon::Close, "cancel")];
    }
    if selected.is_empty() {
        let pilot = if next_pilot(editing) == pilot::Kind::Ace { "ace" } else { "novice" };
        return vec![
            (Add, Icon::Plus, "add"),
            (LayByFlying, Icon::Ship, "lay"),
            several,
            (LevelForm, Icon::Sliders, "level"),
            (PilotTest, Icon::Eye, pilot),
            (Share, Icon::Share, "share"),
        ];
    }
    let mut tools = vec![(Add, Icon::Plus, "add")];
    match editing.selection.only().filter(|_| editing.tool == EditorTool::Select) {
        None => tools.push(several),
        Some(thing) => {
            if !editing.document().form_rows(FormSubject::Thing(thing)).is_empty() {
                tools.push((Options, Icon::Sliders, "options"));
            }
            if editing.doc().is_curve(thing) {
                let is_at_point = editing.selection.point.is_some();
                tools.push((
                    LayByFlying,
                    Icon::Ship,
                    if is_at_point { "lay-again" } else { "lay-on" },
                ));
            }
            if matches!(thing.kind, ThingKind::Trigger | ThingKind::Vehicle) {
                tools.push((Link, Icon::Link, "link"));
            }
        }
    }
    if selected != [Thing::START] {
        tools.extend([(Duplicate, Icon::Copy, "duplicate"), (Delete, Icon::Bin, "delete")]);
    }
    tools.push((TestHere, Icon::Play, "test-here"));
    if tools.len() < 7 {
        tools.push((Done, Icon::Tick, "done"));
    }
    tools
}

fn bottom_bar(page: &mut Page<EditorAction>, editing: &Editing) -> Rect {
    let tools = tools(editing);
    let mut row = page.area.cut_bottom(TOUCH_SIZE + 2.0);
    page.area.cut_bottom(GAP);
    let row = row.cut_left(row.width().min(tools.len() as f32 * (TOOL_WIDTH + GAP) - GAP));
    for (&(action, icon, id), rect) in tools.iter().zip(row.cells(tools.len(), 1, vec2(GAP, 0.0))) {
        let is_lit = action == SelectSeveral && editing.tool == EditorTool::SelectSeveral;
        tool(page, Widget::new(action, rect), icon, &label(id), is_lit);
    }
    page.prefer(tools[0].0);
    row
}

/// Paints the pairs of buttons that raise, turn and resize the selection.
fn steppers(page: &mut Page<EditorAction>, editing: &Editing) -> Rect {
    let figure = editing.selection.only().and_then(|thing| editing.preview().figure(thing));
    let with_metres = |id: &str, metres: Option<f32>| match metres {
        Some(metres) => {
            format!("{} {}", label(id), tr!("hud-metres", metres = metres.round() as i32))
        }
        None => label(id),
    };
    let place = editing.selected_place().filter(|_| figure.is_some_and(|it| it.base().is_none()));
    let height =
        place.map(|at| at.z - editing.preview().terrain.height(at.xy())).filter(|&it| it >= 1.0);
    let is_leash =
        figure.is_some_and(|it| matches!(it.look, FigureLook::Enemies(_)) && it.reach.is_some());
    let width = figure.and_then(|it| match it.look {
        FigureLook::Solid { size, .. } => Some(size.x.max(size.y)),
        _ => it.reach,
    });
    let rows = [
        (with_metres("height", height), [(Lower, Icon::Down), (Raise, Icon::Up)]),
        (label("turn"), [(TurnLeft, Icon::Restart), (TurnRight, Icon::Clockwise)]),
        (
            with_metres(if is_leash { "leash" } else { "size" }, width),
            [(Shrink, Icon::Minus), (Enlarge, Icon::Plus)],
        ),
    ];
    let size = vec2(2.0 * TOUCH_SIZE + GAP, 3.0 * (TOUCH_SIZE + STEPPER_LABEL));
    let column = page.area.cut_right(size.x).limited_to(size);
    page.area.cut_right(GAP);
    page.canvas.rounded(column, 10.0, INK.faded(0.72));
    for ((text, buttons), mut row) in rows.into_iter().zip(column.cells(1, 3, vec2(0.0, 0.0))) {
        let line = row.cut_top(STEPPER_LABEL).shrunk(2.0, 0.0);
        page.canvas.text_in(&text, line, 0.56, TextStyle::new(10.5, WHITE).centred());
        for ((action, icon), rect) in buttons.into_iter().zip(row.columns::<2>(0.0)) {
            page.icon_button(Widget::new(action, rect), icon);
        }
    }
    column
}

/// The most useful thing to tell the player now, with its colour.
fn advice(editing: &Editing) -> Option<(String, Colour)> {
    let hint = |id: &str| tr!(format!("editor-hint.{id}"));
    let preview = editing.preview();
    let selected = editing.selection.things();
    match editing.tool {
        EditorTool::Place(part) => {
            return Some((tr!("editor-hint.place", name = part.name()), CYAN));
        }
        EditorTool::Link if selected.first()?.kind == ThingKind::Vehicle => {
            return Some((hint("link-rider"), CYAN));
        }
        EditorTool::Link => return Some((hint("link"), CYAN)),
        EditorTool::SelectSeveral => return Some((hint("several"), CYAN)),
        EditorTool::Select => {}
    }
    let is_relevant = |thing: Option<Thing>| thing.is_some_and(|it| editing.selection.contains(it));
    if let Some(remark) = preview.remarks.iter().find(|it| it.is_fault || is_relevant(it.thing)) {
        return Some((remark.text.clone(), if remark.is_fault { RED_LIGHT } else { GOLD }));
    }
    let text = match (selected, &editing.track) {
        ([], Some(track))
            if !track.is_outdated && (track.pilot.is_some() || track.end.is_some()) =>
        {
            report(track)
        }
        ([], _) if editing.steps_at_deletion == Some(editing.document().steps()) => hint("deleted"),
        ([], _) if editing.camera().is_3d => hint("three-d"),
        ([], _) if preview.figures.len() == 1 => hint("empty"),
        ([], _) => hint("map"),
        (&[thing], _) => {
            let figure = preview.figure(thing)?;
            let more = match figure.look {
                FigureLook::Trigger { is_checkpoint: false } if figure.links.is_empty() => {
                    "trigger"
                }
                _ if is_linked_zone(figure) => "linked",
                FigureLook::Gate => "gate",
                _ if editing.selection.point.is_some() => "point",
                _ if editing.doc().is_curve(thing) && figure.points.len() > 1 => "curve",
                FigureLook::Enemies(_) if figure.reach.is_some() => "leash",
                _ => "thing",
            };
            format!("{} · {}", figure.look.name(), hint(more))
        }
        _ => {
            let mut figures = selected.iter().filter_map(|&thing| preview.figure(thing));
            let more = if figures.any(is_linked_zone) { "linked" } else { "group" };
            format!("{} · {}", tr!("editor-selected", count = selected.len()), hint(more))
        }
    };
    Some((text, WHITE))
}

fn is_linked_zone(figure: &Figure) -> bool {
    figure.thing.kind == ThingKind::Trigger && !figure.points.is_empty() && !figure.links.is_empty()
}

fn report(track: &FlightTrack) -> String {
    let end = match track.end {
        None => "flying",
        Some(TrackEnd::Won) => "won",
        Some(TrackEnd::Lost) => "lost",
        Some(TrackEnd::Stalled) => "stalled",
        Some(TrackEnd::Unfinished) => "unfinished",
    };
    let who = match track.pilot {
        None => tr!("levels-maker.you"),
        Some(pilot::Kind::Ace) => tr!("editor-report.ace"),
        Some(_) => tr!("editor-report.novice"),
    };
    let outcome = tr!(format!("editor-report.{end}"), time = minutes(track.seconds));
    format!("{who} · {outcome} · {}", tr!("result-hits", count = track.hits.len()))
}
