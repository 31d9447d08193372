//! The screen that waits while a level's saves are read and its stage is built.

use super::flow::pause;
use crate::level::Source;
use crate::platform::Job;
use crate::screens::common::art;
use crate::screens::common::wording::with_short_path;
use crate::screens::{
    Context, Destination, FrameTime, Motion, ResumeMode, Role, Screen, Transition, Widgets,
};
use crate::session::{Activity, FlightOptions, Session, biome_of};
use crate::storage::SavedLevel;
use crate::text::tr;
use crate::ui::menu::Page;
use crate::ui::theme::CYAN;
use std::convert::Infallible;
use std::sync::Arc;

/// The spinner's rotation speed, in radians a second.
const SPINNER_SPEED: f32 = 6.0;

pub struct LoadingScreen {
    /// The latest known version of the level, which Restart will use.
    level: Arc<Source>,
    /// The version of the level to build. A suspended run has its own copy of the level, which may
    /// be older than `level`.
    flown: Arc<Source>,
    resume_mode: ResumeMode,
    look_up: Option<Job<SavedLevel>>,
    saved: SavedLevel,
}

impl LoadingScreen {
    pub fn new(level: Arc<Source>, resume_mode: ResumeMode, context: &mut Context) -> Self {
        context.activity.end_flight();
        context.set_biome(biome_of(&level));
        let difficulty = context.flight_options().difficulty(&context.store.profile);
        let look_up = Some(context.store.look_up_to_fly(level.clone(), difficulty));
        Self { flown: level.clone(), level, resume_mode, look_up, saved: SavedLevel::default() }
    }

    fn accept_saves(&mut self, saved: SavedLevel, options: FlightOptions) {
        self.saved = saved;
        if !options.keeps_records {
            self.saved.suspended = None;
        }
        let Some(suspended) = &self.saved.suspended else { return };
        self.flown = Arc::new(suspended.level().clone());
        // For Continue, the title screen passes in the saved run's copy of the level, which may be
        // old. Restart needs the latest version, so find that version here.
        if self.resume_mode == ResumeMode::Continue
            && let Some(level) = self.flown.current_built_in().or(self.saved.original.take())
        {
            self.level = Arc::new(level);
        }
    }

    fn poll(&mut self, context: &mut Context) -> Transition {
        if let Some(look_up) = self.look_up.take_if(Job::is_finished) {
            self.accept_saves(look_up.wait().unwrap_or_default(), context.flight_options());
            if self.saved.suspended.is_none() && self.resume_mode != ResumeMode::ReopenOrStart {
                context.feedback.inform(tr!("run-ended-elsewhere"));
                return Transition::Back;
            }
        }
        let Some(built) = context.loader.poll(&self.flown).filter(|_| self.look_up.is_none())
        else {
            return Transition::Stay;
        };
        let SavedLevel { ghost, friends, suspended, .. } = std::mem::take(&mut self.saved);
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
        let own = context.store.pilot_name();
        let friends = if own.as_str().is_empty() { friends } else { friends.without(&own) };
        let session = session.with_level(self.level.clone()).with_friends(friends);
        context.activity = Activity::Flight(Box::new(session));
        context.prepare_flight();
        if !context.input.has_focus
            || (suspended.is_some() && self.resume_mode != ResumeMode::Continue)
        {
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

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        self.poll(context)
    }
}

impl Widgets for LoadingScreen {
    type Action = Infallible;

    fn paint(&self, page: &mut Page<Infallible>, context: &Context) {
        art::landscape(page.canvas, page.screen, context.biome());
        page.dim(0.55);
        let centre = page.screen.centre();
        let turn = page.age * SPINNER_SPEED;
        page.arrive(2, |page| {
            art::emblem(page.canvas, centre, 24.0);
            page.canvas.arc(centre, 42.0, (turn, turn + 1.6), 3.0, CYAN);
        });
    }

    fn act(&mut self, action: Infallible, _context: &mut Context) -> Transition {
        match action {}
    }
}
