//! Parts that several screens have.

use super::context::Context;
use super::screen::{Destination, Transition};

use crate::run::TraceLine;

use crate::sound::MenuCue;
use crate::text::{grouped, tr};
use crate::ui::menu::{Action, Page};
use crate::ui::theme::INK;
use crate::ui::{Paint, Rect};
use glam::{Vec2, vec2};

/// Where Play and Resume lie on the screen, so that the thumb finds them in one place.
pub fn main_button(screen: Rect) -> Rect {
    const AT: Vec2 = vec2(0.5, 0.62);
    Rect::centred(screen.at(AT.x, AT.y), vec2(224.0, 58.0))
}

/// The shade that keeps a header's words clear of the picture behind them.
pub fn shade_header<A: Action>(page: &mut Page<A>) {
    let shade = Rect { max: vec2(page.screen.max.x, page.area.min.y + 100.0), ..page.screen };
    page.canvas.rect(shade, Paint::down(shade, INK.faded(0.6), INK.faded(0.0)));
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
