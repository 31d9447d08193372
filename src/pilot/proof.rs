//! Proves that a level can be won, by having the ace fly it with the no-damage assist.

use super::{Kind, Pilot};
use crate::settings::Settings;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::{Condition, LossCondition};
use crate::sim::{DeadEnd, Outcome, Progress, Simulation, Stage, WinCondition, ticks};
use glam::Vec3;
use std::sync::Arc;

/// The ace can lose by bad luck, so it has this many tries, each with another seed.
const TRIES: u64 = 3;
/// The longest that one try lasts.
const MOST_TICKS: u32 = ticks(600.0);
/// The ace has stalled when its objective has not advanced for this long.
const STALL_TICKS: u32 = ticks(120.0);
/// The work that all the tries may do together. A unit is about the cost of one enemy for one tick.
const WORK_BUDGET: usize = 30_000_000;
/// The work in every tick, for the ship and the pilot.
const TICK_WORK: usize = 100;
/// The work in a tick for each solid or hazard near the ship, which the pilot must steer around.
const OBSTACLE_WORK: usize = 15;
/// The pilot looks this many metres for obstacles.
const OBSTACLE_RANGE: f32 = 220.0;
/// Progress and work are measured once in this many ticks.
const MEASURE_TICKS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proof {
    /// The ace won, or reached a last objective that is not meant to be won.
    Passed,
    /// The level may be impossible to win.
    Failed(Stall, StallCause),
    /// The level is too long or too heavy to fly to its end. The ace had not stalled.
    Unfinished(Stall),
}

/// Where a flight stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stall {
    /// The objective's number, from 0.
    pub objective: usize,
    /// The ship's.
    pub position: Vec3,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StallCause {
    /// The rules show that the objective cannot be met.
    DeadEnd(DeadEnd),
    /// The level's time limit ran out.
    OutOfTime,
    /// The objective was lost in its own way.
    Lost(LossCondition),
    /// The ship is inside a solid, with no way out.
    Trapped,
    /// The ace could not advance the objective.
    NoProgress,
}

/// The work is bounded by an estimate, so the result is the same on every machine. A caller with a
/// clock or a Cancel button can also end the flight early, through `should_stop`.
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
    let mut sim = Simulation::new(stage.clone(), seed);
    let mut ace = Pilot::new(Kind::Ace, seed);
    let mut controls = Settings { invulnerable: true, ..Settings::default() }.new_controls();
    let mut milestone = Milestone::of(&sim);
    let mut advanced_at = 0;
    while sim.state().outcome == Outcome::Running && !is_in_open_ending(&sim) {
        let tick = sim.state().tick;
        if tick.is_multiple_of(MEASURE_TICKS) {
            *work_left = work_left.saturating_sub(work_of_tick(&sim) * MEASURE_TICKS as usize);
            let now = Milestone::of(&sim);
            if now != milestone || is_waiting_for_timer(&sim) {
                milestone = now;
                advanced_at = tick;
            }
        }
        if tick - advanced_at >= STALL_TICKS {
            return Proof::Failed(Stall::of(&sim), cause_of_stall(&sim));
        }
        if tick >= MOST_TICKS || *work_left == 0 || should_stop() {
            return Proof::Unfinished(Stall::of(&sim));
        }
        ace.act(&sim, &mut controls);
        sim.step(controls.command());
    }
    match sim.state().outcome {
        Outcome::Lost => Proof::Failed(Stall::of(&sim), cause_of_loss(&sim)),
        Outcome::Won | Outcome::Running => Proof::Passed,
    }
}

/// Whether the flight is in a last objective that has no end to fly to.
fn is_in_open_ending(sim: &Simulation) -> bool {
    let stage = sim.stage();
    sim.state().objective_index == stage.final_index()
        && matches!(stage.final_objective().win, WinCondition::Free | WinCondition::Endless)
}

/// Whether a wave or a trigger is still to come by the clock alone.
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

fn work_of_tick(sim: &Simulation) -> usize {
    let (stage, ship) = (sim.stage(), sim.player().ship.position);
    let is_near = |distance: f32| distance < OBSTACLE_RANGE;
    let hazards = stage.hazards.iter();
    let obstacles = stage.solids.near(ship, ship, OBSTACLE_RANGE).count()
        + hazards.filter(|it| is_near(it.extent(sim.moment()).distance(ship))).count();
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

/// Changes whenever the flight comes nearer to a win.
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
            // The number of rings ahead also changes when the ship only circles.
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
