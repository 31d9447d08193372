//! The editor's keys. `docs/editor.md` lists them.

use super::gestures::{self, Gestures};
use super::{EditorAction, EditorScreen};
use crate::level::editing::{LevelEdit, Selection, Transform};
use crate::screens::editor::apply;
use crate::screens::{Context, KeyPress, Transition, Widgets};
use crate::session::editing::EditorTool;
use crate::sim::axes;
use glam::Vec2;

/// An arrow key moves the selection by this many metres, or by one metre with Shift.
const NUDGE_METRES: f32 = 10.0;
/// A key moves the view by this fraction of the view's size.
const PAN_FRACTION: f32 = 0.1;
const ZOOM_FACTOR: f32 = 1.25;

/// Handles a key. Returns `None` for a key that the menu should get.
pub fn press(
    screen: &mut EditorScreen,
    press: KeyPress,
    context: &mut Context,
) -> Option<Transition> {
    let is_shift_down = context.input.is_shift_down;
    let editing = context.activity.editing_mut()?;
    let has_selection = !editing.selection.things().is_empty();
    let camera = editing.camera();
    let ahead = if camera.is_3d { axes::heading(camera.yaw) } else { Vec2::Y };
    let direction = match press.name {
        "W" | "Up" => ahead,
        "S" | "Down" => -ahead,
        "A" | "Left" => ahead.perp(),
        _ => -ahead.perp(),
    };
    let action = match (press.is_command, if press.is_command { press.letter } else { press.name })
    {
        (true, "Z") if !is_shift_down => EditorAction::Undo,
        (true, "Z" | "Y") => EditorAction::Redo,
        (true, "D") => EditorAction::Duplicate,
        (true, "A") => {
            screen.gestures = Gestures::default();
            editing.selection = Selection::of(editing.doc().things());
            return Some(Transition::Stay);
        }
        (true, _) => return None,
        (_, "Delete" | "Backspace") => EditorAction::Delete,
        (_, "PageUp") => EditorAction::Raise,
        (_, "PageDown") => EditorAction::Lower,
        (_, "Q") => EditorAction::TurnLeft,
        (_, "E") => EditorAction::TurnRight,
        (_, "LeftBracket") => EditorAction::Shrink,
        (_, "RightBracket") => EditorAction::Enlarge,
        (_, "V") if !press.is_repeat => EditorAction::SwitchView,
        (_, "T") if !press.is_repeat => EditorAction::TestHere,
        (_, "W" | "A" | "S" | "D") => {
            let step = PAN_FRACTION * if camera.is_3d { camera.distance } else { camera.span };
            editing.move_camera(|camera| camera.target += direction.extend(0.0) * step);
            return Some(Transition::Stay);
        }
        (_, name @ ("Minus" | "Equal" | "Num Subtract" | "Num Add")) => {
            let is_out = matches!(name, "Minus" | "Num Subtract");
            editing.move_camera(|it| {
                it.zoom_out(if is_out { ZOOM_FACTOR } else { ZOOM_FACTOR.recip() })
            });
            return Some(Transition::Stay);
        }
        (_, "Up" | "Down" | "Left" | "Right") if has_selection => {
            let by = direction * if is_shift_down { 1.0 } else { NUDGE_METRES };
            let edit = LevelEdit::Transform(editing.selection.clone(), Transform::Move(by));
            apply(&edit, context);
            return Some(Transition::Stay);
        }
        (_, "Tab") => {
            // A handle that is being dragged belongs to the old selection, so the drag must end.
            screen.gestures = Gestures::default();
            let things = Vec::from_iter(editing.doc().things());
            let index = things.iter().position(|&thing| editing.selection.contains(thing));
            let step = if is_shift_down { things.len() - 1 } else { 1 };
            editing.selection =
                Selection::of([things[index.map_or(0, |it| (it + step) % things.len())]]);
            editing.tool = EditorTool::Select;
            editing.look_at_selection();
            return Some(Transition::Stay);
        }
        (_, "Enter") if matches!(editing.tool, EditorTool::Place(_)) && !press.is_repeat => {
            let viewport = screen.viewport.borrow();
            gestures::tap(viewport.screen.centre(), &viewport, context);
            return Some(Transition::Stay);
        }
        _ => return None,
    };
    Some(screen.act(action, context))
}
