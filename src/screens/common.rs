//! Parts that several screens have.

use super::context::Context;
use super::screen::{Destination, Transition};

use crate::run::TraceLine;

use crate::sound::MenuCue;
use crate::text::{grouped, tr};
use crate::ui::Rect;
use glam::{Vec2, vec2};

/// Where Play and Resume lie on the screen, so that the thumb finds them in one place.
pub fn main_button(screen: Rect) -> Rect {
    const AT: Vec2 = vec2(0.5, 0.62);
    Rect::centred(screen.at(AT.x, AT.y), vec2(224.0, 58.0))
}

/// What a medal asks for. One that needs no score is given for the win itself.
pub fn medal_target(score: u32) -> String {
    if score == 0 { tr!("medal-for-a-win") } else { grouped(score) }
}

/// Flies the session's level again at once. The neutral pose stays as it was.
pub fn restart(context: &mut Context) -> Transition {
    if let Some(session) = &mut context.session {
        if let Some(score) = session.bank(&mut context.store).filter(|&score| score > 0) {
            context.notices.mention(tr!("score-banked", score = grouped(score)));
        }
        session.restart(&mut context.store);
    }
    context.board();
    context.cues.push(MenuCue::Go);
    Transition::Open(Destination::Flight)
}

/// Leaves the air: for the pause screen, or for the result if the flight has just ended.
pub fn pause(context: &mut Context) -> Transition {
    let Some(session) = &mut context.session else { return Transition::Back };
    if let Some(debrief) = session.debrief() {
        return Transition::Open(Destination::Result(debrief));
    }
    session.suspend(&mut context.store);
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
