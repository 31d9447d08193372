//! The wait for a level's stage to be built.

use super::common::pause;
use super::{Context, Motion, Role, Route, Screen, Time, Transition, Widgets, art, briefly};
use crate::level::Source;
use crate::session::{Session, biome_of};
use crate::ui::menu::Page;
use crate::ui::theme::CYAN;
use std::convert::Infallible;
use std::sync::Arc;

/// Radians a second.
const SPINNER_SPEED: f32 = 6.0;

pub struct LoadingScreen {
    level: Arc<Source>,
    continues: bool,
}

impl LoadingScreen {
    pub fn new(level: Arc<Source>, continues: bool, context: &mut Context) -> Self {
        context.session = None;
        context.biome = biome_of(&level);
        Self { level, continues }
    }

    fn poll(&mut self, context: &mut Context) -> Transition {
        let Some(built) = context.loader.poll(&self.level) else { return Transition::Stay };
        let (store, flyer) = (&mut context.store, context.flyer);
        context.session = match built {
            Ok(stage) if self.continues => {
                store.resume(stage).map(|run| Session::of(run, flyer, store))
            }
            Ok(stage) => Some(Session::start(self.level.clone(), stage, flyer, store)),
            Err(error) if self.continues => {
                store.give_up_suspended(error.cause);
                None
            }
            Err(error) => {
                context.refuse(briefly(error));
                None
            }
        };
        context.board();
        match context.session {
            None => Transition::Back,
            Some(_) if !context.has_focus => pause(context),
            Some(_) => Transition::Open(Route::Countdown { is_start: !self.continues }),
        }
    }
}

impl Screen for LoadingScreen {
    fn name(&self) -> &'static str {
        "loading"
    }

    fn role(&self) -> Role {
        Role::FlightMenu
    }

    fn motion(&self) -> Motion {
        Motion::Interface
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        self.poll(context)
    }

    fn update(&mut self, _time: Time, context: &mut Context) -> Transition {
        self.poll(context)
    }
}

impl Widgets for LoadingScreen {
    type Action = Infallible;

    fn paint(&self, page: &mut Page<Infallible>, context: &Context) {
        art::landscape(page.canvas, page.screen, context.biome);
        page.dim(0.55);
        let (centre, turn) = (page.screen.centre(), page.age * SPINNER_SPEED);
        page.arrive(2, |page| {
            art::emblem(page.canvas, centre, 24.0);
            page.canvas.arc(centre, 42.0, (turn, turn + 1.6), 3.0, CYAN);
        });
    }

    fn act(&mut self, action: Infallible, _context: &mut Context) -> Transition {
        match action {}
    }
}
