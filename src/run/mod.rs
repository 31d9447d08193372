//! One flight, from its first tick to its result. The window and `fly` both drive this.

pub mod challenges;
mod clock;
mod log;
mod stats;
mod trace;
mod tutorial;

pub use clock::Clock;
pub use log::{Ghost, Log, Pose};
pub use stats::{FlightStats, Split};
pub use trace::{Trace, TraceLine};

use crate::camera::{Camera, Framing, Mirror, Subject, Viewpoint};
use crate::content::{Difficulty, Lesson, MOST_CHALLENGES, ShipKind};
use crate::input::Controls;
use crate::level::{Source, Words};
use crate::pilot::{self, Pilot};
use crate::sim::{Command, DT, Event, Outcome, Simulation, Stage, State, Summary, ticks};
use std::collections::BTreeSet;
use std::sync::Arc;
use tutorial::Tutorial;

/// A boss fight outlasts a wide turn away from the boss.
const BOSS_FIGHT_LULL: u32 = ticks(8.0);

pub struct Run {
    source: Arc<Source>,
    sim: Simulation,
    camera: Camera,
    mirror: Mirror,
    /// Ticks until a boss fight counts as over.
    boss_ticks: u32,
    /// Overrides the framing that the camera would choose.
    framing: Option<Framing>,
    tutorial: Tutorial,
    pilot: Option<Pilot>,
    log: Option<Log>,
    stats: FlightStats,
    command: Command,
    /// The ship and the camera one tick ago, to draw between then and now.
    previous: (Pose, Viewpoint),
    /// Taken at the outcome, since the world moves on after it.
    result: Option<Summary>,
    /// The state at the last checkpoint that was passed while the level could still be won.
    checkpoint: Option<State>,
}

impl Run {
    pub fn new(source: Arc<Source>, stage: Arc<Stage>, seed: u64) -> Self {
        Self::resume(source, Simulation::new(stage, seed), None)
    }

    /// Carries on from a restored world, and with its log if it kept one.
    pub fn resume(source: Arc<Source>, sim: Simulation, log: Option<Log>) -> Self {
        let camera = Camera::behind(&sim);
        Self {
            previous: (Pose::of(&sim), camera.view()),
            result: (sim.state().outcome != Outcome::Running).then(|| sim.summary()),
            checkpoint: None,
            mirror: Mirror::default(),
            boss_ticks: 0,
            framing: None,
            tutorial: Tutorial::default(),
            pilot: None,
            stats: FlightStats::default(),
            command: Command::default(),
            source,
            sim,
            camera,
            log,
        }
    }

    /// The same new run, at another difficulty.
    pub fn at(self, difficulty: Difficulty) -> Self {
        Self { sim: self.sim.at(difficulty), ..self }
    }

    /// The same run in another ship, unless its level says which is flown.
    pub fn in_ship(self, kind: ShipKind) -> Self {
        Self { sim: self.sim.in_ship(kind), ..self }
    }

    pub fn with_stats(self, stats: FlightStats) -> Self {
        Self { stats, ..self }
    }

    /// A checkpoint from which the level cannot be won is dropped.
    pub fn with_checkpoint(self, checkpoint: Option<State>) -> Self {
        let can_be_won = |state: &State| {
            Simulation::restore(self.sim.stage().clone(), state.clone())
                .is_ok_and(|sim| sim.dead_end_ahead().is_none())
        };
        Self { checkpoint: checkpoint.filter(can_be_won), ..self }
    }

    pub fn checkpoint(&self) -> Option<&State> {
        self.checkpoint.as_ref()
    }

    /// Another try from the last checkpoint. It keeps no log, as its commands would not replay.
    pub fn back_at_checkpoint(&self) -> Option<Self> {
        let sim =
            Simulation::from_checkpoint(self.sim.stage().clone(), self.checkpoint.clone()?).ok()?;
        let checkpoint = self.checkpoint.clone();
        Some(Self { checkpoint, ..Self::resume(self.source.clone(), sim, None) })
    }

    /// Keeps a log of the flight. It grows with every tick, so a flight with no end should keep none.
    pub fn logged(self) -> Self {
        Self { log: Some(Log::starting_at(Pose::of(&self.sim))), ..self }
    }

    /// Hands the controls to a simulated pilot.
    pub fn piloted(self, kind: Option<pilot::Kind>) -> Self {
        Self { pilot: kind.map(|kind| Pilot::new(kind, self.sim.state().seed)), ..self }
    }

    /// Has the camera keep to one framing, whatever happens.
    pub fn set_framing(&mut self, framing: Framing) {
        self.framing = Some(framing);
    }

    /// Lets one tick pass, for the pilot, the controls, the world and the camera.
    pub fn tick(&mut self, controls: &mut Controls) {
        if let Some(pilot) = &mut self.pilot {
            pilot.act(&self.sim, controls);
        }
        self.step(controls.command());
    }

    /// Lets one tick pass with a command that is already made.
    pub fn step(&mut self, command: Command) {
        self.previous = (Pose::of(&self.sim), self.camera.view());
        self.command = if self.result.is_some() { command_after_outcome() } else { command };
        self.sim.step(self.command);
        let subject = Subject::of(&self.sim)
            .map(|subject| Subject { framing: self.framing.unwrap_or(subject.framing), ..subject });
        self.camera.follow(subject, self.sim.space(), DT);
        if self.camera.has_cut() {
            self.previous.1 = self.camera.view();
        }
        self.mirror.follow(&self.sim);
        self.boss_ticks = if self.sim.is_boss_near() {
            BOSS_FIGHT_LULL
        } else {
            self.boss_ticks.saturating_sub(1)
        };
        let is_checkpoint = |event: &Event| match *event {
            Event::Triggered { index, .. } => self.sim.stage().triggers[index].sets_checkpoint,
            _ => false,
        };
        if self.outcome() == Outcome::Running
            && self.sim.events().iter().any(is_checkpoint)
            && self.sim.dead_end_ahead().is_none()
        {
            self.checkpoint = Some(self.sim.state().clone());
        }
        if self.result.is_none() {
            self.tutorial.watch(&command, &self.sim);
            self.stats.watch(&self.sim);
            if let Some(log) = &mut self.log {
                log.add(command, Pose::of(&self.sim));
            }
            self.result = (self.outcome() != Outcome::Running).then(|| self.sim.summary());
        }
    }

    /// Ends the flight where it is, as a loss. No command says so, so its log could not be replayed.
    pub fn forfeit(&mut self) {
        self.sim.forfeit();
        self.result.get_or_insert(self.sim.summary());
        self.log = None;
    }

    /// Puts the camera at a point, from 0 to 1, of its flight in. No time passes in the world.
    pub fn fly_in(&mut self, progress: f32) {
        self.camera = Camera::flying_in(&self.sim, progress);
        self.previous = (Pose::of(&self.sim), self.camera.view());
    }

    /// Flies on without a break on another stage.
    pub fn move_to(&mut self, stage: Arc<Stage>) {
        self.sim = self.sim.moved_to(stage);
    }

    /// Goes on from another state, with the camera where it is.
    #[cfg(test)]
    pub fn put_back(&mut self, state: State) {
        self.sim = Simulation::restore(self.sim.stage().clone(), state).unwrap();
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// In the player's language.
    pub fn title(&self) -> String {
        self.source.translate(Words::Title, &self.sim.stage().title)
    }

    pub fn sim(&self) -> &Simulation {
        &self.sim
    }

    pub fn log(&self) -> Option<&Log> {
        self.log.as_ref()
    }

    pub fn stats(&self) -> &FlightStats {
        &self.stats
    }

    pub fn challenges_met(&self) -> [bool; MOST_CHALLENGES] {
        challenges::met(&self.sim, &self.stats)
    }

    pub fn outcome(&self) -> Outcome {
        self.sim.state().outcome
    }

    pub fn is_boss_fight(&self) -> bool {
        self.boss_ticks > 0
    }

    pub fn ticks_since_outcome(&self) -> u32 {
        let state = self.sim.state();
        state.tick.saturating_sub(state.ticks_played)
    }

    /// The summary at the outcome, or as things stand before it.
    pub fn summary(&self) -> Summary {
        self.result.clone().unwrap_or_else(|| self.sim.summary())
    }

    /// Merges the lessons learnt here with those in `known`, both ways. True if `known` grew.
    pub fn share_lessons(&mut self, known: &mut BTreeSet<Lesson>) -> bool {
        let before = known.len();
        known.extend(&self.tutorial.learnt);
        self.tutorial.learnt.extend(known.iter());
        known.len() > before
    }

    /// What the level is teaching just now.
    pub fn lesson(&self) -> Option<Lesson> {
        self.tutorial.lesson(&self.sim).filter(|_| self.result.is_none())
    }

    /// The ship at `blend` of the way from the last tick but one to the last.
    pub fn pose(&self, blend: f32) -> Pose {
        self.previous.0.lerp(Pose::of(&self.sim), blend)
    }

    /// The camera, blended in the same way.
    pub fn viewpoint(&self, blend: f32) -> Viewpoint {
        self.previous.1.lerp(self.camera.view(), blend)
    }

    /// The rear-view mirror, if it is out. A framed run is for show, and has none.
    pub fn mirror(&self) -> Option<&Mirror> {
        Some(&self.mirror).filter(|mirror| mirror.presence > 0.0 && self.framing.is_none())
    }
}

/// The ship flies itself: a slow, wide, climbing turn.
fn command_after_outcome() -> Command {
    Command { steer: -0.18, thrust: 0.45, altitude: Some(0.7), ..Command::default() }
}
