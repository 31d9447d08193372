//! The flight itself. The HUD is all that it shows.

use super::common::{pause, tick_session};
use super::{Context, Destination, Motion, Role, Screen, Shortcut, Transition, Widgets, maker};
use crate::ui::menu::Page;
use std::convert::Infallible;

pub struct FlightScreen;

impl Screen for FlightScreen {
    fn name(&self) -> &'static str {
        "flight"
    }

    fn role(&self) -> Role {
        Role::Aloft
    }

    fn motion(&self) -> Motion {
        Motion::Flight
    }

    fn shows_hud(&self) -> bool {
        true
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        tick_session(context);
        if context.session.as_ref().is_some_and(|session| session.is_rehearsal()) {
            return maker::follow_tick(context);
        }
        if context.session.as_ref().is_some_and(|session| session.awaits_choice()) {
            return Transition::Open(Destination::Upgrade);
        }
        let ended = context.session.as_ref().filter(|session| session.is_seen_out());
        match ended.and_then(|session| session.debrief()) {
            Some(debrief) if debrief.ends_campaign => {
                Transition::Open(Destination::Ending(debrief))
            }
            Some(_) => pause(context),
            None => Transition::Stay,
        }
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        if shortcut == Shortcut::Restart { Transition::Stay } else { pause(context) }
    }
}

impl Widgets for FlightScreen {
    type Action = Infallible;

    fn paint(&self, _page: &mut Page<Infallible>, _context: &Context) {}

    fn act(&mut self, action: Infallible, _context: &mut Context) -> Transition {
        match action {}
    }
}
