//! The wait for a level's saves to be read and its stage to be built.

use super::flow::pause;
use crate::level::Source;
use crate::platform::Job;
use crate::screens::common::art;
use crate::screens::common::wording::with_short_path;
use crate::screens::{
    Context, Destination, Entry, Motion, Role, Screen, Time, Transition, Widgets,
};
use crate::session::{Activity, FlightOptions, Session, biome_of};
use crate::storage::SavedLevel;
use crate::text::tr;
use crate::ui::menu::Page;
use crate::ui::theme::CYAN;
use std::convert::Infallible;
use std::sync::Arc;

/// Radians a second.
const SPINNER_SPEED: f32 = 6.0;

pub struct LoadingScreen {
    /// The level as it is today, where that is known.
    level: Arc<Source>,
    /// The level to build. A suspended run has its own copy, which may be an earlier version.
    flown: Arc<Source>,
    entry: Entry,
    look_up: Option<Job<SavedLevel>>,
    saved: SavedLevel,
}

impl LoadingScreen {
    pub fn new(level: Arc<Source>, entry: Entry, context: &mut Context) -> Self {
        context.activity.end_flight();
        context.set_biome(biome_of(&level));
        let difficulty = context.flight_options().difficulty(&context.store.profile);
        let look_up = Some(context.store.look_up_to_fly(level.clone(), difficulty));
        Self { flown: level.clone(), level, entry, look_up, saved: SavedLevel::default() }
    }

    fn take_in(&mut self, saved: SavedLevel, options: FlightOptions) {
        self.saved = saved;
        if !options.keeps_records {
            self.saved.suspended = None;
        }
        let Some(suspended) = &self.saved.suspended else { return };
        self.flown = Arc::new(suspended.level().clone());
        // The title knows only the run's own copy of the level.
        if self.entry == Entry::Continue
            && let Some(level) = self.flown.built_in_today().or(self.saved.original.take())
        {
            self.level = Arc::new(level);
        }
    }

    fn poll(&mut self, context: &mut Context) -> Transition {
        if let Some(look_up) = self.look_up.take_if(Job::is_finished) {
            self.take_in(look_up.wait().unwrap_or_default(), context.flight_options());
            if self.saved.suspended.is_none() && self.entry != Entry::Ask {
                context.feedback.inform(tr!("run-ended-elsewhere"));
                return Transition::Back;
            }
        }
        let Some(built) = context.loader.poll(&self.flown).filter(|_| self.look_up.is_none())
        else {
            return Transition::Stay;
        };
        let SavedLevel { ghost, friend, suspended, .. } = std::mem::take(&mut self.saved);
        let run = match (built, &suspended) {
            (Ok(stage), Some(suspended)) => context.store.resume(suspended, stage),
            (Ok(stage), None) => Some(context.flight_options().new_run(
                self.flown.clone(),
                stage,
                &context.store.profile,
            )),
            (Err(error), Some(_)) => {
                context.store.reject_run(&self.flown, error.cause);
                None
            }
            (Err(error), None) => {
                context.feedback.refuse(with_short_path(error));
                None
            }
        };
        let Some(run) = run else { return Transition::Back };
        let session = Session::new(run, ghost, context.flight_options(), &context.store.profile);
        let session = session.in_level(self.level.clone()).against(friend);
        context.activity = Activity::Flight(Box::new(session));
        context.prepare_flight();
        if !context.input.has_focus || (suspended.is_some() && self.entry != Entry::Continue) {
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
        art::landscape(page.canvas, page.screen, context.biome());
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
