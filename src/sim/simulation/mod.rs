//! The simulation's entry point, which the player, the pilots and replays all use.

mod enemy_groups;
mod queries;
mod results;
mod sectors;
mod skipping;

use super::ai::{self, Crowd};
use super::event::Events;
use super::flying::motion;
use super::geometry::{Placements, Space};
use super::objectives::dead_end::DeadEndSearch;
use super::objectives::{goal, progress, restart, triggers};
use super::rewards::multiplier;
use super::stage::SpawnPoint;
use super::state::validation;
use super::step::Step;
use super::tick::{fly, play, wait_in_safety};
use super::{Command, DT, Event, Outcome, Ship, Stage, State, StateMismatch, upgrades, vehicles};
use crate::content::{Difficulty, ShipKind};
use enemy_groups::EnemyGroups;
use std::sync::Arc;

#[derive(Debug)]
pub struct Simulation {
    stage: Arc<Stage>,
    state: State,
    events: Events,
    /// The neighbour grid, which is filled again in each tick.
    crowd: Crowd,
    groups: EnemyGroups,
    /// The indices of the enemies that keep a taut tether which can damage the ship.
    tied: Vec<usize>,
    dead_ends: DeadEndSearch,
    /// The current placement of each solid, computed from the state.
    placed: Placements,
    /// A copy of the level's spawn points, updated for the enemies whose homes move with a vehicle.
    spawns: Vec<SpawnPoint>,
    /// How many rings, kills and feats (skilful moves) raise the score multiplier by 1. The value
    /// is computed from the level.
    multiplier_step: u32,
}

impl Simulation {
    pub fn new(stage: Arc<Stage>, seed: u64) -> Self {
        let mut ship = Ship::new(&stage.start, motion::confine(stage.start.position, &stage));
        if let Some(upgrade) = stage.sector.as_ref().and_then(|sector| sector.first_upgrade) {
            ship.upgrades.set_level(upgrade, 1);
            ship.hull = ship.full_hull();
        }
        let state = State::at_start(&stage, seed, ship, ai::at_start(&stage, seed));
        let mut sim = Self::assemble(stage, state);
        sim.state.player.goal = goal::choose(&sim.state, &sim.stage);
        sim
    }

    /// Sets the difficulty of a simulation that has not started.
    pub fn at(mut self, difficulty: Difficulty) -> Self {
        let ship = &mut self.state.player.ship;
        ship.difficulty = difficulty;
        ship.hull = ship.full_hull();
        self
    }

    /// Sets the ship of a simulation that has not started. A level that names its own ship
    /// overrides `kind`.
    pub fn in_ship(mut self, kind: ShipKind) -> Self {
        let ship = &mut self.state.player.ship;
        ship.kind = self.stage.start.ship.unwrap_or(kind);
        ship.hull = ship.full_hull();
        self
    }

    /// Creates a simulation of another level, with this simulation's ship and tick.
    pub fn moved_to(&self, stage: Arc<Stage>) -> Self {
        let mut sim = Self::new(stage, self.state.seed);
        sim.state.player.ship = self.state.player.ship;
        sim.state.tick = self.state.tick;
        sim.update_placements();
        sim
    }

    /// Continues from a state that was saved at a checkpoint. The ship is repaired, and the time
    /// limits, vehicles and solids to protect are reset so that the level can be won.
    pub fn from_checkpoint(stage: Arc<Stage>, state: State) -> Result<Self, StateMismatch> {
        let mut sim = Self::restore(stage, state)?;
        restart::reset_for_checkpoint(&mut sim.state, &sim.stage);
        sim.settle();
        restart::restart_clock(&mut sim.state, &sim.stage);
        Ok(sim)
    }

    /// Continues from a state that was rebuilt approximately from a save, which may come from
    /// another version of the game. The ship starts clear of solids, and cannot lose for a few
    /// seconds.
    pub fn from_progress(stage: Arc<Stage>, state: State) -> Result<Self, StateMismatch> {
        let mut sim = Self::restore(stage, state)?;
        if sim.state.outcome == Outcome::Running {
            restart::postpone_loss(&mut sim.state, &sim.stage);
            sim.settle();
        }
        Ok(sim)
    }

    /// Makes the state consistent after the ship or a vehicle has been moved directly.
    fn settle(&mut self) {
        self.update_placements();
        let Self { stage, state, placed, spawns, .. } = self;
        let space = Space { terrain: &stage.terrain, solids: &stage.solids, placed };
        restart::make_ship_safe(&mut state.player.ship, stage, space);
        restart::bring_riders_home(state, spawns);
        vehicles::measure_leads(state, stage);
        state.player.goal = goal::choose(state, stage);
        self.groups.update(&self.state.enemies);
    }

    pub fn restore(stage: Arc<Stage>, mut state: State) -> Result<Self, StateMismatch> {
        validation::check(&state, &stage)?;
        for (enemy, spawn) in state.enemies.iter_mut().zip(&stage.spawns) {
            enemy.parts.fit_to(spawn.kind);
        }
        Ok(Self::assemble(stage, state))
    }

    fn assemble(stage: Arc<Stage>, mut state: State) -> Self {
        state.shots.reserve();
        state.fill_lists(&stage);
        let is_tied = |&index: &usize| stage.spawns[index].tied_to.is_some();
        let mut sim = Self {
            events: Events::new(),
            crowd: Crowd::new(&stage.spawns),
            groups: EnemyGroups::default(),
            tied: (0..stage.spawns.len()).filter(is_tied).collect(),
            dead_ends: DeadEndSearch::new(&stage),
            placed: stage.solids.unmoved(),
            spawns: stage.spawns.clone(),
            multiplier_step: multiplier::step_for(&stage),
            stage,
            state,
        };
        sim.groups.update(&sim.state.enemies);
        sim.update_placements();
        sim
    }

    fn update_placements(&mut self) {
        let moment = self.state.moment(&self.stage);
        self.stage.solids.place(&mut self.placed, moment, &self.state.solid_damage);
        if self.stage.vehicles.is_empty() {
            return;
        }
        for spawn in &mut self.spawns {
            if let Some((vehicle, place)) = spawn.rides {
                spawn.home = moment.carry_point(Some(vehicle), place);
                let before = moment.shifted(-1).carry_point(Some(vehicle), place);
                spawn.home_velocity = (spawn.home - before) / DT;
            }
        }
    }

    /// Advances by one tick. After the flight is won or lost, things still move, but there is no
    /// more combat or scoring.
    pub fn step(&mut self, command: Command) {
        self.events.clear();
        let is_ship_paused = self.is_ship_paused();
        self.state.tick = self.state.tick.saturating_add(1);
        if !is_ship_paused {
            self.state.player.ship.count_down();
        }
        vehicles::advance(&mut self.state, &self.stage, is_ship_paused);
        self.update_placements();
        self.apply_rules(command.sanitised(), is_ship_paused);
        self.groups.update(&self.state.enemies);
        if self.climate().has_lightning_at(self.state.tick) {
            self.events.push(Event::Lightning);
        }
        for &solid in self.stage.solids.changing() {
            self.placed[solid].is_standing = !self.state.is_destroyed(solid, &self.stage);
        }
    }

    fn apply_rules(&mut self, mut command: Command, is_ship_paused: bool) {
        let Self {
            stage, state, events, crowd, dead_ends, placed, spawns, multiplier_step, ..
        } = self;
        let space = Space { terrain: &stage.terrain, solids: &stage.solids, placed };
        let from = state.player.ship.position;
        let mut assists = command.assists;
        assists.invulnerable |= stage.is_for_editing;
        // In the level editor, the Dash button selects the next item to place, so the ship must
        // not dash.
        command.dash &= !stage.is_for_editing;
        let step = &mut Step {
            state,
            stage,
            space,
            spawns,
            assists,
            multiplier_step: *multiplier_step,
            events,
        };

        if is_ship_paused {
            wait_in_safety(step);
        } else {
            fly(step, &command);
        }
        if stage.is_for_editing {
            return;
        }
        let is_running = step.state.outcome == Outcome::Running;
        vehicles::damage_dragged(step);
        vehicles::break_up(step);
        ai::advance(step, crowd, is_running && !is_ship_paused);
        if is_ship_paused || !is_running {
            step.state.shots.fade(stage, space);
        }
        if !is_running {
            return triggers::resolve_win(step);
        }

        step.state.ticks_played = step.state.tick;
        if !is_ship_paused {
            play(step, &command, crowd, from);
        }
        triggers::resolve(step, from);
        upgrades::resolve(step, command.choice);

        let state = &mut *step.state;
        let outcome = progress::judge(state, stage);
        if !is_ship_paused || outcome == Outcome::Won {
            state.outcome = outcome;
            dead_ends.end_hopeless_flight(state, stage);
        }
        state.player.goal =
            goal::choose(state, stage).filter(|_| state.outcome == Outcome::Running);
        if state.outcome == Outcome::Won {
            state.player.score.reward_win(state.seconds(), state.player.ship.hull);
        }
        if state.outcome != Outcome::Running {
            state.player.held = None;
            step.events.push(Event::Finished(state.outcome));
            triggers::resolve_win(step);
        }
    }

    /// Ends the flight now, as a loss.
    pub fn forfeit(&mut self) {
        if self.state.outcome == Outcome::Running {
            self.state.outcome = Outcome::Lost;
            self.state.player.goal = None;
        }
    }
}
