//! Fires triggers, and moves on from one task to the next.

use super::math::sweep;
use super::stage::{Arrival, Condition};
use super::step::Step;
use super::{Event, Mood, Stage, State, objective, stakes};
use glam::Vec3;

/// `from` is where the ship was a tick ago.
pub(super) fn resolve(step: &mut Step, from: Vec3) {
    for (index, trigger) in step.stage.triggers.iter().enumerate() {
        if step.state.fired[index].is_none()
            && holds(&trigger.condition, step.state, step.stage, from)
        {
            step.state.fired[index] = Some(step.state.tick);
            let is_announced = trigger.line.is_some() || trigger.sets_checkpoint;
            step.events.push(Event::Triggered { index, is_announced });
            call(step, Arrival::ReleasedBy(index));
            if trigger.ends_task {
                end_task(step);
            }
        }
    }
    if objective::is_task_done(step.state, step.stage) {
        end_task(step);
    }
}

fn holds(condition: &Condition, state: &State, stage: &Stage, from: Vec3) -> bool {
    match condition {
        &Condition::Zone { centre, radius } => {
            sweep(from, state.ship.position, centre, radius).is_some()
        }
        &Condition::Tick(tick) => state.tick >= tick,
        &Condition::Rings(count) => state.ring_count() >= count,
        &Condition::Kills(count) => state.kills >= count,
        &Condition::Task { number, ticks } => {
            (state.task, state.tick.saturating_sub(state.task_began)) >= (number, ticks)
        }
        Condition::Destroyed { solids, enemies } => {
            solids.iter().all(|&solid| state.has_felled(solid, stage))
                && enemies.iter().all(|&enemy| state.feats.has_died(enemy))
        }
    }
}

/// Past the objective there is no task to begin, and the level is won.
fn end_task(step: &mut Step) {
    let state = &mut *step.state;
    state.score.time = state.score.time.saturating_add(stakes::prize(state, step.stage));
    state.task = (state.task + 1).min(step.stage.tasks.len() + 1);
    if state.task <= step.stage.tasks.len() {
        (state.targets_destroyed, state.task_began, state.goal) = (0, state.tick, None);
        step.events.push(Event::TaskBegan);
        call(step, Arrival::WithTask(step.state.task));
    }
}

fn call(step: &mut Step, arrival: Arrival) {
    for (enemy, spawn) in step.state.enemies.iter_mut().zip(&step.stage.spawns) {
        if spawn.arrival == arrival {
            enemy.enter(Mood::Due, 0);
        }
    }
}
