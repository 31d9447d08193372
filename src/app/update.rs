//! Letting time pass.

use super::game::Game;
use super::screen::Screen;
use crate::run::{Pose, Run};
use crate::sim::{Biome, Outcome, TICKS_PER_SECOND, ticks};
use crate::sound::MenuCue;
use crate::ui::screens::{Debrief, MISSIONS_IN_A_WORLD, Tab};

/// In seconds.
const LONGEST_FIRST_FRAME: f64 = 0.05;
const FILE_CHECK_SECONDS: f32 = 0.5;
/// How long the 3D picture takes to show through the postcard, in seconds.
const CURTAIN_SECONDS: f32 = 0.35;
/// How fast the mission map closes on its world, in e-foldings a second.
const SCROLL_RATE: f32 = 13.0;

/// A screen of this age, in seconds, has long finished arriving.
const TRANSITIONS_END: f32 = 10.0;

/// Whose run a tick belonged to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flyer {
    Player,
    Showcase,
}

/// What there is to draw in 3D.
pub struct Scene<'a> {
    pub run: &'a Run,
    pub blend: f32,
    pub ghost: Option<Pose>,
}

impl Game {
    /// Lets a frame's time pass. `observe` sees a run after each of its ticks.
    pub fn update(&mut self, seconds: f64, mut observe: impl FnMut(&Run, Flyer)) {
        // The time before a screen opened, which may have been hours, is none of its business.
        let seconds = if self.age == 0.0 { seconds.min(LONGEST_FIRST_FRAME) } else { seconds };
        let age_before = self.age;
        self.age += seconds as f32;
        self.mouse_idle += seconds as f32;
        self.settling -= seconds as f32;
        self.is_painted = false;
        self.follow_files(seconds as f32);
        self.finish_loading();
        if let (Some(showcase), Some(Screen::Title)) = (&mut self.showcase, self.stack.last()) {
            showcase.prepare(&mut self.loader);
        }

        for _ in 0..if self.is_live() { self.clock.advance(seconds) } else { 0 } {
            match *self.screen() {
                Screen::Countdown(countdown) => self.tick_countdown(countdown),
                Screen::Flight | Screen::Result(_) => {
                    self.tick_flight();
                    self.flight.iter().for_each(|flight| observe(&flight.run, Flyer::Player));
                }
                Screen::Title => {
                    let run = self.showcase.as_mut().and_then(|showcase| showcase.tick());
                    run.into_iter().for_each(|run| observe(run, Flyer::Showcase));
                }
                // The settings' preview shows what the controls would say.
                _ => _ = self.controls.command(),
            }
        }
        self.animate(seconds as f32, age_before);
    }

    /// Whether the picture would be the same as last time, so that there is no need to draw it.
    pub fn is_still(&self) -> bool {
        !self.is_live() && self.settling <= 0.0
    }

    /// Whether things move by themselves.
    pub fn is_live(&self) -> bool {
        let moves = match self.screen() {
            Screen::Settings { tab, .. } => *tab == Tab::Steering,
            Screen::Missions { .. }
            | Screen::Levels { .. }
            | Screen::Credits { .. }
            | Screen::Pause => false,
            _ => true,
        };
        moves && self.in_front
    }

    pub fn is_suspended(&self) -> bool {
        self.is_suspended
    }

    /// The 3D picture, unless there is none or it is wholly hidden.
    pub fn scene(&self) -> Option<Scene<'_>> {
        let is_ticking =
            matches!(self.screen(), Screen::Title | Screen::Flight | Screen::Result(_));
        let blend = if is_ticking { self.clock.blend() } else { 1.0 };
        match (self.screen(), &self.flight) {
            (Screen::Missions { .. } | Screen::Loading { .. }, _) => None,
            (_, Some(flight)) => {
                let shown = self.settings().ghost && flight.run.outcome() == Outcome::Running;
                let tick = flight.run.world().state().tick as f32 - 1.0 + blend;
                let ghost = flight
                    .ghost
                    .as_ref()
                    .filter(|_| shown)
                    .and_then(|ghost| ghost.pose_at(tick.max(0.0)));
                Some(Scene { run: &flight.run, blend, ghost })
            }
            (_, None) => Some(Scene { run: self.showcase.as_ref()?.run()?, blend, ghost: None }),
        }
    }

    /// The world whose music should play, if any should.
    pub fn music(&self) -> Option<Biome> {
        match self.screen() {
            _ if !self.in_front => None,
            Screen::Pause => None,
            Screen::Missions { selected, .. } => Some(Biome::ALL[selected / MISSIONS_IN_A_WORLD]),
            _ => Some(self.biome),
        }
    }

    /// The thrust that the engine should sound, if it is running.
    pub fn engine(&self) -> Option<f32> {
        let flight = self.flight.as_ref().filter(|_| self.screen().is_aloft())?;
        (flight.run.world().state().ship.hull > 0).then(|| self.controls.feedback().command.thrust)
    }

    /// Skips loading and the countdown, plays for `seconds`, and lets every transition end.
    pub fn jump_to(&mut self, seconds: f32, mut observe: impl FnMut(&Run, Flyer)) {
        for _ in 0..2 {
            self.loader.finish_job();
            self.update(0.0, &mut observe);
        }
        while let Screen::Countdown(countdown) = *self.screen() {
            self.tick_countdown(countdown);
        }
        for _ in 0..ticks(seconds) {
            self.update(1.0 / f64::from(TICKS_PER_SECOND), &mut observe);
        }
        (self.age, self.curtain) = (TRANSITIONS_END, 0.0);
        self.cues.clear();
    }

    fn follow_files(&mut self, seconds: f32) {
        self.file_check -= seconds;
        let is_due = self.file_check <= 0.0;
        if is_due {
            self.file_check = FILE_CHECK_SECONDS;
        }
        self.follow_edits(is_due);
        if is_due
            && matches!(self.screen(), Screen::Levels { .. })
            && self.library.refresh(&self.store)
        {
            self.wake();
        }
        while let Some(notice) = self.store.next_notice() {
            self.platform.log(&format!("notice {notice}"));
            self.notices.insist(notice);
        }
    }

    fn animate(&mut self, seconds: f32, age_before: f32) {
        let lifted = self.curtain - seconds / CURTAIN_SECONDS;
        self.curtain = if self.scene().is_some() { lifted.max(0.0) } else { 1.0 };
        // A notice waits for a player who is looking elsewhere, unless it is about their editing.
        let before = self.notices.showing().map(|(_, presence)| presence);
        if self.in_front || before.is_some_and(|presence| presence < 1.0) {
            self.notices.advance(seconds.min(1.0));
        }
        if self.notices.showing().map(|(_, presence)| presence) != before {
            self.wake();
        }

        let reduced_motion = self.settings().reduced_motion;
        match self.screen_mut() {
            Screen::Missions { selected, scroll } => {
                let world = (*selected / MISSIONS_IN_A_WORLD) as f32;
                let gap = (*scroll - world) * (-SCROLL_RATE * seconds.min(0.1)).exp();
                *scroll = if reduced_motion || gap.abs() < 1e-3 { world } else { world + gap };
                if *scroll != world {
                    self.wake();
                }
            }
            &mut Screen::Countdown(countdown) => self.aim_camera(countdown),
            Screen::Result(_) => self.chime_medals(age_before),
            _ => {}
        }
    }

    /// Sounds each medal as the result's count passes its target.
    fn chime_medals(&mut self, age_before: f32) {
        let Some(world) = self.flight.as_ref().map(|flight| flight.run.world()) else { return };
        let landed = |age: f32| Debrief::medals_landed(world, age);
        if landed(self.age) != landed(age_before) {
            self.cues.push(MenuCue::Medal);
        }
    }
}
