//! Ticking, pausing and restarting the flight, which several of its screens do.

use super::context::Context;
use super::screen::{Destination, Transition};
use crate::run::TraceLine;
use crate::sound::MenuCue;
use crate::text::{grouped, tr};

/// Flies the session's level again at once. The neutral pose stays as it was.
pub fn restart(context: &mut Context) -> Transition {
    if let Some(session) = &mut context.session {
        if let Some(score) = session.end_endless(&mut context.store).filter(|&score| score > 0) {
            context.notices.mention(tr!("score-banked", score = grouped(score)));
        }
        session.restart(&mut context.store);
    }
    context.board();
    context.cues.push(MenuCue::Go);
    Transition::Open(Destination::Flight)
}

/// Stops flying: for the pause screen, or for the ending or the result if the flight is over.
pub fn pause(context: &mut Context) -> Transition {
    let Some(session) = &mut context.session else { return Transition::Back };
    match session.debrief() {
        _ if session.is_rehearsal() => return Transition::Open(Destination::MakerPause),
        Some(_) if session.is_trial() => return Transition::Open(Destination::MakerTrial),
        Some(debrief) if debrief.ends_campaign => {
            return Transition::Open(Destination::Ending(debrief));
        }
        Some(debrief) => return Transition::Open(Destination::Result(debrief)),
        None => {}
    }
    session.suspend(&mut context.store);
    context.store.save_profile();
    let line = serde_json::to_string(&TraceLine::without_enemies(&session.run));
    context.platform.log(&format!("paused {}", line.unwrap_or_default()));
    Transition::Open(Destination::Pause)
}

/// Lets a tick of the session pass.
pub fn tick_session(context: &mut Context) {
    let Some(session) = &mut context.session else { return };
    session.tick(&mut context.controls, &mut context.store);
    if let Some(haptic) = session.haptics.tick(session.run.world().events()) {
        context.haptic(haptic);
    }
}
