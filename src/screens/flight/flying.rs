//! The screen on which the player flies. This screen has no widgets and shows only the HUD.

use super::flow::pause;
use crate::screens::editor::laying;
use crate::screens::{
    Context, Destination, FrameTime, Motion, Role, Screen, Shortcut, Transition, Widgets,
};
use crate::ui::menu::Page;
use std::convert::Infallible;

pub struct FlightScreen;

impl Screen for FlightScreen {
    fn name(&self) -> &'static str {
        "flight"
    }

    fn role(&self) -> Role {
        Role::Flying
    }

    fn motion(&self) -> Motion {
        Motion::Flight
    }

    fn shows_hud(&self) -> bool {
        true
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        let Some(session) = context.activity.session_mut() else { return Transition::Stay };
        match session.pass_into_next_sector(&mut context.loader, &mut context.store) {
            Ok(false) => {}
            Ok(true) => {
                let biome = session.run.sim().stage().biome;
                context.set_biome(biome);
            }
            Err(error) => context.report_fault(error),
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if let open @ Transition::Open(_) = laying::follow_flight(context) {
            return open;
        }
        match context.activity.session() {
            Some(session) if session.awaits_choice() => Transition::Open(Destination::Upgrade),
            Some(session) if session.is_over() => pause(context),
            _ => Transition::Stay,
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
