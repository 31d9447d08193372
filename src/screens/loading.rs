//! The wait for a level's saves to be read and its stage to be built.

use super::flow::pause;
use super::{
    Context, Destination, Entry, Motion, Role, Screen, Time, Transition, Widgets, art, briefly,
};
use crate::level::Source;
use crate::platform::Job;
use crate::session::{Session, biome_of};
use crate::storage::SavedLevel;
use crate::ui::menu::Page;
use crate::ui::theme::CYAN;
use std::convert::Infallible;
use std::sync::Arc;

/// Radians a second.
const SPINNER_SPEED: f32 = 6.0;

pub struct LoadingScreen {
    level: Arc<Source>,
    entry: Entry,
    look_up: Option<Job<SavedLevel>>,
    saved: SavedLevel,
}

impl LoadingScreen {
    pub fn new(level: Arc<Source>, entry: Entry, context: &mut Context) -> Self {
        context.session = None;
        context.biome = biome_of(&level);
        let look_up = Some(context.look_up(&level));
        Self { level, entry, look_up, saved: SavedLevel::default() }
    }

    fn poll(&mut self, context: &mut Context) -> Transition {
        if let Some(look_up) = self.look_up.take_if(Job::is_finished) {
            self.saved = look_up.wait().unwrap_or_default();
            self.saved
                .suspended
                .take_if(|_| self.entry == Entry::Afresh || !context.flyer.keeps_records);
            if let Some(suspended) = &self.saved.suspended {
                self.level = Arc::new(suspended.level().clone());
            }
        }
        let Some(built) = context.loader.poll(&self.level).filter(|_| self.look_up.is_none())
        else {
            return Transition::Stay;
        };
        let SavedLevel { ghost, friend, suspended } = std::mem::take(&mut self.saved);
        let run = match (built, &suspended) {
            (Ok(stage), Some(suspended)) => context.store.resume(suspended, stage),
            (Ok(stage), None) => {
                Some(context.flyer.new_run(self.level.clone(), stage, &context.store.profile))
            }
            (Err(error), Some(_)) => {
                context.store.give_up_suspended(&self.level, error.cause);
                None
            }
            (Err(error), None) => {
                context.refuse(briefly(error));
                None
            }
        };
        let Some(run) = run else { return Transition::Back };
        let session = Session::new(run, ghost, context.flyer, &context.store.profile);
        context.session = Some(session.against(friend));
        context.board();
        if !context.has_focus || (suspended.is_some() && self.entry == Entry::Ask) {
            return pause(context);
        }
        Transition::Open(Destination::Countdown { is_start: suspended.is_none() })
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
