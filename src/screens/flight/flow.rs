//! Pausing and restarting the flight. Several flight screens share these operations.

use crate::run::TraceLine;
use crate::screens::context::Context;
use crate::screens::screen::{Destination, ResumeMode, Transition};
use crate::session::editing::FlightPurpose;
use crate::sound::MenuCue;
use crate::text::{grouped, tr};

/// Restarts the current flight, in the latest version of its level.
pub fn restart(context: &mut Context) -> Transition {
    let Some(session) = context.activity.session_mut() else { return Transition::Back };
    session.abandon(&mut context.store);
    let score = session.end_early(&mut context.store);
    if let Some(score) = score.filter(|&score| score > 0 && session.keeps_records()) {
        context.feedback.inform(tr!("score-banked", score = grouped(score)));
        // `end_early` has just saved the last checkpoint so that the player could continue from
        // it. A restart must not keep that save.
        context.store.discard_run(session.run.source());
    }
    if let Some(level) = session.newer_level() {
        return Transition::Open(Destination::Loading(level, ResumeMode::ReopenOrStart));
    }
    session.restart(&context.store.profile);
    context.prepare_flight();
    // A phone needs the countdown to calibrate which tilt means no steering. A desktop can start at
    // once.
    if context.host.is_phone() {
        return Transition::Open(Destination::Countdown { is_start: false });
    }
    context.feedback.play(MenuCue::Go);
    Transition::Open(Destination::Flight)
}

/// Stops the flight and opens the right screen: a pause screen, or the ending or the result if the
/// flight is over.
pub fn pause(context: &mut Context) -> Transition {
    // Only an attempt to win the whole level can be paused. Any other flight returns to the editor.
    if let Some(flight) = context.activity.editing().and_then(|editing| editing.flight.as_ref())
        && (flight.session.debrief().is_some() || !matches!(flight.purpose, FlightPurpose::Trial))
    {
        return Transition::Open(Destination::Editor);
    }
    let Some(session) = context.activity.session_mut() else { return Transition::Back };
    match session.debrief() {
        Some(debrief) if debrief.ends_campaign => {
            return Transition::Open(Destination::Ending(debrief));
        }
        Some(debrief) if session.run.plan().is_some() => {
            return Transition::Open(Destination::ExpeditionResult(debrief));
        }
        Some(debrief) => return Transition::Open(Destination::Result(debrief)),
        None => {}
    }
    session.suspend(&mut context.store);
    context.store.sync();
    let line = serde_json::to_string(&TraceLine::without_enemies(&session.run));
    context.host.platform.log(&format!("paused {}", line.unwrap_or_default()));
    Transition::Open(Destination::Pause)
}
