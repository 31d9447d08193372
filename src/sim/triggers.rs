//! Fires triggers, and moves on from one task to the next.

use super::math::sweep;
use super::stage::{Arrival, Condition};
use super::step::Step;
use super::{Event, Mood, Objective, Stage, State, objective};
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
        &Condition::Task(number) => state.task >= number,
        Condition::Destroyed { solids, enemies } => {
            solids.iter().all(|&solid| state.has_felled(solid, stage))
                && enemies.iter().all(|&enemy| state.feats.has_died(enemy))
        }
    }
}

/// Past the objective there is no task to begin, and the level is won.
fn end_task(step: &mut Step) {
    let state = &mut *step.state;
    state.task = (state.task + 1).min(step.stage.tasks.len() + 1);
    if state.task <= step.stage.tasks.len() {
        // Solids stand from the start, so the first hunt is credited with any that fell before it.
        let stage = step.stage;
        let is_first_hunt = !stage.tasks[..state.task]
            .iter()
            .any(|task| matches!(task.objective, Objective::Hunt { .. }));
        let is_felled_target = |&&solid: &&usize| {
            stage.solids.all()[solid].is_target && state.has_felled(solid, stage)
        };
        let felled = stage.solids.changing().iter().filter(is_felled_target).count() as u32;
        state.targets_destroyed = if is_first_hunt { felled } else { 0 };
        (state.task_began, state.goal) = (state.tick, None);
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
