//! The feedback and the HUD of the flights that start from the editor.

use crate::hud::Making;
use crate::platform::Haptic;
use crate::screens::{Context, Destination, Transition};
use crate::session::Editing;
use crate::session::editing::LayingEvent;
use crate::sound::MenuCue;
use crate::text::tr;

/// The number of rings after which the hint moves on to the next step.
const RINGS_PER_HINT: usize = 5;

/// Call after each tick of a flight that the editor started.
pub fn follow_flight(context: &mut Context) -> Transition {
    let command = context.input.controls.feedback().command;
    let editing = context.activity.editing_mut();
    match editing.and_then(|editing| editing.follow_flight(command, &context.store)) {
        None => {}
        Some(LayingEvent::Full) => {
            context.feedback.inform(tr!("maker-full"));
            return Transition::Open(Destination::Editor);
        }
        Some(LayingEvent::PointLaid) => context.feedback.play(MenuCue::Count),
        Some(LayingEvent::NextPartSelected) => context.feedback.play(MenuCue::Move),
        Some(LayingEvent::PartDropped) => {
            context.feedback.play(MenuCue::Confirm);
            context.haptic(Haptic::Thud);
        }
        Some(LayingEvent::NoRoom) => context.feedback.refuse(tr!("maker-no-room")),
    }
    Transition::Stay
}

/// The HUD for laying rings. Returns `None` in a test flight, which uses the normal HUD.
pub fn hud(editing: &Editing, blend: f32) -> Option<Making> {
    let flight = editing.flight.as_ref().filter(|_| editing.is_laying())?;
    Some(Making {
        rings: editing.preview().stage.rings.len(),
        item: editing.dropped_part.name(),
        drop_point: editing.drop_point(blend),
        hint: tr!(match flight.laid.len() / RINGS_PER_HINT {
            0 => "maker-hint-fly",
            1 if flight.dropped.is_empty() => "maker-hint-drop",
            _ => "maker-hint-finish",
        }),
    })
}

/// Starts a flight that lays the selected curve again, or else continues the course.
pub(super) fn begin(context: &mut Context) -> Transition {
    let options = context.flight_options();
    let Some(editing) = context.activity.editing_mut() else { return Transition::Back };
    editing.begin_laying(options, &context.store.profile);
    context.prepare_flight();
    Transition::Open(Destination::Countdown { is_start: false })
}
