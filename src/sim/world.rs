//! A stage in play: the one door by which a player, a pilot and a replay all come in.

use super::ai::{self, Crowd};
use super::event::Events;
use super::stage::{Pickup, SpawnPoint};
use super::{
    Command, Enemy, Event, Goal, Objective, Outcome, Progress, Stage, State, StateMismatch,
};
use super::{Ship, combat, flight, objective, prizes, weapons};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Debug)]
pub struct World {
    stage: Arc<Stage>,
    state: State,
    events: Events,
    /// Working space, filled anew in each tick.
    crowd: Crowd,
}

/// A run in one line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub outcome: Outcome,
    pub seconds: f32,
    pub score: u32,
    pub rings_taken: u32,
    pub rings_total: u32,
    pub hits_taken: u32,
    /// Of the whole state, in hexadecimal.
    pub checksum: String,
}

impl World {
    pub fn new(stage: Arc<Stage>, seed: u64) -> Self {
        let ship = Ship::new(&stage.start, flight::confine(stage.start.position, &stage));
        let mut state = State::at_start(&stage, seed, ship, ai::at_start(&stage, seed));
        state.goal = objective::choose_goal(&state, &stage);
        Self::assemble(stage, state)
    }

    pub fn restore(stage: Arc<Stage>, mut state: State) -> Result<Self, StateMismatch> {
        state.check_against(&stage)?;
        for (enemy, spawn) in state.enemies.iter_mut().zip(&stage.spawns) {
            enemy.parts.fit_to(spawn.kind);
        }
        Ok(Self::assemble(stage, state))
    }

    fn assemble(stage: Arc<Stage>, mut state: State) -> Self {
        state.shots.reserve();
        Self { crowd: Crowd::new(&stage.spawns), stage, state, events: Events::new() }
    }

    /// Advances by one tick. After the outcome things still move, but nothing counts any more.
    pub fn step(&mut self, command: Command) {
        let Self { stage, state, events, crowd } = self;
        let command = command.sanitised();
        let is_running = state.outcome == Outcome::Running;
        events.clear();
        state.tick = state.tick.saturating_add(1);
        state.ship.count_down();

        let from = state.ship.position;
        let ring = state
            .goal
            .filter(|goal| matches!(goal, Goal::Ring(_)))
            .and_then(|goal| goal.position(state, stage));
        flight::fly(&mut state.ship, &command, ring, stage, events);
        ai::advance(state, stage, crowd, events);
        if !is_running {
            state.shots.fade(stage);
            return;
        }

        state.ticks_played = state.tick;
        if command.fire {
            weapons::fire(state, stage, events);
        }
        combat::resolve(state, stage, crowd, command.assists, events);
        prizes::collect(state, from, stage, events);

        state.outcome = objective::judge(state, stage);
        state.goal =
            objective::choose_goal(state, stage).filter(|_| state.outcome == Outcome::Running);
        if state.outcome == Outcome::Won {
            state.score.reward_win(state.seconds(), state.ship.hull);
        }
        if state.outcome != Outcome::Running {
            events.push(Event::Finished(state.outcome));
        }
    }

    /// Ends the flight where it is, as a loss.
    pub fn forfeit(&mut self) {
        if self.state.outcome == Outcome::Running {
            (self.state.outcome, self.state.goal) = (Outcome::Lost, None);
        }
    }

    pub fn stage(&self) -> &Arc<Stage> {
        &self.stage
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        self.events.as_slice()
    }

    /// The enemies now in the arena, each with its index and its spawn point.
    pub fn enemies(&self) -> impl Iterator<Item = (usize, &Enemy, &SpawnPoint)> + Clone {
        let all = self.state.enemies.iter().zip(&self.stage.spawns).enumerate();
        all.filter(|(_, (enemy, _))| enemy.mood.is_present())
            .map(|(index, (enemy, spawn))| (index, enemy, spawn))
    }

    /// The rings not yet taken, each with its index.
    pub fn rings(&self) -> impl Iterator<Item = (usize, Vec3)> {
        self.stage
            .rings
            .iter()
            .copied()
            .enumerate()
            .filter(|(index, _)| !self.state.rings_taken[*index])
    }

    /// The pickups there to be taken.
    pub fn pickups(&self) -> impl Iterator<Item = &Pickup> {
        let all = self.stage.pickups.iter().zip(&self.state.pickups_due);
        all.filter(|(_, due)| due.is_some_and(|due| due <= self.state.tick))
            .map(|(pickup, _)| pickup)
    }

    pub fn goal(&self) -> Option<Vec3> {
        self.state.goal?.position(&self.state, &self.stage)
    }

    pub fn progress(&self) -> Progress {
        objective::progress(&self.state, &self.stage)
    }

    /// Bronze, silver and gold. They go to a win, or to any end of a level that cannot be won.
    pub fn medals(&self) -> [bool; 3] {
        let deserving =
            if self.stage.objective == Objective::Endless { Outcome::Lost } else { Outcome::Won };
        self.stage
            .medals
            .earned_by(self.state.score.total())
            .map(|earned| earned && self.state.outcome == deserving)
    }

    pub fn summary(&self) -> Summary {
        Summary {
            outcome: self.state.outcome,
            seconds: self.state.seconds(),
            score: self.state.score.total(),
            rings_taken: self.state.ring_count(),
            rings_total: self.stage.rings.len() as u32,
            hits_taken: self.state.hits_taken,
            checksum: format!("{:016x}", self.state.checksum()),
        }
    }
}
