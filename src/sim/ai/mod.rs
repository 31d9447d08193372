//! What enemies do. Each tick they arrive, feel their neighbours, choose what to do and move.

mod arrivals;
mod behaviour;
mod crowd;
mod driving;
mod grid;
mod motion;

pub use arrivals::{SHORTEST_WAVE_SECONDS, at_start};
pub use crowd::Crowd;

use super::event::Events;
use super::{Outcome, Stage, State};
use crate::content::enemies::Body;
use behaviour::Strike;

pub fn advance(state: &mut State, stage: &Stage, crowd: &mut Crowd, events: &mut Events) {
    crowd.gather(&state.enemies, &stage.spawns);
    arrivals::call_waves(state, stage, events);
    arrivals::admit(state, stage, crowd);
    crowd.separate();
    let ship = (state.outcome == Outcome::Running).then_some(state.ship);
    for (index, spawn) in stage.spawns.iter().enumerate() {
        let enemy = &mut state.enemies[index];
        enemy.timer = enemy.timer.saturating_sub(1);
        enemy.flinch = enemy.flinch.saturating_sub(1);
        if !enemy.mood.is_present() {
            continue;
        }
        let strike = behaviour::think(enemy, spawn, ship.as_ref(), events);
        let wish = behaviour::wish(enemy, spawn, &state.ship);
        let around = motion::Surroundings { terrain: &stage.terrain, crowd, index };
        match &spawn.kind.spec().body {
            Body::Wheeled(wheels) => driving::drive(enemy, spawn, wheels, wish, around),
            Body::Plain | Body::Armoured(_) => motion::fly(enemy, spawn, wish, &state.ship, around),
        }
        match strike {
            Some(Strike::Shot(shot)) => state.shots.add(shot),
            Some(Strike::Launch { count }) => arrivals::launch(index, count, state, stage),
            None => {}
        }
    }
}
