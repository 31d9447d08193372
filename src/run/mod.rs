//! A flight from its first tick to its result. The window and the `fly` command both use `Run`.

mod bookmark;
pub mod challenges;
mod clock;
mod danger;
mod ghost;
mod goals;
mod log;
mod pace;
mod sectors;
mod stats;
mod trace;
mod tutorial;

pub use bookmark::Bookmark;
pub use clock::Clock;
pub use danger::{DANGER_RANGE, Danger, DangerCause};
pub use ghost::Ghost;
pub use log::{Log, Pose};
pub use pace::Pace;
pub use stats::{FlightStats, Split};
pub use trace::{Trace, TraceLine};
pub use tutorial::LINE_SECONDS;

use crate::camera::{Camera, Framing, Mirror, Subject, Viewpoint, cutscene};
use crate::content::{Difficulty, Lesson, MOST_CHALLENGES, ShipKind};
use crate::input::Controls;
use crate::level::{Source, Words};
use crate::pilot::{self, Pilot};
use crate::sim::{Command, DT, Event, Outcome, Simulation, Stage, State, Summary, ticks};
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::Arc;
use tutorial::Tutorial;

/// A boss fight lasts for this many ticks after the boss was last near, so that a wide turn away
/// from the boss does not end the fight.
const BOSS_FIGHT_TIMEOUT_TICKS: u32 = ticks(8.0);

pub struct Run {
    source: Arc<Source>,
    sim: Simulation,
    /// The dangers in the simulation's current state. Empty the cell whenever `sim` changes.
    dangers: OnceCell<Vec<Danger>>,
    camera: Camera,
    /// The viewpoint of the current cutscene, which is shown instead of `camera`.
    cutscene_view: Option<Viewpoint>,
    /// A viewpoint that the editor, a replay or photo mode has set. It overrides every other camera.
    outside_view: Option<Viewpoint>,
    mirror: Mirror,
    pace: Pace,
    /// The ticks left until the boss fight counts as over.
    boss_ticks: u32,
    /// If set, the camera uses this framing (its placement around the ship) instead of choosing a
    /// framing itself.
    framing: Option<Framing>,
    tutorial: Tutorial,
    pilot: Option<Pilot>,
    log: Option<Log>,
    stats: FlightStats,
    /// The command of the latest tick.
    command: Command,
    /// The ship's pose one tick ago. Frames interpolate from this pose to the current pose.
    previous_pose: Pose,
    /// The camera's viewpoint one tick ago. Frames interpolate from it to the current viewpoint.
    previous_view: Viewpoint,
    /// The flight's summary at the moment when the flight was won or lost. It is stored because the
    /// simulation keeps running afterwards.
    result: Option<Summary>,
    /// The state at the last checkpoint that the ship passed while the level could still be won.
    checkpoint: Option<State>,
}

impl Run {
    pub fn new(source: Arc<Source>, stage: Arc<Stage>, seed: u64) -> Self {
        Self::resume(source, Simulation::new(stage, seed), None)
    }

    /// Continues a flight from a restored simulation, with the flight's log if it kept a log.
    pub fn resume(source: Arc<Source>, sim: Simulation, log: Option<Log>) -> Self {
        let camera = Camera::behind(&sim);
        let cutscene_view = cutscene::viewpoint(&sim);
        Self {
            dangers: OnceCell::new(),
            cutscene_view,
            outside_view: None,
            pace: Pace::default(),
            previous_pose: Pose::of(&sim),
            previous_view: cutscene_view.unwrap_or(camera.view()),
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

    /// Sets the difficulty of a run that has not started yet.
    pub fn at(self, difficulty: Difficulty) -> Self {
        Self { sim: self.sim.at(difficulty), ..self }
    }

    /// Sets the kind of ship, unless the level requires a particular ship.
    pub fn in_ship(self, kind: ShipKind) -> Self {
        Self { sim: self.sim.in_ship(kind), ..self }
    }

    pub fn with_stats(self, stats: FlightStats) -> Self {
        Self { stats, ..self }
    }

    /// Sets the checkpoint. A checkpoint from which the level cannot be won is dropped.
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

    /// Returns a new run that starts at the last checkpoint. The new run keeps no log, because its
    /// commands could not be replayed from the level's start.
    pub fn back_at_checkpoint(&self) -> Option<Self> {
        let sim =
            Simulation::from_checkpoint(self.sim.stage().clone(), self.checkpoint.clone()?).ok()?;
        let checkpoint = self.checkpoint.clone();
        Some(Self { checkpoint, ..Self::resume(self.source.clone(), sim, None) })
    }

    /// Makes the run keep a log. The log grows with every tick, so an endless flight should not
    /// keep a log.
    pub fn logged(self) -> Self {
        Self { log: Some(Log::starting_at(Pose::of(&self.sim))), ..self }
    }

    /// Gives the controls to a simulated pilot, or to the player if `kind` is `None`.
    pub fn piloted(self, kind: Option<pilot::Kind>) -> Self {
        let seed = self.sim.state().seed;
        self.flown_by(kind.map(|kind| Pilot::new(kind, seed)))
    }

    pub fn flown_by(self, pilot: Option<Pilot>) -> Self {
        Self { pilot, ..self }
    }

    /// Makes the camera keep this framing for the rest of the run.
    pub fn set_framing(&mut self, framing: Framing) {
        self.framing = Some(framing);
    }

    /// Advances the run by one tick, with the command from `controls`. A simulated pilot operates
    /// the controls first.
    pub fn tick(&mut self, controls: &mut Controls) {
        self.pass_exit();
        if let Some(pilot) = &mut self.pilot {
            pilot.act(&self.sim, controls);
        }
        self.step(controls.command());
    }

    /// Advances the run by one tick, with the given command.
    pub fn step(&mut self, command: Command) {
        self.pass_exit();
        self.previous_pose = Pose::of(&self.sim);
        self.previous_view = self.view();
        self.command =
            if self.result.is_some() { command_after_outcome(&self.sim) } else { command };
        let was_ship_paused = self.sim.is_ship_paused();
        self.sim.step(self.command);
        self.dangers.take();
        self.move_camera(was_ship_paused);
        self.pace.watch(&self.sim, self.pilot.is_none().then_some(command));
        self.mirror.follow(&self.sim);
        self.boss_ticks = if self.sim.is_boss_near() {
            BOSS_FIGHT_TIMEOUT_TICKS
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
            if !was_ship_paused {
                self.tutorial.watch(&command, &self.sim);
            }
            self.stats.watch(&self.sim);
            if let Some(log) = &mut self.log {
                log.add(command, Pose::of(&self.sim));
            }
            self.result = (self.outcome() != Outcome::Running).then(|| self.sim.summary());
        }
    }

    /// Moves the camera by one tick. The chase camera waits while the ship is paused, so that the
    /// flight goes on from the same picture.
    fn move_camera(&mut self, was_ship_paused: bool) {
        if !was_ship_paused {
            let subject = Subject::of(&self.sim)
                .map(|it| Subject { framing: self.framing.unwrap_or(it.framing), ..it });
            self.camera.follow(subject, self.sim.space(), DT);
        }
        let had_cutscene = self.cutscene_view.is_some();
        self.cutscene_view = cutscene::viewpoint(&self.sim);
        let has_cut = match self.sim.cutscene() {
            Some((_, age)) => age == 0,
            None => had_cutscene || (!was_ship_paused && self.camera.has_cut()),
        };
        if has_cut {
            self.previous_view = self.view();
        }
    }

    fn view(&self) -> Viewpoint {
        self.cutscene_view.unwrap_or(self.camera.view())
    }

    /// The seconds of game time that should pass in one second of real time.
    pub fn pace(&self) -> f32 {
        self.pace.factor()
    }

    /// Ends the flight now, as a loss. The log is dropped, because no command records a forfeit and
    /// so a replay would end differently.
    pub fn forfeit(&mut self) {
        self.sim.forfeit();
        self.dangers.take();
        self.result.get_or_insert(self.sim.summary());
        self.log = None;
    }

    /// Places the camera on its fly-in path, where `progress` goes from 0 to 1. The simulation does
    /// not advance.
    pub fn fly_in(&mut self, progress: f32) {
        self.camera = Camera::flying_in(&self.sim, progress);
        self.previous_pose = Pose::of(&self.sim);
        self.previous_view = self.view();
    }

    /// Shows the run from this viewpoint, or from its own camera again.
    pub fn look_from(&mut self, viewpoint: Option<Viewpoint>) {
        self.outside_view = viewpoint;
    }

    /// Every danger near the ship, in no particular order.
    pub fn dangers(&self) -> &[Danger] {
        self.dangers.get_or_init(|| danger::find(&self.sim).collect())
    }

    pub fn outside_view(&self) -> Option<Viewpoint> {
        self.outside_view
    }

    /// Continues the flight in another built level, with the same ship and tick.
    pub fn move_to(&mut self, stage: Arc<Stage>) {
        self.sim = self.sim.moved_to(stage);
        self.dangers.take();
    }

    /// Replaces the simulation's state, and leaves the camera where it is.
    #[cfg(test)]
    pub fn set_state(&mut self, state: State) {
        self.sim = Simulation::restore(self.sim.stage().clone(), state).unwrap();
        self.dangers.take();
    }

    /// The ship's horizontal speed in m/s, smoothed for the camera's field of view.
    pub fn smoothed_speed(&self) -> f32 {
        self.camera.smoothed_speed()
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// Returns the level's title in the player's language.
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

    /// The command of the latest tick.
    pub fn last_command(&self) -> Command {
        self.command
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
        self.sim.state().ticks_since_outcome()
    }

    /// Returns the summary at the outcome, or the current summary if the flight is still running.
    pub fn summary(&self) -> Summary {
        self.result.clone().unwrap_or_else(|| self.sim.summary())
    }

    /// Merges the tutorial lessons learnt in this run with the lessons in `known`, so that both
    /// sets hold all of them. Returns true if `known` grew.
    pub fn merge_lessons(&mut self, known: &mut BTreeSet<Lesson>) -> bool {
        let before = known.len();
        known.extend(&self.tutorial.learnt);
        self.tutorial.learnt.extend(known.iter());
        known.len() > before
    }

    /// Returns the lesson whose prompt should be shown now.
    pub fn lesson(&self) -> Option<Lesson> {
        self.tutorial.lesson(&self.sim).filter(|_| self.result.is_none())
    }

    /// Returns the ship's pose, interpolated by `blend` from the previous tick to the latest tick.
    pub fn pose(&self, blend: f32) -> Pose {
        self.previous_pose.lerp(Pose::of(&self.sim), blend)
    }

    /// Returns the camera's viewpoint, interpolated by `blend` from the previous tick to the latest
    /// tick.
    pub fn viewpoint(&self, blend: f32) -> Viewpoint {
        self.outside_view.unwrap_or(self.previous_view.lerp(self.view(), blend))
    }

    /// Returns the rear-view mirror if it is visible. A run whose camera was fixed by `set_framing`
    /// is only for display, and has no mirror.
    pub fn mirror(&self) -> Option<&Mirror> {
        let is_chase_view =
            self.framing.is_none() && self.cutscene_view.or(self.outside_view).is_none();
        Some(&self.mirror).filter(|mirror| mirror.presence > 0.0 && is_chase_view)
    }
}

/// The command that flies the ship after the flight is won or lost: a slow, wide, climbing turn. Near
/// a solid the ship stops instead, because the camera has no room in a corner.
fn command_after_outcome(sim: &Simulation) -> Command {
    const CLEARANCE: f32 = 25.0;
    const BRAKING_SECONDS: f32 = 1.5;
    let ship = &sim.player().ship;
    let ahead = ship.position + ship.velocity * BRAKING_SECONDS;
    let space = sim.space();
    if space.touches_solid(ship.position, CLEARANCE)
        || space.sweep_solids(ship.position, ahead, CLEARANCE).is_some()
    {
        return Command::default();
    }
    Command { steer: -0.18, thrust: 0.45, altitude: Some(0.7), ..Command::default() }
}
