//! Fires triggers, and advances from one objective to the next.

use super::{losing, progress};
use crate::content::Feat;
use crate::sim::math::sweep;
use crate::sim::stage::{Arrival, Condition};
use crate::sim::step::Step;
use crate::sim::{Event, Outcome, Stage, State};
use glam::Vec3;

/// Fires each trigger whose condition is met, and ends the objective if it is complete. `from` is
/// the ship's position one tick ago.
pub fn resolve(step: &mut Step, from: Vec3) {
    for (index, trigger) in step.stage.triggers.iter().enumerate() {
        if step.state.fired[index].is_none()
            && is_met(&trigger.condition, step.state, step.stage, from)
        {
            fire(step, index);
            if trigger.ends_objective {
                end_objective(step);
            }
        }
    }
    if progress::is_objective_done(step.state, step.stage) {
        end_objective(step);
    }
}

/// Fires the triggers that wait for the win. No other trigger fires once the level is won.
pub fn resolve_win(step: &mut Step) {
    let state = &*step.state;
    let since_win = state.ticks_since_outcome();
    if state.outcome != Outcome::Won {
        return;
    }
    for (index, trigger) in step.stage.triggers.iter().enumerate() {
        let is_due = matches!(trigger.condition, Condition::Won(wait) if wait <= since_win);
        if is_due && step.state.fired[index].is_none() {
            fire(step, index);
        }
    }
}

fn fire(step: &mut Step, index: usize) {
    let trigger = &step.stage.triggers[index];
    step.state.fired[index] = Some(step.state.tick);
    let is_announced = trigger.line.is_some() || trigger.sets_checkpoint;
    step.events.push(Event::Triggered { index, is_announced });
    step.state.release_enemies(Arrival::ReleasedBy(index), step.stage);
    for &solid in &trigger.sheds {
        step.shed(solid);
    }
}

fn is_met(condition: &Condition, state: &State, stage: &Stage, from: Vec3) -> bool {
    match condition {
        &Condition::Zone { centre, radius } => {
            sweep(from, state.player.ship.position, centre, radius).is_some()
        }
        &Condition::Tick(tick) => state.tick >= tick,
        &Condition::Rings(count) => state.ring_count() >= count,
        &Condition::Kills(count) => state.player.kills >= count,
        &Condition::Objective { number, ticks } => {
            (state.objective_index, state.tick.saturating_sub(state.objective_start_tick))
                >= (number, ticks)
        }
        Condition::Snapped(enemies) => {
            enemies.iter().any(|&enemy| state.paid.has_enemy_paid(enemy, Feat::Snap))
        }
        Condition::Won(_) => false,
        Condition::Destroyed { solids, enemies } => {
            solids.iter().all(|&solid| state.is_destroyed(solid, stage))
                && enemies.iter().all(|&enemy| state.paid.has_died(enemy))
        }
    }
}

/// Ends the current objective and begins the next. After the last objective, the level is won.
fn end_objective(step: &mut Step) {
    let state = &mut *step.state;
    state.player.score.time =
        state.player.score.time.saturating_add(losing::completion_bonus(state, step.stage));
    state.player.has_lost_race |= losing::is_outraced(state, step.stage);
    state.objective_index = (state.objective_index + 1).min(step.stage.objectives.len());
    if state.objective_index < step.stage.objectives.len() {
        state.targets_destroyed = 0;
        state.objective_start_tick = state.tick;
        state.player.goal = None;
        step.events.push(Event::ObjectiveBegan);
        state.release_enemies(Arrival::WithObjective(state.objective_index), step.stage);
    }
}
