//! What enemies do. Each tick they arrive, feel their neighbours, choose what to do and move.

mod arrivals;
mod behaviour;
mod crowd;
mod driving;
mod grid;
mod leash;
mod motion;

pub use arrivals::{SHORTEST_WAVE_SECONDS, at_start};
pub use crowd::Crowd;

use super::state::Harm;
use super::step::Step;
use super::{Event, Mood, Outcome};
use crate::content::enemies::Body;
use behaviour::{Situation, Strike};
use motion::Surroundings;

pub(super) fn advance(step: &mut Step, crowd: &mut Crowd) {
    let (stage, space) = (step.stage, step.space);
    crowd.gather(&step.state.enemies, &stage.spawns);
    arrivals::call_waves(step.state, stage, step.events);
    arrivals::admit(step.state, stage, space, crowd);
    crowd.separate();
    let (ship, is_running) = (step.state.ship, step.state.outcome == Outcome::Running);
    for (index, spawn) in stage.spawns.iter().enumerate() {
        let partner = spawn.partner(index).map(|other| step.state.enemies[other]);
        let enemy = &mut step.state.enemies[index];
        enemy.timer = enemy.timer.saturating_sub(1);
        enemy.flinch = enemy.flinch.saturating_sub(1);
        if !enemy.mood.is_present() {
            continue;
        }
        let is_drawn = stage.is_solid && is_running && leash::is_drawn(enemy, spawn, &ship);
        let situation = Situation { ship: is_running.then_some(&ship), space, is_drawn };
        let strike = behaviour::think(enemy, spawn, situation, step.events);
        let wish =
            behaviour::wish(enemy, spawn, &ship, partner.filter(|other| other.mood.is_present()));
        let is_headlong = stage.is_solid && enemy.mood == Mood::Lunging;
        let around = Surroundings { space, crowd, index, is_drawn, is_headlong };
        match &spawn.kind.spec().body {
            Body::Fixed => motion::face(enemy, spawn, enemy.velocity, &ship),
            Body::Wheeled(wheels) => driving::drive(enemy, spawn, wheels, wish, around),
            _ => motion::fly(enemy, spawn, wish, &ship, around),
        }
        if let Some(strike) = strike {
            deliver(strike, index, step);
        }
        if stage.is_solid {
            leash::resolve(step, index, is_drawn);
        }
    }
}

fn deliver(strike: Strike, index: usize, step: &mut Step) {
    match strike {
        Strike::Shot(shot) => {
            step.state.shots.add(super::shots::Shot { quarry: Some(index), ..shot })
        }
        Strike::Launch { count } => arrivals::launch(index, count, step.state, step.stage),
        Strike::Explode { radius } => {
            let (at, ship) = (step.state.enemies[index].position, step.state.ship.position);
            step.events.push(Event::Blast { at, radius });
            step.remove(index);
            if at.distance(ship) < radius && step.space.sees(at, ship) {
                step.harm_ship(Harm::Enemy(step.stage.spawns[index].kind), at);
            }
        }
    }
}
