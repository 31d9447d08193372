//! Proves that a level can be won, by letting the ace (the best simulated player) fly it with
//! damage turned off.

use super::{Kind, Pilot};
use crate::input::Controls;
use crate::settings::Settings;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::{Condition, LossCondition};
use crate::sim::{DeadEnd, Outcome, Progress, Simulation, Stage, WinCondition, ticks};
use glam::Vec3;
use std::sync::Arc;

/// The number of flights to try, each with a different seed, because a single flight can be lost by
/// bad luck.
const TRIES: u64 = 3;
/// The longest that one try lasts, in ticks.
const MAX_TICKS: u32 = ticks(600.0);
/// The simulated player counts as stuck when its objective has not advanced for this many ticks.
const STALL_TICKS: u32 = ticks(120.0);
/// The limit on the estimated processor work of all the test flights together. One unit is about
/// the cost of updating one enemy for one tick.
const WORK_BUDGET: usize = 30_000_000;
/// The estimated processor cost of the ship and its pilot in one tick, in the units of
/// `WORK_BUDGET`.
const TICK_WORK: usize = 100;
/// The estimated processor cost, in one tick, of each solid or hazard near the ship, which the
/// pilot must steer around.
const OBSTACLE_WORK: usize = 15;
/// Obstacles within this many metres of the ship count towards a tick's estimated processor cost.
const OBSTACLE_RANGE: f32 = 220.0;
/// The flight's progress and its processor cost are measured once in this many ticks.
const MEASURE_TICKS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proof {
    /// The simulated player won, or reached a last objective that has no end, such as free flight.
    Passed,
    /// The level may be impossible to win.
    Failed(Stall, StallCause),
    /// The test flight was stopped early, because the level is too long or too slow to simulate.
    /// The simulated player was not stuck.
    Unfinished(Stall),
}

/// Where a flight stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stall {
    /// The index of the current objective, from 0.
    pub objective: usize,
    /// The ship's position.
    pub position: Vec3,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StallCause {
    /// The rules show that the objective cannot be met.
    DeadEnd(DeadEnd),
    /// The level's time limit ran out.
    OutOfTime,
    /// The objective's loss condition was met.
    Lost(LossCondition),
    /// The ship is inside a solid, with no way out.
    Trapped,
    /// The simulated player made no progress on the objective.
    NoProgress,
}

/// Flies the level with a simulated player to find out whether it can be won. The flight is limited
/// by an estimate of processor work, not by real time, so the result is the same on every machine.
/// A caller with a timeout or a Cancel button can end the flight early by returning true from
/// `should_stop`.
pub fn prove(stage: &Arc<Stage>, mut should_stop: impl FnMut() -> bool) -> Proof {
    let start = Simulation::new(stage.clone(), 0);
    if let Some((objective, dead_end)) = start.dead_end_ahead() {
        let stall = Stall { objective, ..Stall::of(&start) };
        return Proof::Failed(stall, StallCause::DeadEnd(dead_end));
    }
    let mut work_left = WORK_BUDGET;
    let mut attempt = |seed| fly(stage, seed, &mut work_left, &mut should_stop);
    let first = attempt(0);
    let is_bad_luck =
        matches!(first, Proof::Failed(..)) && (1..TRIES).any(|seed| attempt(seed) == Proof::Passed);
    if is_bad_luck { Proof::Passed } else { first }
}

fn fly(
    stage: &Arc<Stage>,
    seed: u64,
    work_left: &mut usize,
    should_stop: &mut impl FnMut() -> bool,
) -> Proof {
    let mut attempt = Attempt::new(stage.clone(), Kind::Ace, seed, true);
    loop {
        if attempt.sim.state().tick.is_multiple_of(MEASURE_TICKS) {
            let work = work_of_tick(&attempt.sim) * MEASURE_TICKS as usize;
            *work_left = work_left.saturating_sub(work);
        }
        if let Some(proof) = attempt.step(*work_left == 0 || should_stop()) {
            return proof;
        }
    }
}

/// One flight by a simulated pilot, which ends when the pilot wins, loses or makes no more progress.
pub struct Attempt {
    pub sim: Simulation,
    pilot: Pilot,
    controls: Controls,
    milestone: Milestone,
    /// The tick at which `milestone` last changed.
    advanced_at: u32,
}

impl Attempt {
    pub fn new(stage: Arc<Stage>, pilot: Kind, seed: u64, invulnerable: bool) -> Self {
        let sim = Simulation::new(stage, seed);
        Self {
            pilot: Pilot::new(pilot, seed),
            controls: Settings { invulnerable, ..Settings::default() }.new_controls(),
            milestone: Milestone::of(&sim),
            advanced_at: 0,
            sim,
        }
    }

    /// Flies one tick, or returns the result if the flight is over. With `gives_up`, a flight that
    /// is not over ends as unfinished.
    pub fn step(&mut self, gives_up: bool) -> Option<Proof> {
        let sim = &mut self.sim;
        if sim.is_level_over() || is_in_open_ending(sim) {
            return Some(match sim.state().outcome {
                Outcome::Lost => Proof::Failed(Stall::of(sim), cause_of_loss(sim)),
                Outcome::Won | Outcome::Running => Proof::Passed,
            });
        }
        let tick = sim.state().tick;
        if tick.is_multiple_of(MEASURE_TICKS) {
            let now = Milestone::of(sim);
            if now != self.milestone || is_waiting_for_timer(sim) {
                self.milestone = now;
                self.advanced_at = tick;
            }
        }
        if tick - self.advanced_at >= STALL_TICKS {
            return Some(Proof::Failed(Stall::of(sim), cause_of_stall(sim)));
        }
        if tick >= MAX_TICKS || gives_up {
            return Some(Proof::Unfinished(Stall::of(sim)));
        }
        self.pilot.act(sim, &mut self.controls);
        sim.step(self.controls.command());
        None
    }
}

/// Whether the flight has reached a last objective that is free flight or endless.
fn is_in_open_ending(sim: &Simulation) -> bool {
    let stage = sim.stage();
    sim.state().objective_index == stage.final_index()
        && matches!(stage.final_objective().win, WinCondition::Free | WinCondition::Endless)
}

/// Whether a wave of enemies or a scripted event will still come if the player only waits.
fn is_waiting_for_timer(sim: &Simulation) -> bool {
    let (state, stage) = (sim.state(), sim.stage());
    let is_timer = |condition: &Condition| match *condition {
        Condition::Tick(_) => true,
        Condition::Objective { number, .. } => number == state.objective_index,
        _ => false,
    };
    let mut triggers = stage.triggers.iter().zip(&state.fired);
    triggers.any(|(trigger, fired)| fired.is_none() && is_timer(&trigger.condition))
        || stage.spawns.iter().any(|spawn| spawn.comes_after_wave(state.wave))
}

/// Estimates the cost of the current tick, in the units of `WORK_BUDGET`.
fn work_of_tick(sim: &Simulation) -> usize {
    let stage = sim.stage();
    let ship = sim.player().ship.position;
    let is_near = |distance: f32| distance < OBSTACLE_RANGE;
    let hazards = stage.hazards.iter();
    let obstacles = stage.solids.near(ship, ship, OBSTACLE_RANGE).count()
        + hazards.filter(|hazard| is_near(hazard.extent(sim.moment()).distance(ship))).count();
    let lists = [
        stage.spawns.len(),
        stage.rings.len(),
        stage.pickups.len(),
        stage.hazards.len(),
        stage.solids.changing().len(),
    ];
    TICK_WORK + obstacles * OBSTACLE_WORK + lists.iter().sum::<usize>()
}

fn cause_of_loss(sim: &Simulation) -> StallCause {
    let dead_end = sim.state().dead_end.map(StallCause::DeadEnd);
    dead_end.or(sim.loss_condition_met().map(StallCause::Lost)).unwrap_or(StallCause::OutOfTime)
}

fn cause_of_stall(sim: &Simulation) -> StallCause {
    match sim.space().nearest_solid(sim.player().ship.position, 0.0) {
        Some(_) => StallCause::Trapped,
        None => StallCause::NoProgress,
    }
}

impl Stall {
    fn of(sim: &Simulation) -> Self {
        let state = sim.state();
        Self {
            objective: state.objective_index,
            position: state.player.ship.position,
            seconds: state.seconds(),
        }
    }
}

/// A snapshot of the flight's progress, which changes whenever the flight gets closer to a win.
#[derive(PartialEq)]
struct Milestone {
    objective: usize,
    progress: Progress,
    triggers_fired: usize,
    target_damage: u32,
}

impl Milestone {
    fn of(sim: &Simulation) -> Self {
        let state = sim.state();
        let targets = sim.stage().solids.with_role(SolidRole::Target(state.objective_index));
        let progress = match sim.progress() {
            // The number of rings ahead of the ship does not count as progress, because that number
            // changes even when the ship only flies in circles.
            Progress::Course { taken, needed, length, .. } => {
                Progress::Course { taken, needed, length, ahead: 0 }
            }
            progress => progress,
        };
        Self {
            objective: state.objective_index,
            progress,
            triggers_fired: state.fired.iter().flatten().count(),
            target_damage: targets.map(|solid| u32::from(state.solid_damage[solid])).sum(),
        }
    }
}
