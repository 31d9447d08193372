//! The player's flight: starting, pausing, ticking and finishing it.

use super::catalogue;
use super::game::Game;
use super::library::{self, Sighting};
use super::screen::{Countdown, Screen};
use crate::level::{CAMPAIGN, Error, Source};
use crate::platform::{Haptic, clock};
use crate::run::{Run, TraceLine};
use crate::sim::{Event, Objective, Outcome, Stage, ticks};
use crate::sound::MenuCue;
use crate::storage::Recording;
use crate::ui::hud::Hud;
use crate::ui::menu::Action;
use crate::ui::screens::{Card, Debrief};
use std::sync::Arc;

/// Every flight has the same seed, so that scores and ghosts are comparable.
pub const SEED: u64 = 0;
/// How long the finish is left on show before the result covers it.
const FINISH_TICKS: u32 = ticks(1.3);

pub struct Flight {
    pub run: Run,
    pub hud: Hud,
    pub card: Card,
    pub ghost: Option<Recording>,
    /// Known from the outcome on.
    debrief: Option<Debrief>,
    file: Option<Sighting>,
    /// The level's newly saved text, while its stage is being built.
    edited: Option<Arc<Source>>,
}

pub fn ticks_since_outcome(run: &Run) -> u32 {
    let state = run.world().state();
    state.tick.saturating_sub(state.ticks_played)
}

impl Game {
    /// Heads for a level's countdown, by way of the loading screen if its stage is not ready.
    pub fn fly(&mut self, level: Result<Arc<Source>, Error>, continues: bool) {
        let level = match level {
            Ok(level) => level,
            Err(error) => return self.refuse(library::briefly(error)),
        };
        if self.screen().is_of_a_flight() {
            self.stack.pop();
        }
        self.flight = None;
        self.biome = catalogue::biome(&level);
        self.stack.push(Screen::Loading { level, continues });
        if !self.finish_loading() {
            self.arrive();
        }
    }

    /// Leaves the loading screen if the stage is ready, and says whether it did.
    pub(super) fn finish_loading(&mut self) -> bool {
        let Screen::Loading { level, continues } = self.screen().clone() else { return false };
        let Some(built) = self.loader.poll(&level) else { return false };
        let run = match built {
            Ok(stage) if continues => self.store.resume(stage),
            Ok(stage) => Some(self.new_run(level, stage)),
            Err(error) if continues => {
                self.store.give_up_suspended(error.cause);
                None
            }
            Err(error) => {
                self.refuse(library::briefly(error));
                None
            }
        };
        let Some(run) = run else {
            self.leave();
            return true;
        };
        self.board(run);
        self.replace(Screen::Countdown(if continues {
            Countdown::RESUME
        } else {
            Countdown::START
        }));
        if !self.in_front {
            self.pause();
        }
        true
    }

    /// Flies the same level again at once. The neutral pose stays as it was.
    pub(super) fn restart(&mut self) {
        let Some(Flight { run, .. }) = &self.flight else { return };
        let run = self.new_run(run.source().clone(), run.world().stage().clone());
        self.abandon();
        self.board(run);
        self.replace(Screen::Flight);
    }

    pub(super) fn pause(&mut self) {
        let Some(flight) = self.flight.as_ref().filter(|_| self.screen().is_aloft()) else {
            return;
        };
        if let Some(debrief) = flight.debrief {
            return self.replace(Screen::Result(debrief));
        }
        if self.keeps_records {
            self.store.suspend(&flight.run);
        }
        let line = serde_json::to_string(&TraceLine::without_enemies(&flight.run));
        self.platform.log(&format!("paused {}", line.unwrap_or_default()));
        self.replace(Screen::Pause);
    }

    pub(super) fn resume(&mut self) {
        let Some(flight) = &self.flight else { return };
        let begun = flight.run.world().state().tick > 0;
        self.replace(Screen::Countdown(if begun { Countdown::RESUME } else { Countdown::START }));
    }

    pub(super) fn tick_countdown(&mut self, mut countdown: Countdown) {
        if countdown.is_on_a_beat() {
            self.cues.push(MenuCue::Count);
        }
        countdown.tick();
        self.controls.command();
        if countdown.takes_neutral() && self.pilot.is_none() {
            self.controls.calibrate();
        }
        *self.screen_mut() = Screen::Countdown(countdown);
        if countdown.is_over() {
            self.aim_camera(countdown);
            self.cues.push(MenuCue::Go);
            *self.screen_mut() = Screen::Flight;
            self.announce();
        }
    }

    /// Puts the camera where the fly-in has got to.
    pub(super) fn aim_camera(&mut self, countdown: Countdown) {
        let direct = self.settings().reduced_motion || countdown.is_over();
        let progress = if direct { 1.0 } else { countdown.progress(self.clock.blend()) };
        if let Some(flight) = self.flight.as_mut().filter(|_| countdown.is_start) {
            flight.run.fly_in(progress);
        }
    }

    pub(super) fn tick_flight(&mut self) {
        let Some(flight) = &mut self.flight else { return };
        let began = clock::now();
        flight.run.tick(&mut self.controls);
        self.step_cost = clock::now() - began;
        flight.hud.observe(&flight.run);

        let (debrief, is_seen_out) =
            (flight.debrief, ticks_since_outcome(&flight.run) >= FINISH_TICKS);
        let is_over = flight.run.outcome() != Outcome::Running;
        if flight.run.world().events().iter().any(|event| matches!(event, Event::ShipHit { .. })) {
            self.haptic(Haptic::Thud);
        }
        match debrief {
            None if is_over => self.record_outcome(),
            Some(debrief) if is_seen_out && self.screen().is_aloft() => {
                self.replace(Screen::Result(debrief))
            }
            _ => {}
        }
    }

    /// Starts the flight afresh once its level's file has been saved and built.
    pub(super) fn follow_edits(&mut self, look_at_file: bool) {
        let Some(flight) = &mut self.flight else { return };
        match flight.file.as_mut().filter(|_| look_at_file).and_then(Sighting::reread) {
            Some(Ok(level)) => flight.edited = Some(Arc::new(level)),
            Some(Err(error)) => self.notices.warn(library::briefly(error)),
            None => {}
        }
        let Some(level) = flight.edited.clone() else { return };
        let Some(built) = self.loader.poll(&level) else { return };
        flight.edited = None;
        match built {
            Ok(stage) => {
                self.notices.mention(format!("{} was reloaded.", stage.title));
                self.abandon();
                self.board(self.new_run(level, stage));
                if let Screen::Result(_) = self.screen() {
                    self.replace(Screen::Pause);
                }
            }
            Err(error) => self.notices.warn(library::briefly(error)),
        }
    }

    fn new_run(&self, level: Arc<Source>, stage: Arc<Stage>) -> Run {
        let has_end = !matches!(stage.objective, Objective::Endless | Objective::Free);
        let run = Run::new(level, stage, SEED).piloted(self.pilot);
        if has_end && self.keeps_records { run.logged() } else { run }
    }

    fn board(&mut self, run: Run) {
        let level = run.source();
        self.biome = run.world().stage().biome;
        self.showcase = None;
        self.controls.set_altitude(None);
        self.flight = Some(Flight {
            hud: Hud::default(),
            card: catalogue::card(level, &self.store.profile).unwrap_or_default(),
            ghost: self.store.ghost(&level.name),
            debrief: None,
            file: Sighting::of_level(level),
            edited: None,
            run,
        });
    }

    /// Forgets the suspended run if it is of the level that is being flown.
    fn abandon(&mut self) {
        let name = self.flight.as_ref().map(|flight| &flight.run.source().name);
        if self.keeps_records
            && self.store.suspended_level().is_some_and(|level| Some(&level.name) == name)
        {
            self.store.discard_suspended();
        }
    }

    fn record_outcome(&mut self) {
        let Some(flight) = &mut self.flight else { return };
        let is_new_best = self.keeps_records && self.store.finish(&flight.run).is_best;
        let (won, number) =
            (flight.run.outcome() == Outcome::Won, catalogue::mission_number(flight.run.source()));
        let onward = number.filter(|number| self.store.profile.is_open(number + 1)).map(|number| {
            let was_won = self.store.profile.best(CAMPAIGN[number]).is_some_and(|best| best.won());
            match won {
                true => Some(Action::PlayMission(number + 1)),
                false => (!was_won).then_some(Action::SkipMission(number)),
            }
        });
        // A loss is nothing to celebrate, unless the level has no other end.
        let is_proud = won || flight.run.world().stage().objective == Objective::Endless;
        flight.debrief = Some(Debrief {
            best: flight.card.best,
            is_new_best: is_new_best && is_proud && flight.run.summary().score > 0,
            onward: onward.flatten(),
            ends_campaign: won && number == Some(CAMPAIGN.len() - 1),
        });
    }
}
